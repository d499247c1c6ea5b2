/* Turns any goal into one of a few. A tile is renamed after its home, the cell where the goal has
 * it, and the board is turned so that it is no wider than tall and the blank's home lies toward the
 * top left (on a square, also on or above the diagonal). Tables belong to the resulting puzzle. */
#ifndef JG_BOARD_SYMMETRY_H
#define JG_BOARD_SYMMETRY_H

#include "board/board.h"

typedef struct {
    int rows, cols;
    int home; /* of the blank, and so also the blank's name */
} puzzle;

typedef struct {
    puzzle puzzle;
    int origin, row_stride, col_stride; /* where the user's cells go */
    char letters[DIRECTIONS];           /* what each move in the frame is to the user */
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
