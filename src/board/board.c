#include "board/board.h"

#include "base/error.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

const char *jg_version(void) {
    return JG_VERSION;
}

jg_code jg_check_shape(int64_t rows, int64_t cols, jg_error *error) {
    if (rows >= JG_MIN_SIDE && rows <= JG_MAX_SIDE && cols >= JG_MIN_SIDE && cols <= JG_MAX_SIDE)
        return JG_OK;
    return jg_fail(error, JG_ERROR_INPUT,
                   "a %" PRId64 "x%" PRId64 " board is too %s: rows and columns go from %d to %d",
                   rows, cols, rows > JG_MAX_SIDE || cols > JG_MAX_SIDE ? _("large") : _("small"),
                   JG_MIN_SIDE, JG_MAX_SIDE);
}

jg_code jg_check_same_shape(const jg_board *start, const jg_board *goal, jg_error *error) {
    if (goal->rows != start->rows || goal->cols != start->cols)
        return jg_fail(error, JG_ERROR_INPUT, "the start is %dx%d but the goal is %dx%d",
                       start->rows, start->cols, goal->rows, goal->cols);
    return JG_OK;
}

jg_code jg_check_tiles(const uint16_t *tiles, int cells, jg_error *error) {
    uint8_t seen[MAX_CELLS / 8];
    memset(seen, 0, (size_t)(cells + 7) / 8);
    int wrong = -1, copies = 0;
    for (int cell = 0; cell < cells; cell++) {
        int tile = tiles[cell];
        if (tile < cells && !(seen[tile / 8] >> tile % 8 & 1))
            seen[tile / 8] |= (uint8_t)(1 << tile % 8);
        else if (wrong < 0)
            wrong = tile;
    }
    if (wrong < 0)
        return JG_OK;

    int missing = 0;
    while (seen[missing / 8] >> missing % 8 & 1)
        missing++;
    for (int cell = 0; cell < cells; cell++)
        copies += tiles[cell] == wrong;
    char subject[24], fault[64], absent[24];
    snprintf(subject, sizeof subject, "%s", _("the blank"));
    snprintf(absent, sizeof absent, "%s", _("the blank"));
    snprintf(fault, sizeof fault, "%s", _("appears twice"));
    if (wrong)
        snprintf(subject, sizeof subject, _("tile %d"), wrong);
    if (missing)
        snprintf(absent, sizeof absent, "%d", missing);
    if (wrong >= cells)
        snprintf(fault, sizeof fault, _("is too large for %d cells"), cells);
    else if (copies > 2)
        snprintf(fault, sizeof fault, _("appears %d times"), copies);
    return jg_fail(error, JG_ERROR_INPUT, "%s %s and %s is missing", subject, fault, absent);
}

jg_code jg_check_ordinary(const jg_board *board, jg_error *error) {
    if (board && board->is_custom)
        return jg_fail(error, JG_ERROR_INPUT,
                       "this needs an ordinary board: one blank, each number once, and no ?");
    return JG_OK;
}

jg_board *jg_board_allocate(int rows, int cols, jg_error *error) {
    if (jg_check_shape(rows, cols, error))
        return NULL;
    jg_board *board = malloc(board_bytes(rows * cols));
    if (!board) {
        jg_fail_memory(error);
        return NULL;
    }
    *board = (jg_board){.rows = rows, .cols = cols};
    return board;
}

jg_board *jg_board_new(int rows, int cols, const uint16_t *tiles, jg_error *error) {
    if (!tiles) {
        jg_fail(error, JG_ERROR_INPUT, "no tiles were given");
        return NULL;
    }
    if (jg_check_shape(rows, cols, error) || jg_check_tiles(tiles, rows * cols, error))
        return NULL;
    jg_board *board = jg_board_allocate(rows, cols, error);
    if (board)
        memcpy(board->tiles, tiles, (size_t)board_cells(board) * sizeof *tiles);
    return board;
}

jg_board *jg_board_copy(const jg_board *board, jg_error *error) {
    if (!board) {
        jg_fail_null(error, "a board");
        return NULL;
    }
    jg_board *copy = malloc(board_size(board));
    if (!copy) {
        jg_fail_memory(error);
        return NULL;
    }
    return memcpy(copy, board, board_size(board));
}

void jg_board_free(jg_board *board) {
    free(board);
}

int jg_board_rows(const jg_board *board) {
    return board ? board->rows : 0;
}

int jg_board_cols(const jg_board *board) {
    return board ? board->cols : 0;
}

const uint16_t *jg_board_tiles(const jg_board *board) {
    return board ? board->tiles : NULL;
}

static void set_blank(jg_board *board, int number) {
    if (!board)
        return;
    for (int cell = 0; board->is_custom && cell < board_cells(board); cell++)
        if (board->tiles[cell] >= board_cells(board) + (number < 0) &&
            board->tiles[cell] != JG_CELL_FREE)
            return;
    board->blank_number = number;
}

void jg_board_set_blank(jg_board *board, uint16_t number) {
    set_blank(board, number);
}

void jg_board_number_from_zero(jg_board *board) {
    set_blank(board, -1);
}

int jg_board_blank(const jg_board *board) {
    return board ? board->blank_number : 0;
}

bool jg_board_equal(const jg_board *a, const jg_board *b) {
    return a && b && a->rows == b->rows && a->cols == b->cols && a->words_size == b->words_size &&
           memcmp(a->tiles, b->tiles, board_size(a) - board_bytes(0)) == 0;
}
