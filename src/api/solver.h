/* The inside of a jg_solver, for the files of this folder. */
#ifndef JG_API_SOLVER_H
#define JG_API_SOLVER_H

#include "search/method.h"

/* The longest that any work runs before limits, cancellation and progress are seen to. */
#define SLICE_SECONDS 0.01

struct jg_solver {
    settings options;
    int threads; /* this process's share of the option's; 0 means one per core */
    jg_progress_fn report;
    void *user;
    atomic_bool cancelled;

    shared_state own; /* unused in a helper, whose context points at its master's */
    job_context context;
    jg_solver *helper; /* the first of a chain */

    /* The board in hand. */
    buffer start, goal;
    job task;
    const method *how; /* NULL if there is nothing left to do for it */
    search running;
    jg_result result; /* the job's; refresh it after changing the job outside a slice */
};

/* A solver with the same options and shared state, but without exclusive access to that. NULL if
 * there is no memory. */
jg_solver *jg_solver_helper(jg_solver *solver, int number);

/* As jg_solver_step, but a search that has ended stays in place until jg_solver_drop_board, so that
 * its unfinished work can be saved. */
jg_code jg_solver_advance(jg_solver *solver, double seconds, jg_error *error);

void jg_solver_drop_board(jg_solver *solver);

/* Drops the board in hand, and makes copies of these the job's problem. */
jg_code jg_solver_set_boards(jg_solver *solver, const jg_board *start, const jg_board *goal,
                             jg_error *error);

/* Gives the job a solution from outside, such as a player's or a checkpoint's. */
jg_code jg_solver_offer(jg_solver *solver, const char *moves, size_t steps, jg_error *error);

/* Tells `solver`'s progress function how `worker`, itself or a helper, is doing. */
void jg_solver_report(const jg_solver *solver, const jg_solver *worker, jg_event event,
                      const char *message);

/* Runs work other than solving a board, such as a census, to its end. `work` is stepped as a method
 * is, with progress and cancellation. A limit or a cancellation is JG_ERROR_STOPPED. */
typedef outcome (*step_fn)(void *state, job *task);
jg_code jg_solver_run(jg_solver *solver, step_fn work, void *state, double time_limit,
                      jg_error *error);

#endif
