/* Sets of cells as bit masks, for the boards that have pattern databases. */
#ifndef JG_PDB_CELL_SET_H
#define JG_PDB_CELL_SET_H

#include "board/symmetry.h"

enum {
    TABLE_CELLS = 25,  /* the most that tables cover */
    WIDEST = 5,        /* columns, since a frame is never wider than it is tall */
    PATTERN_TILES = 9, /* the most in a pattern */
    PATTERNS = 4       /* the most in a partition */
};

typedef uint32_t cell_set;

/* Masks for one shape. `dark` are the dark squares of a chessboard. */
typedef struct {
    int cols;
    cell_set all, not_first_col, not_last_col, dark;
} geometry;

static inline cell_set cell_bit(int cell) {
    return UINT32_C(1) << cell;
}

static inline int first_cell(cell_set cells) {
    return lowest_bit(cells);
}

static inline int count_cells(cell_set cells) {
    /* The builtin is a slow library call where the instruction cannot be assumed. */
    cells -= cells >> 1 & 0x55555555;
    cells = (cells & 0x33333333) + (cells >> 2 & 0x33333333);
    return (int)(((cells + (cells >> 4)) & 0x0F0F0F0F) * 0x01010101 >> 24);
}

/* How many of `cells` come before `cell` in reading order. */
static inline int cells_before(cell_set cells, int cell) {
    return count_cells(cells & (cell_bit(cell) - 1));
}

static inline int transposed(int side, int cell) {
    return cell % side * side + cell / side;
}

/* A mirror look-up holds only if transposing keeps both the shape and the blank's home. */
static inline bool has_mirror(puzzle shape) {
    return shape.rows == shape.cols && transposed(shape.cols, shape.home) == shape.home;
}

static inline geometry geometry_of(puzzle shape) {
    cell_set all = cell_bit(puzzle_cells(shape)) - 1, first_col = all / (cell_bit(shape.cols) - 1);
    cell_set dark = 0;
    for (int row = 0; row < shape.rows; row++)
        dark |= (0x55U << row % 2 & (cell_bit(shape.cols) - 1)) << row * shape.cols;
    return (geometry){shape.cols, all, all & ~first_col, all & ~(first_col << (shape.cols - 1)),
                      dark};
}

/* Whether it takes an odd number of moves to bring tiles from one set of cells to another. */
static inline bool odd_moves_apart(const geometry *board, cell_set a, cell_set b) {
    return count_cells((a ^ b) & board->dark) & 1;
}

/* Where `cells` are after each makes `move`; those at the edge drop out. */
static inline cell_set shift_cells(const geometry *board, cell_set cells, int move) {
    return move == UP     ? cells >> board->cols
           : move == DOWN ? cells << board->cols & board->all
           : move == LEFT ? cells >> 1 & board->not_last_col
                          : cells << 1 & board->not_first_col;
}

/* The cells that the blank can reach from `cell` without moving any tile in `taken`. */
static inline cell_set region_of(const geometry *board, cell_set taken, int cell) {
    cell_set region = cell_bit(cell), before;
    do {
        before = region;
        region |= shift_cells(board, region, UP) | shift_cells(board, region, DOWN) |
                  shift_cells(board, region, LEFT) | shift_cells(board, region, RIGHT);
        region &= ~taken;
    } while (region != before);
    return region;
}

#endif
