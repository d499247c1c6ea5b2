/* The beam search's evaluation function; lower is better. A tile's "way home" is the rows and
 * columns from its cell to its home. The score is a sum of fitted weights for each tile's way home,
 * and for each pair of nearby tiles' ways home. So it knows that tiles which travel together are
 * cheap, and tiles which must pass each other are expensive. Nothing in it depends on the board's
 * size or orientation. tools/fit.c fits the weights. */
#ifndef JG_SUBOPTIMAL_EVALUATION_H
#define JG_SUBOPTIMAL_EVALUATION_H

#include "engines/suboptimal/partial_solution.h"

enum {
    /* A tile's code is its way home, with each coordinate clamped to this. */
    CODE_REACH = 3,
    CODE_SIDE = 2 * CODE_REACH + 1,
    BLANK_CODE = CODE_SIDE * CODE_SIDE,
    WALL_CODE,
    CODES,
    NEARBY =
        16, /* the offsets at which tiles form pairs; the second half are the first half negated */

    PHASES = 4, /* sets of weights, from nearly solved to well shuffled */
    PAIR_WEIGHTS = 2784,
    FARTHEST = 7, /* beyond this, only the squared distance tells ways home apart */
    BLANK_DISTANCES = 16,
    DISTANCES = 5,
    RINGS = 8,
    WAY_WEIGHTS = PAIR_WEIGHTS, /* where each kind of weight begins */
    HOME_RING_WEIGHTS = WAY_WEIGHTS + (FARTHEST + 1) * (FARTHEST + 1),
    CELL_RING_WEIGHTS = HOME_RING_WEIGHTS + RINGS * DISTANCES,
    EDGE_WEIGHTS = CELL_RING_WEIGHTS + RINGS * DISTANCES,
    BLANK_WEIGHTS = EDGE_WEIGHTS + 3 * DISTANCES,
    WEIGHTS = BLANK_WEIGHTS + BLANK_DISTANCES,
    TILE_FEATURES = 4,
    SQUARE_WEIGHT = 4 /* of the squared distance, which the fitted weights only correct */
};

extern const int8_t jg_nearby[NEARBY][2];
extern const int16_t jg_fitted_weights[PHASES][WEIGHTS];

/* Pairs that are mirror images or rotations of each other share a weight. */
typedef uint16_t pair_numbers[CODES][NEARBY][CODES];

typedef struct {
    const int16_t (*weights)[WEIGHTS];
    /* The blank's pairs are only in its own row, as they are summed afresh after each move. */
    int8_t pairs[PHASES][CODES][NEARBY][CODES];
} evaluation;

/* One tile on one cell. */
typedef struct {
    int code, distance, squared;
    int feature_count, features[TILE_FEATURES];
} tile_features;

void jg_number_pairs(pair_numbers numbers);

/* `scratch` is overwritten. */
void jg_evaluation_prepare(evaluation *self, const int16_t (*weights)[WEIGHTS],
                           pair_numbers scratch);

tile_features jg_tile_features(const partial_solution *board, int tile, int cell);

int jg_phase_of(int distance, int cells);

#endif
