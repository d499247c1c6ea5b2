/* A game's side of the library: deal a board, play it by hints, and grade the result.
 *
 *     cc game.c $(pkg-config --cflags --libs jiugong) -o game && ./game */
#include <jiugong.h>
#include <stdio.h>

enum {
    DISTANCE = 12
};

static void show(void *file, const char *text, size_t size) {
    fwrite(text, 1, size, file);
}

/* A frame can spare only a few milliseconds, so the hint is worked out in slices. */
static const jg_result *hint_in_slices(jg_solver *solver, const jg_board *board, jg_error *error) {
    jg_code code = jg_solver_begin(solver, board, NULL, error);
    while (code == JG_OK && (code = jg_solver_step(solver, 0.004, error)) == JG_AGAIN)
        code = JG_OK; /* draw the next frame here */
    return code == JG_OK ? jg_solver_result(solver) : NULL;
}

static bool play(jg_solver *solver, const jg_board *start, jg_board *board, jg_error *error) {
    char moves[DISTANCE];
    jg_board_write(board, JG_LAYOUT_GRID, show, stdout);
    jg_solver_set(solver, JG_OPTION_NEXT_MOVES, 1, NULL);
    for (int made = 0; made < DISTANCE; made++) {
        const jg_result *hint = hint_in_slices(solver, board, error);
        if (!hint)
            return false;
        printf("%2d left; best: %s\n", hint->length, hint->next);
        moves[made] = hint->next[0];
        jg_board_apply(board, &moves[made], 1);
    }
    const jg_grade *grade =
        jg_check(solver, start, NULL, moves, DISTANCE, JG_NOTATION_BLANK, error);
    if (grade)
        printf("%s in %d moves; the shortest is %d\n", grade->solved ? "Solved" : "Not solved",
               grade->length_single, grade->shortest);
    return grade != NULL;
}

int main(void) {
    jg_error error;
    uint64_t seed = 2026;
    jg_solver *solver = jg_solver_new();
    jg_board *goal = jg_board_goal(4, 4, JG_GOAL_LAST, &error);
    jg_board *start = goal ? jg_scramble_at(solver, goal, DISTANCE, &seed, &error) : NULL;
    jg_board *board = start ? jg_board_copy(start, &error) : NULL;
    bool played = board && play(solver, start, board, &error);
    if (!played)
        fprintf(stderr, "%s\n", error.message);
    jg_board_free(board);
    jg_board_free(start);
    jg_board_free(goal);
    jg_solver_free(solver);
    return played ? 0 : 1;
}
