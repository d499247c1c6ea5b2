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
    return how->step(running->state, task);
}

outcome jg_search_step_until(search *running, const method *how, job *task, double deadline) {
    time_slice *slice = &task->context->slice;
    double slice_ends = slice->deadline;
    slice->deadline = deadline < slice_ends ? deadline : slice_ends;
    outcome stepped = jg_search_step(running, how, task);
    slice->deadline = slice_ends;
    return stepped;
}

void jg_search_end(search *running, job *task) {
    if (!running->state)
        return;
    running->how->release(running->state, task);
    free(running->state);
    *running = (search){0};
}
