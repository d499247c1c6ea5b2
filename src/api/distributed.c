/* The public functions that share a proof between solvers, usually in different processes. */
#include "api/solver.h"
#include "base/error.h"
#include "engines/prover/proof_link.h"

#include <math.h>

jg_code jg_solver_lend(jg_solver *solver, const void **work, size_t *size, jg_error *error) {
    if (!solver || !work || !size)
        return jg_fail_null(error, "a solver, and places for the work and its size");
    return jg_remote_lend(&solver->task, work, size) == DONE ? JG_OK : jg_fail_memory(error);
}

jg_code jg_solver_collect(jg_solver *solver, const void *reply, size_t size, jg_error *error) {
    if (!solver || !reply)
        return jg_fail_null(error, "a solver and a reply");
    jg_code code = jg_remote_collect(&solver->task, reply, size, error);
    solver->result.nodes = solver->task.stats.nodes;
    return code;
}

/* Setting the boards drops the tree of earlier work, so it is done only if they differ. */
static jg_code take_boards(jg_solver *solver, const void *work, size_t size, jg_error *error) {
    const search_problem *held = &solver->task.problem;
    jg_board *boards[2] = {NULL, NULL};
    jg_code code = jg_remote_read_boards(work, size, boards, error);
    if (!code &&
        (solver->how || solver->options_changed || !held->start ||
         !jg_board_equal(boards[0], held->start) || !jg_board_equal(boards[1], held->goal)))
        code = jg_solver_set_boards(solver, boards[0], boards[1], error);
    jg_board_free(boards[0]);
    jg_board_free(boards[1]);
    return code;
}

jg_code jg_solver_work(jg_solver *solver, const void *work, size_t size, const void **reply,
                       size_t *reply_size, jg_error *error) {
    if (!solver || !work || !reply || !reply_size)
        return jg_fail_null(error, "a solver, work, and places for the reply and its size");
    job *task = &solver->task;
    jg_solver_enter(solver);
    jg_code code = take_boards(solver, work, size, error);
    if (code)
        return jg_solver_leave(solver, code);
    code = jg_remote_begin(task, work, size, error);
    code =
        code ? code : jg_solver_run(solver, jg_remote_step, task->proof, INFINITY, INFINITY, error);
    const buffer *message = jg_remote_end(task, code == JG_OK);
    if (message) {
        *reply = message->data;
        *reply_size = message->size;
    }
    return jg_solver_leave(solver, code);
}
