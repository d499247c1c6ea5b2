#ifndef JG_PLAN_PLANNER_H
#define JG_PLAN_PLANNER_H

#include "search/job.h"

enum {
    ALWAYS_PROVEN_CELLS = 16,
    ALWAYS_PROVEN_MULTI_CELLS = 12
};

/* The best way to a proof. */
const method *jg_proof_method(const job *task);

/* Settles what the job's options leave open, and picks its method. NULL if they do not suit the
 * board. */
const method *jg_plan(job *task, jg_error *error);

/* Whether such boards go faster a thread each than one after another with all the threads. */
bool jg_worth_sharing(const settings *options, const jg_board *start);

#endif
