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
                   rows, cols, rows > JG_MAX_SIDE || cols > JG_MAX_SIDE ? "large" : "small",
                   JG_MIN_SIDE, JG_MAX_SIDE);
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
    char subject[24] = "the blank", fault[48] = "appears twice", absent[24] = "the blank";
    if (wrong)
        snprintf(subject, sizeof subject, "tile %d", wrong);
    if (missing)
        snprintf(absent, sizeof absent, "%d", missing);
    if (wrong >= cells)
        snprintf(fault, sizeof fault, "is too large for %d cells", cells);
    else if (copies > 2)
        snprintf(fault, sizeof fault, "appears %d times", copies);
    return jg_fail(error, JG_ERROR_INPUT, "%s %s and %s is missing", subject, fault, absent);
}

jg_code jg_check_moves(const jg_board *start, const char *moves, jg_error *error) {
    int blank = board_blank(start);
    for (size_t made = 0; moves[made]; made++) {
        blank = neighbour(start->rows, start->cols, blank, letter_move(moves[made]));
        if (blank < 0)
            return jg_fail(error, JG_ERROR_INPUT, "move %zu is illegal", made + 1);
    }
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
    *board = (jg_board){rows, cols, 0};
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
    jg_board *copy = jg_board_allocate(board->rows, board->cols, error);
    if (copy)
        memcpy(copy, board, board_bytes(board_cells(board)));
    return copy;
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

void jg_board_set_blank(jg_board *board, uint16_t number) {
    if (board)
        board->blank_number = number;
}

bool jg_board_equal(const jg_board *a, const jg_board *b) {
    return a && b && a->rows == b->rows && a->cols == b->cols &&
           memcmp(a->tiles, b->tiles, (size_t)board_cells(a) * sizeof *a->tiles) == 0;
}

size_t jg_board_apply(jg_board *board, const char *moves, size_t count) {
    /* Tables rather than branches, since every answer is replayed and some have millions of moves.
     */
    static const int8_t down[256] = {['u'] = -1, ['d'] = 1}, across[256] = {['l'] = -1, ['r'] = 1};
    if (!board || !moves)
        return 0;
    int rows = board->rows, cols = board->cols, blank = board_blank(board);
    int row = blank / cols, col = blank % cols;
    size_t made = 0;
    for (; made < count; made++) {
        row += down[(uint8_t)moves[made]];
        col += across[(uint8_t)moves[made]];
        int next = row * cols + col;
        if ((unsigned)row >= (unsigned)rows || (unsigned)col >= (unsigned)cols || next == blank)
            break;
        board->tiles[blank] = board->tiles[next];
        blank = next;
    }
    board->tiles[blank] = 0;
    return made;
}
