/* Boards and moves as text. */
#include "text/writer/boards.h"

#include "base/error.h"
#include "board/custom/cells.h"
#include "text/moves.h"

#include <string.h>

static int digit_count(int number) {
    int count = 1;
    while (number /= 10)
        count++;
    return count;
}

static int width_of(const char *text) {
    return jg_text_width(text, strlen(text));
}

/* In a list, what is not a number is a JSON string. No name needs escaping. */
static void put_cell(writer *out, const jg_board *board, int tile, int blank, bool is_in_list) {
    char room[CELL_TEXT_SIZE];
    if (!board->is_custom || tile < JG_CELL_WORD) {
        put_signed(out, tile ? name_on(board, tile) : blank);
        return;
    }
    put_text(out, is_in_list ? "\"" : "");
    put_text(out, jg_cell_text(board, tile, room));
    put_text(out, is_in_list ? "\"" : "");
}

static int cell_width(const jg_board *board, int tile) {
    char room[CELL_TEXT_SIZE];
    if (!tile)
        return 1;
    return board->is_custom ? width_of(jg_cell_text(board, tile, room))
                            : digit_count(name_on(board, tile));
}

static void put_grid(writer *out, const jg_board *board) {
    int widest = board->is_custom ? 0 : digit_count(board_cells(board) - 1);
    for (int cell = 0; board->is_custom && cell < board_cells(board); cell++) {
        int width = cell_width(board, board->tiles[cell]);
        widest = width > widest ? width : widest;
    }
    for (int cell = 0; cell < board_cells(board); cell++) {
        int tile = board->tiles[cell];
        for (int pad = cell_width(board, tile); pad < widest; pad++)
            put(out, ' ');
        if (tile)
            put_cell(out, board, tile, 0, false);
        else
            put(out, '.');
        put(out, (cell + 1) % board->cols ? ' ' : '\n');
    }
}

void jg_put_cells(writer *out, const jg_board *board, int blank, bool as_list) {
    put_text(out, as_list ? "[" : "");
    const uint16_t *tile = board->tiles;
    for (int row = 0; row < board->rows; row++) {
        if (row)
            put(out, as_list ? ',' : '/');
        for (int col = 0; col < board->cols; col++) {
            if (col)
                put(out, as_list ? ',' : ' ');
            put_cell(out, board, *tile++, blank, as_list);
        }
    }
    put_text(out, as_list ? "]" : "");
}

void jg_board_write(const jg_board *board, jg_layout layout, jg_write_fn write, void *user) {
    if (!board || !write)
        return;
    writer out;
    writer_open(&out, write, user);
    if (layout == JG_LAYOUT_GRID)
        put_grid(&out, board);
    else
        jg_put_cells(&out, board, board->blank_number, layout == JG_LAYOUT_LIST);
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
    int blank = *moves ? board_blank(board) : 0; /* a goal may have none */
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
    jg_code code = jg_check_notation(start, notation, error);
    if (code || (code = jg_check_moves(start, moves, error)))
        return code;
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
