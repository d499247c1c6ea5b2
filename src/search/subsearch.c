#include "search/subsearch.h"

#include <math.h>

outcome jg_subsearch_begin(subsearch *self, const job *parent, search_problem problem,
                           int upper_bound) {
    assert(!subsearch_is_running(self));
    job *task = &self->task;
    jg_job_reset(task);
    task->problem = problem;
    task->options = (settings){.heuristic = JG_HEURISTIC_LINEAR_CONFLICT,
                               .metric = parent->options.metric,
                               .weight = 1,
                               .expand_order = USUAL_ORDER};
    task->limits = (search_limits){.seconds = INFINITY, .upper_bound = upper_bound};
    task->context = parent->context;
    task->memory = parent->memory;
    return jg_job_compare_boards(task);
}

outcome jg_subsearch_step(subsearch *self, const method *how, job *parent, double deadline) {
    uint64_t before = self->task.stats.nodes;
    outcome stepped = job_is_settled(&self->task)
                          ? DONE
                          : jg_search_step_until(&self->running, how, &self->task, deadline);
    parent->stats.nodes += self->task.stats.nodes - before;
    if (stepped != MORE)
        jg_subsearch_stop(self);
    return stepped;
}

void jg_subsearch_stop(subsearch *self) {
    jg_search_end(&self->running, &self->task);
}

void jg_subsearch_free(subsearch *self) {
    jg_subsearch_stop(self);
    jg_job_free(&self->task);
}
