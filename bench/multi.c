/* Proofs in the multi-tile metric. */
#include "bench.h"

#include <stdio.h>

enum {
    ROUNDS = 3
};

static void time_boards(const board_list *boards) {
    jg_solver *remover = solver_with_threads(1);
    jg_solver_set(remover, JG_OPTION_METRIC, JG_METRIC_MULTI, NULL);
    jg_tables_visit(remover, JG_TABLES_REMOVE, boards->goal, NULL, NULL, NULL);
    jg_solver_free(remover);
    double began = now(), seconds[ROUNDS];
    jg_solver *solver = solver_with_tables(boards->goal, JG_METRIC_MULTI, DEFAULT_TABLES_MIB);
    double building = now() - began, count = (double)boards->count;
    totals sum;
    size_t rounds = 0;
    do
        seconds[rounds] = (sum = solve_boards(solver, boards, true)).seconds;
    while (++rounds < ROUNDS && sum.seconds < 5);
    printf("%dx%d: tables in %4.1f s; %9.2f ms and %10.0f nodes per board, mean length %.2f\n",
           jg_board_rows(boards->goal), jg_board_cols(boards->goal), building,
           median(seconds, rounds) * 1e3 / count, sum.nodes / count, sum.moves / count);
    jg_solver_free(solver);
}

void bench_multi(char **arguments) {
    static const int shapes[][3] = {{2, 6, 1000}, {3, 4, 1000}, {2, 7, 300},
                                    {3, 5, 200},  {2, 8, 20},   {4, 4, 200}};
    for (size_t i = 0; i < (*arguments ? 1 : COUNT(shapes)); i++) {
        int rows = shapes[i][0], cols = shapes[i][1];
        board_list boards =
            *arguments
                ? named_boards(arguments)
                : random_boards((size_t)shapes[i][2], goal_with_blank(rows, cols, rows * cols - 1));
        time_boards(&boards);
    }
}
