/* Reduces any goal to one of a few, so that tables can be shared.
 *
 * A tile is renamed after its "home", the cell where the goal has it. The board is then reflected
 * and transposed until it is no wider than tall and the blank's home lies toward the top left (on a
 * square, also on or above the diagonal). That transformation is the goal's "frame". What is left
 * of the goal is a shape and a home for the blank, called a "puzzle"; 3x3 has three. */
#ifndef JG_BOARD_SYMMETRY_H
#define JG_BOARD_SYMMETRY_H

#include "board/board.h"

typedef struct {
    int rows, cols;
    int home; /* the blank's, and so also the blank's number as a tile */
} puzzle;

typedef struct {
    puzzle puzzle;
    int origin, row_stride, col_stride; /* the user's cell (row, col) is origin + row * row_stride +
                                           col * col_stride here */
    char letters[DIRECTIONS];           /* the user's letter for each move in the frame */
} frame;

static inline int puzzle_cells(puzzle shape) {
    return shape.rows * shape.cols;
}

static inline bool same_puzzle(puzzle a, puzzle b) {
    return a.rows == b.rows && a.cols == b.cols && a.home == b.home;
}

frame jg_frame_of(const jg_board *goal);

/* Writes, for each cell of the frame, the home of the tile that `start` has there. `scratch` has
 * room for as many. Returns the blank's cell. */
int jg_frame_tiles(const frame *view, const jg_board *start, const jg_board *goal, uint16_t *homes,
                   uint16_t *scratch);

#endif
