/* The constructive method as an engine. Its solution is long, but quick and certain. */
#include "engines/suboptimal/line_by_line.h"
#include "search/method.h"

static outcome begin(void *state, job *task) {
    TRY(jg_partial_begin(state, task->problem.start, task->problem.goal, task->memory));
    jg_partial_trim(state);
    return DONE;
}

static outcome step(void *state, job *task) {
    partial_solution *board = state;
    outcome closed;
    job_set_node_cost(task, SOLUTION_MOVE);
    do {
        size_t before = board->length;
        closed = jg_close_line(board, task->memory);
        task->stats.nodes += board->length > before ? board->length - before : 0;
    } while (closed == MORE && !job_must_pause(task));
    return closed == DONE ? jg_job_offer_buffer(task, &board->moves, board->length) : closed;
}

static void release(void *state, job *task) {
    jg_partial_free(state, task->memory);
}

const method jg_method_constructive = {sizeof(partial_solution), begin, step, release};
