/* Which exact search suits a board. */
#ifndef JG_PLAN_PROOF_METHOD_H
#define JG_PLAN_PROOF_METHOD_H

#include "search/method.h"

/* Up to these sizes a proof is quick, so `auto` finds one whether or not it is asked to. */
enum {
    ALWAYS_PROVEN_CELLS = 16,
    ALWAYS_PROVEN_MULTI_CELLS = 12
};

/* The fastest way to a shortest solution of the job's board, in its metric. */
const method *jg_proof_method(const job *task);

#endif
