/* The shortest use of the library.
 *
 *     cc solve.c $(pkg-config --cflags --libs jiugong) -o solve && ./solve */
#include <jiugong.h>
#include <stdio.h>

int main(void) {
    jg_error error;
    jg_board *start = jg_board_parse("13524678.", &error);
    jg_board *goal = jg_board_parse("46758123.", &error);
    jg_solver *solver = jg_solver_new();
    const jg_result *result = start && goal ? jg_solve(solver, start, goal, &error) : NULL;
    if (result)
        printf("%d moves: %s\n", result->length, result->moves);
    else
        fprintf(stderr, "%s\n", error.message);

    jg_solver_free(solver);
    jg_board_free(start);
    jg_board_free(goal);
    return result ? 0 : 1;
}
