/* Answers within a time limit, on two threads and with no cached tables. */
#include "bench.h"

#include <stdio.h>
#include <stdlib.h>
#include <sys/resource.h>

static void measure(const board_list *boards, double limit) {
    totals sum = {0};
    double slowest = 0;
    for (size_t i = 0; i < boards->count; i++) {
        jg_solver *solver = solver_with_threads(2);
        jg_solver_set(solver, JG_OPTION_TIME_LIMIT, limit, NULL);
        jg_solver_set(solver, JG_OPTION_NO_CACHE, 1, NULL);
        totals one =
            solve_boards(solver, &(board_list){1, boards->goal, boards->starts + i, NULL}, false);
        jg_solver_free(solver);
        sum = (totals){sum.seconds + one.seconds, sum.nodes + one.nodes, sum.moves + one.moves,
                       sum.proven + one.proven};
        slowest = one.seconds > slowest ? one.seconds : slowest;
    }
    struct rusage usage;
    getrusage(RUSAGE_SELF, &usage);
    printf(
        "%3zu %dx%d boards, limit %g s: mean length %.2f, %zu proven; mean %.2f s, longest %.3f s; "
        "%.0f M nodes/s; peak so far %ld MiB\n",
        boards->count, jg_board_rows(boards->goal), jg_board_cols(boards->goal), limit,
        sum.moves / (double)boards->count, sum.proven, sum.seconds / (double)boards->count, slowest,
        sum.nodes / sum.seconds / 1e6, usage.ru_maxrss / 1024);
}

static void measure_random(int rows, int cols, size_t count, double limit) {
    board_list boards = random_boards(count, jg_board_goal(rows, cols, JG_GOAL_LAST, NULL));
    measure(&boards, limit);
}

void bench_near(char **arguments) {
    static const int sets[][2] = {{5, 10}, {7, 10}, {10, 10}, {20, 5}, {50, 3}, {256, 1}};
    int count = 0;
    while (arguments[count])
        count++;
    if (count == 3) {
        board_list boards = named_boards(arguments + 1);
        measure(&boards, strtod(arguments[0], NULL));
    } else if (count == 4) {
        measure_random((int)strtol(arguments[1], NULL, 10), (int)strtol(arguments[2], NULL, 10),
                       strtoul(arguments[3], NULL, 10), strtod(arguments[0], NULL));
    } else {
        require(!count, "give SECONDS FILE first|last, or SECONDS ROWS COLS COUNT");
        for (size_t i = 0; i < COUNT(sets); i++)
            measure_random(sets[i][0], sets[i][0], (size_t)sets[i][1], 1);
    }
}
