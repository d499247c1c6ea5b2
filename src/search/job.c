#include "search/job.h"

#include <stdlib.h>
#include <string.h>

outcome jg_search_step(search *running, const method *how, job *task) {
    if (!running->state) {
        *running = (search){how, calloc(1, how->state_size)};
        if (!running->state)
            return NO_MEMORY;
        if (how->begin)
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

outcome jg_job_offer(job *task, const char *moves, size_t length, bool backward) {
    static const char undoing[128] = {['u'] = 'd', ['d'] = 'u', ['l'] = 'r', ['r'] = 'l'};
    size_t count = count_moves(moves, length, task->options.metric);
    if (task->result.length >= 0 && count >= (size_t)task->result.length)
        return DONE;
    char *answer = jg_job_answer(task, (int)length);
    if (!answer)
        return NO_MEMORY;
    task->result.length = (int)count;
    if (!backward)
        memcpy(answer, moves, length);
    for (size_t i = 0; backward && i < length; i++)
        answer[i] = undoing[(uint8_t)moves[length - 1 - i]];
    return DONE;
}
