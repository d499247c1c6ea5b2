/* The algorithms that a user can ask for. */
#ifndef JG_PLAN_ALGORITHMS_H
#define JG_PLAN_ALGORITHMS_H

#include "search/method.h"

typedef struct {
    jg_choice about;
    const method *how; /* NULL if it depends on the board, as for `auto` */
    unsigned options;  /* the algorithm-specific options that it heeds, as 1 << option */
    bool tests_early;  /* its usual goal test */
} algorithm_row;

/* NULL past the last. */
const algorithm_row *jg_algorithm_row(int algorithm);

static inline bool heeds(const algorithm_row *algorithm, jg_option option) {
    return algorithm->options >> option & 1;
}

/* The method that solves a job whose options and limits are settled. */
const method *jg_algorithm_method(const job *task);

/* Steps that method, for a plan that needs the length before it can begin. Meanwhile the hint, if
 * one is wanted, is the first move of the best solution so far. */
outcome jg_prove_length(search *proof, job *task);

#endif
