/* Boards and moves as text. */
#include "base/error.h"
#include "board/board.h"
#include "text/writer/writer.h"

#include <string.h>

static int digit_count(int number) {
    int count = 1;
    while (number /= 10)
        count++;
    return count;
}

static void put_grid(writer *out, const jg_board *board) {
    int width = digit_count(board_cells(board) - 1);
    for (int cell = 0; cell < board_cells(board); cell++) {
        int tile = board->tiles[cell];
        for (int pad = digit_count(tile ? name_on(board, tile) : 0); pad < width; pad++)
            put(out, ' ');
        if (tile)
            put_number(out, (size_t)name_on(board, tile));
        else
            put(out, '.');
        put(out, (cell + 1) % board->cols ? ' ' : '\n');
    }
}

static void put_joined(writer *out, const jg_board *board, char between_cells, char between_rows) {
    const uint16_t *tile = board->tiles;
    for (int row = 0; row < board->rows; row++) {
        if (row)
            put(out, between_rows);
        for (int col = 0; col < board->cols; col++) {
            if (col)
                put(out, between_cells);
            put_number(out, (size_t)name_on(board, *tile++));
        }
    }
}

void jg_board_write(const jg_board *board, jg_layout layout, jg_write_fn write, void *user) {
    if (!board || !write)
        return;
    writer out;
    writer_open(&out, write, user);
    if (layout == JG_LAYOUT_GRID) {
        put_grid(&out, board);
    } else if (layout == JG_LAYOUT_LIST) {
        put(&out, '[');
        put_joined(&out, board, ',', ',');
        put(&out, ']');
    } else {
        put_joined(&out, board, ' ', '/');
    }
    jg_writer_flush(&out);
}

static void put_tile_directions(writer *out, const char *moves) {
    while (*moves) {
        size_t run = 1;
        while (moves[run] == *moves)
            run++;
        put(out, "UDLR"[opposite(letter_move(*moves)) & 3]);
        if (run > 1)
            put_number(out, run);
        moves += run;
    }
}

static void put_tile_numbers(writer *out, jg_board *board, const char *moves) {
    int blank = board_blank(board);
    for (const char *move = moves; *move; move++) {
        int next = blank + move_offset(board->cols, letter_move(*move));
        if (move != moves)
            put(out, ' ');
        put_number(out, (size_t)name_on(board, board->tiles[next]));
        board->tiles[blank] = board->tiles[next];
        blank = next;
    }
}

jg_code jg_moves_write(const jg_board *start, const char *moves, jg_notation notation,
                       jg_write_fn write, void *user, jg_error *error) {
    if (!start || !moves || !write || (unsigned)notation > JG_NOTATION_NUMBERS)
        return jg_fail(error, JG_ERROR_INPUT,
                       "a board, moves, a notation and a function are needed");
    if (jg_check_moves(start, moves, error))
        return JG_ERROR_INPUT;
    writer out;
    writer_open(&out, write, user);
    if (notation == JG_NOTATION_BLANK) {
        write(user, moves, strlen(moves));
    } else if (notation == JG_NOTATION_TILE) {
        put_tile_directions(&out, moves);
    } else {
        jg_board *board = jg_board_copy(start, error);
        if (!board)
            return JG_ERROR_MEMORY;
        put_tile_numbers(&out, board, moves);
        jg_board_free(board);
    }
    jg_writer_flush(&out);
    return JG_OK;
}
