/* Playing a solution on a board. */
#include "base/error.h"
#include "board/board.h"

#include <stdio.h>
#include <string.h>

size_t jg_put_placed_move(char text[PLACED_MOVE_SIZE], bool is_first, int cols, int blank,
                          int move) {
    return (size_t)snprintf(text, PLACED_MOVE_SIZE, "%s%d,%d%c", is_first ? "" : " ",
                            blank / cols % JG_MAX_SIDE + 1, blank % cols % JG_MAX_SIDE + 1,
                            move_letter(move));
}

/* Returns the blank's new cell, or -1 if the move is illegal. */
static int slide(jg_board *board, int blank, char letter) {
    int next = neighbour(board->rows, board->cols, blank, letter_move(letter));
    if (board->tiles[blank] || !holds_tile(board, next))
        return -1;
    move_blank(board, blank, next);
    return next;
}

/* A row or column from 0; or -1 if it is not among the first `limit`. */
static int read_place(const char *moves, size_t *at, size_t count, int limit) {
    int number = 0;
    for (; *at < count && moves[*at] >= '0' && moves[*at] <= '9' && number <= limit; ++*at)
        number = number * 10 + (moves[*at] - '0');
    return number <= limit ? number - 1 : -1;
}

int jg_placed_blank(const char *move, int cols) {
    size_t at = *move == ' ';
    int row = read_place(move, &at, SIZE_MAX, JG_MAX_SIDE);
    at++;
    return row * cols + read_place(move, &at, SIZE_MAX, JG_MAX_SIDE);
}

static size_t apply_placed_moves(jg_board *board, const char *moves, size_t count) {
    for (size_t made = 0;;) {
        size_t at = made + (made < count && moves[made] == ' ');
        int row = read_place(moves, &at, count, board->rows);
        if (row < 0 || at == count || moves[at++] != ',')
            return made;
        int col = read_place(moves, &at, count, board->cols);
        if (col < 0 || at == count || slide(board, row * board->cols + col, moves[at]) < 0)
            return made;
        made = at + 1;
    }
}

static size_t apply_to_custom(jg_board *board, const char *moves, size_t count) {
    if (has_several_blanks(board))
        return apply_placed_moves(board, moves, count);
    int blank = board_cells(board) - 1; /* a goal may have none */
    while (blank && board->tiles[blank])
        blank--;
    size_t made = 0;
    while (made < count && (blank = slide(board, blank, moves[made])) >= 0)
        made++;
    return made;
}

size_t jg_board_apply(jg_board *board, const char *moves, size_t count) {
    /* Tables rather than branches, since every answer is replayed and some have millions of moves.
     */
    static const int8_t down[256] = {['u'] = -1, ['d'] = 1}, across[256] = {['l'] = -1, ['r'] = 1};
    if (!board || !moves)
        return 0;
    if (board->is_custom)
        return apply_to_custom(board, moves, count);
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

/* The blank's cell, or -1 if there is none. It has no early exit, and so is vectorised. */
static int blank_among(const uint16_t *tiles, int cells) {
    int found = 0;
    for (int cell = 0; cell < cells; cell++)
        found |= tiles[cell] ? 0 : cell + 1;
    return found <= cells ? found - 1 : -1;
}

size_t jg_tiles_move(int rows, int cols, uint16_t *tiles, size_t count, const uint8_t *directions) {
    if (!tiles || !directions || jg_check_shape(rows, cols, NULL))
        return 0;
    for (size_t i = 0; i < count; i++, tiles += (size_t)(rows * cols)) {
        int blank = blank_among(tiles, rows * cols),
            cell = blank < 0 ? -1 : neighbour(rows, cols, blank, directions[i]);
        if (cell < 0)
            return i;
        tiles[blank] = tiles[cell];
        tiles[cell] = 0;
    }
    return count;
}

void jg_tiles_legal_moves(int rows, int cols, const uint16_t *tiles, size_t count, bool *is_legal) {
    if (!tiles || !is_legal || jg_check_shape(rows, cols, NULL))
        return;
    for (size_t i = 0; i < count; i++, tiles += (size_t)(rows * cols)) {
        int blank = blank_among(tiles, rows * cols);
        for (int move = 0; move < DIRECTIONS; move++)
            *is_legal++ = blank >= 0 && neighbour(rows, cols, blank, move) >= 0;
    }
}

static jg_code refuse_move(size_t number, jg_error *error) {
    return jg_fail(error, JG_ERROR_INPUT, "move %zu is illegal", number);
}

jg_code jg_check_moves(const jg_board *start, const char *moves, jg_error *error) {
    if (start->is_custom) {
        jg_board *board = jg_board_copy(start, error);
        if (!board)
            return JG_ERROR_MEMORY;
        size_t made = apply_to_custom(board, moves, strlen(moves));
        jg_board_free(board);
        return moves[made] ? refuse_move(count_moves(moves, made, JG_METRIC_SINGLE) + 1, error)
                           : JG_OK;
    }
    int blank = board_blank(start);
    for (size_t made = 0; moves[made]; made++) {
        blank = neighbour(start->rows, start->cols, blank, letter_move(moves[made]));
        if (blank < 0)
            return refuse_move(made + 1, error);
    }
    return JG_OK;
}
