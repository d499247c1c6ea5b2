/* Adam, on real numbers from which the network's integers are rounded. The games are played with
 * the integers, so training makes up for the rounding. */
#ifndef FIT_OPTIMISER_H
#define FIT_OPTIMISER_H

#include "gradient.h"

enum {
    EMBEDDING_WEIGHTS = WINDOW_CELLS * CODES * CHANNELS,
    SETS = SHAPE_CLASSES * PHASES, /* of phase_weights */

    /* A set's weight is the sum of five parameters, so that rare cases learn from common ones. One
     * is its own. It shares the others: with neighbouring phases, with the same phase of the other
     * shapes, with all sets, and with all sets' other rings too. */
    PHASES_PER_GROUP = 4,
    GROUP_ROWS = SETS,
    PHASE_ROWS = GROUP_ROWS + SETS / PHASES_PER_GROUP,
    SHARED_ROW = PHASE_ROWS + PHASES,
    RINGLESS_ROW,
    PARAMETER_ROWS
};

typedef struct {
    float value, slope, mean, power;
} parameter;

typedef struct {
    parameter embeddings[EMBEDDING_WEIGHTS], rows[PARAMETER_ROWS][PHASE_WEIGHTS];
    int steps;
    network rounded;
} optimiser;

/* `self` is zeroed. The network starts as little more than the squared distances. */
void begin_optimiser(optimiser *self, uint64_t seed);

void add_slopes(optimiser *self, const gradient *slopes);

/* Takes one step, at that share of the full learning rate. */
void descend(optimiser *self, float pace);

#endif
