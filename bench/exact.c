/* The exact search, with its tables already in memory. */
#include "bench.h"

#include <stdio.h>
#include <stdlib.h>

enum {
    ROUNDS = 7,
    LONG_ROUNDS = 3 /* where the baseline takes seconds */
};

static totals run_baseline(const board_list *boards) {
    bool blank_first = jg_board_tiles(boards->goal)[0] == 0;
    uint64_t nodes = 0;
    totals sum = {0};
    double began = now();
    for (size_t i = 0; i < boards->count; i++) {
        /* Half a turn makes the goal `last` into `first`. */
        const uint16_t *tiles = jg_board_tiles(boards->starts[i]);
        uint16_t turned[16];
        for (int cell = 0; cell < 16; cell++)
            turned[cell] = (uint16_t)((16 - tiles[15 - cell]) % 16);
        sum.moves += baseline_solve(blank_first ? tiles : turned, &nodes);
    }
    sum.seconds = now() - began;
    sum.nodes = (double)nodes;
    return sum;
}

void bench_exact(char **arguments) {
    static const char *const labels[] = {"baseline", "one thread", "two threads, a batch",
                                         "two threads, board by board"};
    board_list boards =
        *arguments ? named_boards(arguments) : random_boards(1000, goal_with_blank(4, 4, 0));
    require(jg_board_rows(boards.goal) == 4 && jg_board_cols(boards.goal) == 4, "4x4 boards");
    jg_solver *solver = solver_with_tables(boards.goal, JG_METRIC_SINGLE, DEFAULT_TABLES_MIB);
    baseline_prepare();

    double seconds[COUNT(labels)][ROUNDS];
    totals last[COUNT(labels)];
    size_t rounds = 0;
    do {
        for (size_t i = 0; i < COUNT(labels); i++) {
            jg_solver_set(solver, JG_OPTION_THREADS, i < 2 ? 1 : 2, NULL);
            last[i] = i ? solve_boards(solver, &boards, i < 3) : run_baseline(&boards);
            require(last[i].moves == last[0].moves, "agreeing with the baseline");
            seconds[i][rounds] = last[i].seconds;
        }
    } while (++rounds < (last[0].seconds > 5 ? LONG_ROUNDS : ROUNDS));
    printf("%zu boards, %.0f moves in all\n", boards.count, last[0].moves);
    for (size_t i = 0; i < COUNT(labels); i++)
        printf("%-28s %10.4f ms per board %10.0f nodes per board %6.2fx the baseline %5.2fx one "
               "thread\n",
               labels[i], median(seconds[i], rounds) * 1e3 / (double)boards.count,
               last[i].nodes / (double)boards.count,
               median(seconds[0], rounds) / median(seconds[i], rounds),
               median(seconds[1], rounds) / median(seconds[i], rounds));
}

void bench_batch(char **arguments) {
    static const double mebibytes[] = {DEFAULT_TABLES_MIB, 6144};
    board_list boards =
        *arguments ? named_boards(arguments) : random_boards(30000, goal_with_blank(4, 4, 0));
    jg_solver *solvers[2];
    double seconds[2][LONG_ROUNDS];
    totals last[2];
    for (size_t i = 0; i < 2; i++)
        solvers[i] = solver_with_tables(boards.goal, JG_METRIC_SINGLE, mebibytes[i]);
    for (size_t round = 0; round < LONG_ROUNDS; round++)
        for (size_t i = 0; i < 2; i++)
            seconds[i][round] = (last[i] = solve_boards(solvers[i], &boards, true)).seconds;
    require(last[0].moves == last[1].moves, "agreeing on the lengths");
    for (size_t i = 0; i < 2; i++)
        printf("%-9s tables %10.1f boards per second %10.0f nodes per board %5.2fx\n",
               i ? "strongest" : "default", (double)boards.count / median(seconds[i], LONG_ROUNDS),
               last[i].nodes / (double)boards.count,
               median(seconds[0], LONG_ROUNDS) / median(seconds[i], LONG_ROUNDS));
}

static void time_shape(int rows, int cols, int blank, size_t count) {
    board_list boards = random_boards(count, goal_with_blank(rows, cols, blank));
    jg_solver *solver = solver_with_tables(boards.goal, JG_METRIC_SINGLE, DEFAULT_TABLES_MIB);
    double seconds[ROUNDS];
    totals sum;
    size_t rounds = 0;
    do
        seconds[rounds] = (sum = solve_boards(solver, &boards, true)).seconds;
    while (++rounds < ROUNDS && sum.seconds < 2);
    printf(
        "%dx%d, blank's home %2d: %10.4f ms per board %10.0f nodes per board, mean length %.2f\n",
        rows, cols, blank, median(seconds, rounds) * 1e3 / (double)count, sum.nodes / (double)count,
        sum.moves / (double)count);
    jg_solver_free(solver);
}

void bench_shapes(char **arguments) {
    static const int shapes[][3] = {{2, 6, 11}, {3, 4, 11}, {2, 7, 13}, {3, 5, 14},
                                    {2, 8, 15}, {4, 4, 15}, {4, 4, 1},  {4, 4, 5}};
    int given[4], count = 0;
    for (; count < 4 && arguments[count]; count++)
        given[count] = (int)strtol(arguments[count], NULL, 10);
    if (count == 4)
        time_shape(given[0], given[1], given[2], (size_t)given[3]);
    for (size_t i = 0; count < 4 && i < COUNT(shapes); i++)
        time_shape(shapes[i][0], shapes[i][1], shapes[i][2], 1000);
}
