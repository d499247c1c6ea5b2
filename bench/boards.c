/* Lists of boards, and solving them. */
#include "bench.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum {
    MOST_BOARDS = 100000
};

static uint16_t tiles[JG_MAX_SIDE * JG_MAX_SIDE];

jg_board *random_board(uint64_t *seed, int rows, int cols, const jg_board *goal) {
    for (;;) {
        for (uint64_t cell = 0; cell < (uint64_t)rows * (uint64_t)cols; cell++) {
            *seed = *seed * 6364136223846793005U + 1442695040888963407U;
            uint64_t other = (*seed >> 32) * (cell + 1) >> 32;
            tiles[cell] = tiles[other];
            tiles[other] = (uint16_t)cell;
        }
        jg_board *board = jg_board_new(rows, cols, tiles, NULL);
        require(board, "making a board");
        if (!goal || jg_solvable(board, goal))
            return board;
        jg_board_free(board);
    }
}

jg_board *goal_with_blank(int rows, int cols, int blank) {
    for (int cell = 0; cell < rows * cols; cell++)
        tiles[cell] = (uint16_t)(cell == blank ? 0 : cell + (cell < blank));
    return jg_board_new(rows, cols, tiles, NULL);
}

static void add(board_list *list, jg_board *start) {
    if (!list->count) {
        list->starts = calloc(MOST_BOARDS, sizeof(jg_board *));
        list->goals = calloc(MOST_BOARDS, sizeof(jg_board *));
    }
    require(list->starts && list->goals && start && list->goal && list->count < MOST_BOARDS,
            "listing the boards");
    list->goals[list->count] = list->goal;
    list->starts[list->count++] = start;
}

uint64_t bench_seed(void) {
    const char *chosen = getenv("BENCH_SEED");
    return chosen ? strtoull(chosen, NULL, 10) : 1;
}

board_list random_boards(size_t count, jg_board *goal) {
    board_list list = {.goal = goal};
    uint64_t seed = bench_seed();
    while (list.count < count)
        add(&list, random_board(&seed, jg_board_rows(goal), jg_board_cols(goal), goal));
    return list;
}

board_list named_boards(char **arguments) {
    FILE *file = fopen(arguments[0], "rb");
    jg_reader *reader = jg_reader_new();
    require(file && reader && arguments[1], "opening the boards: give FILE, then first or last");
    jg_goal goal = strcmp(arguments[1], "first") == 0 ? JG_GOAL_FIRST : JG_GOAL_LAST;
    board_list list = {0};
    char buffer[4096];
    for (const jg_item *item; (item = jg_reader_next(reader))->kind != JG_ITEM_END;) {
        require(item->code == JG_OK, item->message);
        if (item->kind == JG_ITEM_HUNGRY)
            jg_reader_feed(reader, buffer, fread(buffer, 1, sizeof buffer, file));
        if (item->kind != JG_ITEM_BOARD)
            continue;
        if (!list.goal)
            list.goal =
                jg_board_goal(jg_board_rows(item->board), jg_board_cols(item->board), goal, NULL);
        require(jg_solvable(item->board, list.goal), "every board must be able to reach the goal");
        add(&list, jg_board_copy(item->board, NULL));
    }
    jg_reader_free(reader);
    fclose(file);
    return list;
}

jg_solver *solver_with_threads(int threads) {
    jg_solver *solver = jg_solver_new();
    require(solver && !jg_solver_set(solver, JG_OPTION_THREADS, threads, NULL), "making a solver");
    return solver;
}

jg_solver *solver_with_tables(const jg_board *goal, jg_metric metric, double mebibytes) {
    jg_solver *solver = solver_with_threads(2);
    jg_solver_set(solver, JG_OPTION_METRIC, metric, NULL);
    jg_solver_set(solver, JG_OPTION_OPTIMAL, 1, NULL);
    jg_solver_set(solver, JG_OPTION_MEMORY_LIMIT, mebibytes * (1 << 20), NULL);
    require(!jg_tables_build(solver, goal, NULL), "building tables");
    jg_solver_set(solver, JG_OPTION_THREADS, 1, NULL);
    return solver;
}

static bool add_up(void *user, size_t index, const jg_result *result) {
    (void)index;
    totals *sum = user;
    require(result && result->moves, "solving a board");
    sum->nodes += (double)result->nodes;
    sum->moves += result->length;
    sum->proven += result->status == JG_STATUS_OPTIMAL;
    return true;
}

totals solve_boards(jg_solver *solver, const board_list *boards, bool as_batch) {
    totals sum = {0};
    double began = now();
    if (as_batch)
        require(!jg_solve_many(solver, boards->count, (const jg_board *const *)boards->starts,
                               boards->goals, add_up, &sum, NULL),
                "solving the boards");
    for (size_t i = 0; !as_batch && i < boards->count; i++)
        add_up(&sum, i, jg_solve(solver, boards->starts[i], boards->goal, NULL));
    sum.seconds = now() - began;
    return sum;
}
