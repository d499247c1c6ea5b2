/* One of the searches among which a plan shares out a job's time. */
#ifndef JG_PLAN_SUBTASK_H
#define JG_PLAN_SUBTASK_H

#include "search/method.h"

/* Starts out zeroed. */
typedef struct {
    search running;
    double seconds;
    bool over, short_of_memory;
} subtask;

/* Steps it until the slice ends or `deadline` comes. A subtask that reaches a limit is over, but
 * that is DONE to the plan, since the others go on. */
static inline outcome give_slice(subtask *self, const method *how, job *task, double deadline) {
    double began = jg_now();
    outcome sliced = jg_search_step_until(&self->running, how, task, deadline);
    self->seconds += jg_now() - began + 1e-9; /* never 0 once it has run, even by a coarse clock */
    if (sliced != MORE) {
        jg_search_end(&self->running, task);
        self->over = true;
    }
    self->short_of_memory = sliced == OVER_BUDGET;
    return is_fatal(sliced) ? sliced : DONE;
}

#endif
