#include "search/method.h"

outcome jg_search_step(search *running, const method *how, job *task) {
    if (!running->state) {
        *running = (search){how, calloc(1, how->state_size)};
        if (!running->state)
            return NO_MEMORY;
        if (how->begin)
            TRY(how->begin(running->state, task));
    }
    assert(running->how == how);
    job_count_nodes(task);
    work_meter outer = task->meter;
    outcome stepped = how->step(running->state, task);
    job_count_nodes(task);
    task->meter = outer;
    return stepped;
}

void jg_search_end(search *running, job *task) {
    if (!running->state)
        return;
    running->how->release(running->state, task);
    free(running->state);
    *running = (search){0};
}
