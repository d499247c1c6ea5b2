#include "search/subsearch.h"

outcome jg_subsearch_begin(subsearch *self, const job *parent, search_problem problem,
                           int upper_bound) {
    assert(!subsearch_is_running(self));
    job *task = &self->task;
    jg_job_reset(task);
    task->problem = problem;
    task->options = (settings){.heuristic = JG_HEURISTIC_LINEAR_CONFLICT,
                               .metric = parent->options.metric,
                               .tables = parent->options.tables,
                               .weight = 1,
                               .expand_order = USUAL_ORDER};
    task->limits.upper_bound = upper_bound;
    task->context = parent->context;
    task->memory = parent->memory;
    job_spend(task, SEARCH_SET_UP);
    return jg_job_compare_boards(task);
}

outcome jg_subsearch_step(subsearch *self, const method *how, job *parent) {
    job *task = &self->task;
    uint64_t before = task->stats.nodes;
    task->pause_at_nodes = fmin(task->limits.nodes, (double)before + nodes_until_pause(parent));
    outcome stepped = job_is_settled(task) ? DONE : jg_search_step(&self->running, how, task);
    job_add_counted_nodes(parent, task->stats.nodes - before);
    stepped = stepped == MORE && job_is_settled(task) ? DONE : stepped;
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
