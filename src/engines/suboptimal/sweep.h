/* Sorts a large shuffled board coarsely, many tiles at once. The blank crosses the open rectangle
 * again and again, by the path that most reduces the tiles' squared distances from home for its
 * length. A crossing never turns back, so each tile moves once and the best path can be found
 * exactly, line by line. */
#ifndef JG_SUBOPTIMAL_SWEEP_H
#define JG_SUBOPTIMAL_SWEEP_H

#include "engines/suboptimal/partial_solution.h"

/* Starts out zeroed. */
typedef struct {
    buffer storage;
    int16_t (*ways)[2]; /* by cell: its tile's rows and columns to go */
    uint8_t *arrivals;  /* by line and place: the move that the best path comes by */
    int crossings;
    double squared;     /* the sum of squared distances */
    double gain, moves; /* of recent crossings */
} sweeper;

outcome jg_sweep_begin(sweeper *self, const partial_solution *board, budget *memory);

/* One crossing. DONE when more would not pay. */
outcome jg_sweep(sweeper *self, partial_solution *board, budget *memory);

#endif
