/* The classic admissible heuristics, for any shape and goal: Hamming, Euclidean and Manhattan
 * distance, and linear conflicts. None of them counts the blank. */
#ifndef JG_BOARD_HEURISTICS_H
#define JG_BOARD_HEURISTICS_H

#include "board/board.h"
#include "os/budget.h"

#include <stdlib.h>

typedef struct {
    uint8_t at[2]; /* row, then column */
} place;

typedef struct {
    jg_heuristic kind;
    int sides[2];
    const place *homes;  /* by tile */
    const place *places; /* by cell */
    buffer storage;
} estimator;

outcome jg_estimator_new(estimator *self, const jg_board *goal, jg_heuristic kind, budget *memory);

/* This and estimate_change are for the kinds whose values are whole numbers. */
int jg_estimate(const estimator *self, const uint16_t *tiles);

/* A tile's straight-line distance from `cell` to its home. It is written as k * sqrt(m) with the
 * least m, and only that root is rounded, down to a multiple of 2^-26. So sums are exact, and those
 * that are equal in theory, such as sqrt(8) and 2 * sqrt(2), are equal here and tie. */
double jg_euclidean_distance(const estimator *self, int tile, int cell);

/* For any kind but TABLES. */
double jg_classic_estimate(const estimator *self, const jg_board *board);

/* The extra moves needed by the tiles that stand in their home line, given where in it each
 * belongs, in the order that they stand. */
int jg_line_conflicts(const uint8_t *places, int count);

/* The moves that `tile`, put at `spot` in its home row (axis 0) or column (axis 1), adds to that
 * line's conflicts. Whatever `tiles` has at `spot` is ignored. */
int jg_conflicts_added(const estimator *self, const uint16_t *tiles, int axis, int tile,
                       place spot);

/* How the estimate changes when the tile at `from` slides into the blank at `to`, the blank making
 * `move`. */
static inline int estimate_change(const estimator *self, const uint16_t *tiles, int from, int to,
                                  int move) {
    int tile = tiles[from], axis = move >> 1;
    place home = self->homes[tile], left = self->places[from], entered = self->places[to];
    int before = abs(left.at[axis] - home.at[axis]), after = abs(entered.at[axis] - home.at[axis]);
    if (self->kind == JG_HEURISTIC_HAMMING)
        return left.at[!axis] == home.at[!axis] ? !before - !after : 0;
    if (self->kind == JG_HEURISTIC_MANHATTAN || (before && after))
        return after - before;
    /* The order in the line that it moves along stays; only the line it leaves or enters counts. */
    return before ? jg_conflicts_added(self, tiles, axis, tile, entered) - 1
                  : 1 - jg_conflicts_added(self, tiles, axis, tile, left);
}

/* The least length from `bound` up that a solution can have: each move takes the blank to the other
 * colour of a chessboard, which fixes the length's parity. */
int jg_round_to_parity(const jg_board *start, const jg_board *goal, int bound);

#endif
