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
    uint16_t tiles[];
};

/* A tile's number in text where `blank_number` is the blank, and the reverse. */
static inline int tile_name(int tile, int blank_number, int cells) {
    return !tile ? blank_number : tile - (tile <= blank_number && blank_number < cells);
}

static inline int tile_named(int name, int blank_number, int cells) {
    return name == blank_number ? 0 : name + (name < blank_number && blank_number < cells);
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

static inline int board_cells(const jg_board *board) {
    return board->rows * board->cols;
}

static inline size_t board_bytes(int cells) {
    return sizeof(jg_board) + (size_t)cells * sizeof(uint16_t);
}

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

/* How many of a string's letters make up its first move. */
static inline size_t move_steps(const char *letters, jg_metric metric) {
    size_t steps = 1;
    while (metric == JG_METRIC_MULTI && letters[steps] == *letters)
        steps++;
    return steps;
}

static inline size_t count_moves(const char *letters, size_t steps, jg_metric metric) {
    size_t moves = steps;
    for (size_t i = 1; metric == JG_METRIC_MULTI && i < steps; i++)
        moves -= letters[i] == letters[i - 1];
    return moves;
}

/* A board of a checked shape whose tiles the caller fills in. */
jg_board *jg_board_allocate(int rows, int cols, jg_error *error);

jg_code jg_check_shape(int64_t rows, int64_t cols, jg_error *error);

/* Whether `tiles` holds each of 0 to cells - 1 once; if not, the message says what is wrong. */
jg_code jg_check_tiles(const uint16_t *tiles, int cells, jg_error *error);

/* Whether a string of the blank's letters can be played from `start`. */
jg_code jg_check_moves(const jg_board *start, const char *moves, jg_error *error);

/* Writes a named goal's tiles. */
void jg_fill_goal(jg_board *board, jg_goal goal);

#endif
