/* The loss and its gradient. Of some boards of one layer, one turned out to lead to the best board
 * much later. The loss is the cross-entropy of picking that one, by a softmax of their scores. */
#ifndef FIT_GRADIENT_H
#define FIT_GRADIENT_H

#include "engines/suboptimal/beam/grid.h"

enum {
    RIVALS = 7,
    LONGEST_SIDE = 64,
    MOST_CELLS = (LONGEST_SIDE + 4) * (LONGEST_SIDE + 2) + 2,
    UNITS = 512, /* of score, to one unit of log odds */
    PHASE_WEIGHTS = sizeof(phase_weights) / sizeof(int16_t)
};

/* The position of a member of phase_weights, as if that were an array. */
#define WEIGHT_AT(member) ((int)(offsetof(phase_weights, member) / sizeof(int16_t)))

/* Laid out as a network is. */
typedef struct {
    float embeddings[WINDOW_CELLS][CODES][CHANNELS];
    float phases[SHAPE_CLASSES][PHASES][PHASE_WEIGHTS];
} gradient;

typedef struct {
    grid_cell *cells;
    uint8_t blank[2];
    int32_t rank;
    int32_t drift; /* at its blank, as the beam had measured it */
} scored_board;

/* Adds to the gradient, and returns the loss. */
double add_gradient(gradient *sum, const grid *area, int phase, const scored_board *winner,
                    const scored_board rivals[RIVALS]);

#endif
