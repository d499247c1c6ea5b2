/* An independent model of custom puzzles, for the tests. A board is a string with a character for
 * each cell: 0 for a blank, = for a wall, ? for a free cell, and anything else for a tile. */
#ifndef TESTS_CUSTOM_MODEL_H
#define TESTS_CUSTOM_MODEL_H

#include "../support.h"

#include <stdlib.h>
#include <string.h>

enum {
    MODEL_CELLS = 100
};

typedef struct {
    int rows, cols;
    char start[MODEL_CELLS + 1], goal[MODEL_CELLS + 1];
} model;

static inline jg_board *board_from(const model *puzzle, const char *text) {
    char names[MODEL_CELLS][2] = {""};
    const char *cells[MODEL_CELLS];
    for (int cell = 0; text[cell]; cell++) {
        names[cell][0] = text[cell];
        cells[cell] = names[cell];
    }
    jg_board *board = jg_board_from_cells(puzzle->rows, puzzle->cols, cells, NULL);
    assert_non_null(board);
    return board;
}

/* Returns the blank's new cell, or -1 if it can't go that way. */
static inline int model_step(const model *puzzle, char *cells, int blank, char letter) {
    int row = blank / puzzle->cols + (letter == 'd') - (letter == 'u');
    int col = blank % puzzle->cols + (letter == 'r') - (letter == 'l'),
        next = row * puzzle->cols + col;
    if (row < 0 || row >= puzzle->rows || col < 0 || col >= puzzle->cols || cells[blank] != '0' ||
        cells[next] == '0' || cells[next] == '=')
        return -1;
    cells[blank] = cells[next];
    cells[next] = '0';
    return next;
}

static inline bool model_is_solved(const model *puzzle, const char *cells) {
    for (int cell = 0; cells[cell]; cell++)
        if (puzzle->goal[cell] != '?' && puzzle->goal[cell] != cells[cell])
            return false;
    return true;
}

static inline bool model_has_one_blank(const model *puzzle) {
    return strchr(puzzle->start, '0') == strrchr(puzzle->start, '0');
}

/* Asserts that the result's moves solve the puzzle, and that there are as many as it says. */
static inline void assert_model_replays(const model *puzzle, const jg_result *result,
                                        jg_metric metric) {
    char cells[MODEL_CELLS + 1], last = 0;
    memcpy(cells, puzzle->start, sizeof cells);
    int blank = (int)strcspn(cells, "0"), length = 0;
    for (char *move = (char *)result->moves; *move; last = *move++) {
        if (!model_has_one_blank(puzzle)) {
            long row = strtol(move, &move, 10);
            assert_int_equal(*move, ',');
            blank = (int)((row - 1) * puzzle->cols + strtol(move + 1, &move, 10) - 1);
        }
        assert_true((blank = model_step(puzzle, cells, blank, *move)) >= 0);
        length += metric == JG_METRIC_SINGLE || *move != last;
    }
    assert_true(model_is_solved(puzzle, cells));
    assert_int_equal(length, result->length);
}

static inline const jg_result *solve_model(jg_solver *solver, const model *puzzle) {
    jg_board *start = board_from(puzzle, puzzle->start), *goal = board_from(puzzle, puzzle->goal);
    jg_error error;
    const jg_result *result = jg_solve(solver, start, goal, &error);
    if (!result)
        fail_msg("%s to %s: %s", puzzle->start, puzzle->goal, error.message);
    jg_board_free(start);
    jg_board_free(goal);
    return result;
}

/* Moves a random blank, `steps` times or nearly so. */
static inline void model_walk(const model *puzzle, char *cells, int steps, uint64_t *seed) {
    uint32_t count = (uint32_t)(puzzle->rows * puzzle->cols);
    while (steps--) {
        uint32_t blank = random_below(seed, count);
        while (cells[blank] != '0')
            blank = (blank + 1) % count;
        model_step(puzzle, cells, (int)blank, "udlr"[random_below(seed, 4)]);
    }
}

#endif
