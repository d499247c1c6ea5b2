#include "search/job.h"

#include <stdlib.h>

outcome jg_search_step(search *running, const method *how, job *task) {
    if (!running->state) {
        *running = (search){how, calloc(1, how->state_size)};
        if (!running->state)
            return NO_MEMORY;
        TRY(how->begin(running->state, task));
    }
    return running->how->step(running->state, task);
}

void jg_search_end(search *running, job *task) {
    if (!running->state)
        return;
    running->how->release(running->state, task);
    free(running->state);
    *running = (search){0};
}

char *jg_job_answer(job *task, int length) {
    size_t size = (size_t)length + 1;
    if (size > task->moves_capacity) {
        char *moves = realloc(task->moves, size + 64);
        if (!moves)
            return NULL;
        task->moves = moves;
        task->moves_capacity = size + 64;
    }
    task->moves[length] = '\0';
    task->result.moves = task->moves;
    task->result.length = length;
    return task->moves;
}

char *jg_job_prove(job *task, int length) {
    job_raise_bound(task, length);
    return jg_job_answer(task, length);
}
