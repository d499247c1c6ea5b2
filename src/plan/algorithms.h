/* The algorithms that a user can ask for. */
#ifndef JG_PLAN_ALGORITHMS_H
#define JG_PLAN_ALGORITHMS_H

#include "search/method.h"

typedef struct {
    jg_choice about;
    const method *how;       /* NULL if it depends on the board, as for `auto` */
    const method *on_tables; /* used instead with the heuristic `tables`; NULL if it takes none */
    unsigned options;        /* the algorithm-specific options that it accepts, as 1 << option */
    bool only_shortest;      /* it gives a shortest solution or none */
} algorithm_row;

/* NULL past the last. */
const algorithm_row *jg_algorithm_row(int algorithm);

/* The method that solves a job whose limits are set. */
const method *jg_algorithm_method(const job *task);

#endif
