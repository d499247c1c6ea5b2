/* Sorts a large shuffled board coarsely, many tiles at once. The blank crosses the open rectangle
 * again and again, by the path that most reduces the tiles' squared distances from home, less a
 * toll for each move of the metric. A crossing never turns back, so each tile moves once and the
 * best path can be found exactly, line by line. It also can't be trapped, as a beam can. */
#ifndef JG_SUBOPTIMAL_SWEEP_H
#define JG_SUBOPTIMAL_SWEEP_H

#include "engines/suboptimal/partial_solution.h"

#include <math.h>

/* Starts out zeroed. */
typedef struct {
    buffer storage;
    int16_t (*ways)[2]; /* by cell: its tile's rows and columns to go */
    uint8_t *arrivals;  /* by line and place: how the best paths come there */
    bool is_multi;
    int crossings;
    double cells;       /* of the open rectangle */
    int distance;       /* Manhattan */
    double squared;     /* the sum of squared distances */
    double gain, moves; /* of recent crossings */
} sweeper;

/* The root mean square of the tiles' distances. */
static inline double typical_distance(const sweeper *self) {
    return sqrt(self->squared / self->cells);
}

outcome jg_sweep_begin(sweeper *self, const partial_solution *board, bool is_multi, budget *memory);

/* One crossing. DONE when more would not pay. The toll is `thrift` times what recent moves gained:
 * near 1 gives the fewest moves, and less gives fewer crossings. */
outcome jg_sweep(sweeper *self, partial_solution *board, double thrift, budget *memory);

#endif
