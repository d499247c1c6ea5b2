/* Which exact search suits a board, and the distances that it can give. */
#ifndef JG_PLAN_PROOF_METHOD_H
#define JG_PLAN_PROOF_METHOD_H

#include "search/subsearch.h"

/* Up to these sizes a proof is quick, so `auto` finds one whether or not it is asked to. */
enum {
    ALWAYS_PROVEN_CELLS = 16,
    ALWAYS_PROVEN_MULTI_CELLS = 12
};

/* The same for a custom puzzle: whether it is small enough to be proven unasked. */
bool jg_custom_proof_is_quick(const job *task);

/* The fastest way to a shortest solution of the job's board, in its metric. */
const method *jg_proof_method(const job *task);

/* Asks the exact search how far another board is from the job's goal. Call it with the same board
 * until it is DONE. If the distance is at most `upper_bound`, `*distance` is then exact, and the
 * sub-search's answer has a shortest path; if not, it is above `upper_bound`. The board must be
 * able to reach the goal. `useless_step` is as in search_limits. */
outcome jg_query_distance(subsearch *query, job *task, const jg_board *board, int upper_bound,
                          char useless_step, int *distance);

#endif
