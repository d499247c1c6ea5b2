/* The constructive answer: long, but sure and quick. */
#include "engines/suboptimal/partial_solution.h"
#include "search/job.h"

static outcome begin(void *state, job *task) {
    TRY(jg_partial_begin(state, task->start, task->goal, task->memory));
    jg_partial_trim(state);
    return DONE;
}

static outcome step(void *state, job *task) {
    partial_solution *board = state;
    outcome closed;
    do
        closed = jg_close_line(board, task->memory);
    while (closed == MORE && !job_must_pause(task));
    task->result.nodes += closed == DONE ? board->length : 0;
    return closed == DONE ? jg_job_offer(task, board->moves.data, board->length, false) : closed;
}

static void release(void *state, job *task) {
    jg_partial_free(state, task->memory);
}

const method jg_method_constructive = {sizeof(partial_solution), begin, step, release};
