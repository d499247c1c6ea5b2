/* Boards and the blank's moves on them. Cells are numbered in reading order. */
#ifndef JG_BOARD_BOARD_H
#define JG_BOARD_BOARD_H

#include "base/compiler.h"

#include <assert.h>
#include <jiugong.h>

enum {
    MAX_CELLS = JG_MAX_SIDE * JG_MAX_SIDE
};

struct jg_board {
    int rows, cols;
    int blank_number; /* only for reading and writing; see jg_board_set_blank */
    bool is_custom;   /* see custom/cells.h */
    int words_size;   /* the bytes of a custom board's words, which follow its tiles */
    uint16_t tiles[];
};

/* A tile's number in text where `blank_number` is the blank, and the reverse. With -1 as the blank,
 * all the tiles count from 0. */
static inline int tile_name(int tile, int blank_number, int cells) {
    bool is_lower = blank_number < 0 || (tile <= blank_number && blank_number < cells);
    return !tile ? blank_number : tile - is_lower;
}

static inline int tile_named(int name, int blank_number, int cells) {
    bool is_lower = blank_number < 0 || (name < blank_number && blank_number < cells);
    return name == blank_number ? 0 : name + is_lower;
}

static inline int name_on(const jg_board *board, int tile) {
    return tile_name(tile, board->blank_number, board->rows * board->cols);
}

/* Where the blank goes. Bit 0 reverses a move, and bit 1 transposes it. */
enum {
    UP,
    DOWN,
    LEFT,
    RIGHT,
    DIRECTIONS
};

static inline int opposite(int move) {
    return move ^ 1;
}

static inline char move_letter(int move) {
    return "udlr"[move & 3];
}

/* -1 for anything but u, d, l and r. */
static inline int letter_move(char letter) {
    return letter == 'u'   ? UP
           : letter == 'd' ? DOWN
           : letter == 'l' ? LEFT
           : letter == 'r' ? RIGHT
                           : -1;
}

static inline int move_offset(int cols, int move) {
    int stride = move < LEFT ? cols : 1;
    return move & 1 ? stride : -stride;
}

/* The move that takes the blank from a cell to one next to it. */
static inline int move_between(int from, int to) {
    return (to - from == 1 || from - to == 1 ? LEFT : UP) + (to > from);
}

/* The cell next to `cell`, or -1 off the edge. */
static inline int neighbour(int rows, int cols, int cell, int move) {
    switch (move) {
    case UP:
        return cell >= cols ? cell - cols : -1;
    case DOWN:
        return cell + cols < rows * cols ? cell + cols : -1;
    case LEFT:
        return cell % cols > 0 ? cell - 1 : -1;
    case RIGHT:
        return cell % cols < cols - 1 ? cell + 1 : -1;
    default:
        return -1;
    }
}

/* The moves that stay on the board from `cell`, a bit each. */
static inline uint8_t legal_moves(int rows, int cols, int cell) {
    int moves = 0;
    for (int move = 0; move < DIRECTIONS; move++)
        moves |= (neighbour(rows, cols, cell, move) >= 0) << move;
    return (uint8_t)moves;
}

static inline int board_cells(const jg_board *board) {
    return board->rows * board->cols;
}

static inline size_t board_bytes(int cells) {
    return sizeof(jg_board) + (size_t)cells * sizeof(uint16_t);
}

/* For a board that may have words. */
static inline size_t board_size(const jg_board *board) {
    return board_bytes(board_cells(board)) + (size_t)board->words_size;
}

/* The first, if there are several. */
static inline int board_blank(const jg_board *board) {
    int cell = 0;
    while (board->tiles[cell])
        cell++;
    return cell;
}

/* Moves the blank to a cell next to it. */
static inline void move_blank(jg_board *board, int from, int to) {
    board->tiles[from] = board->tiles[to];
    board->tiles[to] = 0;
}

/* Turns the letters of a path round, so that it leads from its end to its start. */
static inline void reverse_moves(char *moves, size_t steps) {
    static const char undoing[128] = {['u'] = 'd', ['d'] = 'u', ['l'] = 'r', ['r'] = 'l'};
    for (size_t low = 0, high = steps; low < high--; low++) {
        uint8_t first = (uint8_t)moves[low];
        moves[low] = undoing[(uint8_t)moves[high]];
        moves[high] = undoing[first];
    }
}

static inline int count_cells_with(const jg_board *board, int value) {
    int count = 0;
    for (int cell = 0; cell < board_cells(board); cell++)
        count += board->tiles[cell] == value;
    return count;
}

static inline bool has_several_blanks(const jg_board *board) {
    return board->is_custom && count_cells_with(board, 0) > 1;
}

/* Whether a blank can change places with what is in this cell, which is -1 off the edge. */
static inline bool holds_tile(const jg_board *board, int cell) {
    return cell >= 0 && board->tiles[cell] &&
           !(board->is_custom && board->tiles[cell] >= JG_CELL_WALL);
}

/* A solution is a string of "steps", each of which is one of the blank's letters. With several
 * blanks it is a string of placed moves, as in "2,3u 1,1r", and every character counts as a step.
 */
enum {
    PLACED_MOVE_SIZE = sizeof " 256,256u"
};

/* Writes a placed move with a NUL, after a space unless it is the first. Returns its length. */
size_t jg_put_placed_move(char text[PLACED_MOVE_SIZE], bool is_first, int cols, int blank,
                          int move);

/* The cell that a well-formed placed move names. */
int jg_placed_blank(const char *move, int cols);

static inline bool is_move_letter(char step) {
    return step >= 'a'; /* and no digit, comma or space */
}

/* How many of a solution's steps make up its first move. It must have one. */
static inline size_t move_steps(const char *letters, jg_metric metric) {
    size_t steps = 1;
    while (!is_move_letter(letters[steps - 1]))
        steps++;
    while (metric == JG_METRIC_MULTI && letters[steps] == *letters)
        steps++;
    return steps;
}

static inline size_t count_moves(const char *letters, size_t steps, jg_metric metric) {
    size_t moves = steps;
    for (size_t i = 0; i < steps && !is_move_letter(letters[0]); i++)
        moves -= !is_move_letter(letters[i]);
    for (size_t i = 1; metric == JG_METRIC_MULTI && i < steps; i++)
        moves -= letters[i] == letters[i - 1];
    return moves;
}

static inline int moves_made(const jg_grade *grade, jg_metric metric) {
    return metric == JG_METRIC_MULTI ? grade->length_multi : grade->length_single;
}

/* A board of a checked shape whose tiles the caller fills in. */
jg_board *jg_board_allocate(int rows, int cols, jg_error *error);

jg_code jg_check_shape(int64_t rows, int64_t cols, jg_error *error);
jg_code jg_check_same_shape(const jg_board *start, const jg_board *goal, jg_error *error);

/* Whether `tiles` holds each of 0 to cells - 1 once; if not, the message says what is wrong. */
jg_code jg_check_tiles(const uint16_t *tiles, int cells, jg_error *error);

/* Whether a solution can be played from `start`. */
jg_code jg_check_moves(const jg_board *start, const char *moves, jg_error *error);

/* Refuses a custom board. NULL passes. */
jg_code jg_check_ordinary(const jg_board *board, jg_error *error);

jg_code jg_check_goal_name(jg_goal goal, jg_error *error);

/* Writes a named goal's tiles. */
void jg_fill_goal(jg_board *board, jg_goal goal);

/* The same for a copy of any `start`, as jg_board_goal_for has it. */
jg_code jg_fill_goal_for(jg_board *copy, const jg_board *start, jg_goal goal, jg_error *error);

#endif
