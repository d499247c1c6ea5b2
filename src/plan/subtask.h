/* One of the searches among which a plan shares out a job's turns. */
#ifndef JG_PLAN_SUBTASK_H
#define JG_PLAN_SUBTASK_H

#include "search/method.h"

/* Starts out zeroed. */
typedef struct {
    search running;
    double elapsed; /* its part of the context's */
    bool begun, over, short_of_memory;
} subtask;

/* A subtask that reaches a limit is over, but that is DONE to the plan, since the others go on. */
static inline outcome give_turn(subtask *self, const method *how, job *task) {
    double began = task->context->elapsed;
    outcome stepped = jg_search_step(&self->running, how, task);
    self->elapsed += task->context->elapsed - began;
    self->begun = true;
    if (stepped != MORE) {
        jg_search_end(&self->running, task);
        self->over = true;
    }
    self->short_of_memory = stepped == OVER_BUDGET;
    return is_fatal(stepped) ? stepped : DONE;
}

#endif
