/* The inside of a jg_solver, for this folder, judge/ and checkpoint/. */
#ifndef JG_API_SOLVER_H
#define JG_API_SOLVER_H

#include "api/problem.h"
#include "base/error.h"
#include "board/heuristics.h"
#include "search/method.h"

/* Between reports of progress. It is also the longest that threads or table builders run at once.
 */
#define SLICE_SECONDS 0.01

struct jg_solver {
    settings options;
    /* The options that concern `own` wait for the next board, when they are applied. */
    bool options_changed;
    int threads; /* this process's share of the option's; 0 means one per core */
    double slice_seconds,
        longest_turn; /* a test sets 0 to get a report or a pause at every chance */
    char cache_folder[PATH_SIZE];

    jg_progress_fn report;
    void *user;
    bool told_of_time; /* for the board in hand */

    /* A cancellation stays set until the work that it meets has ended, so that every stage of that
     * work sees it. The work is the outermost public call, or a board that the caller is stepping.
     */
    atomic_bool cancelled;
    int calls; /* between jg_solver_enter and jg_solver_leave */
    bool stepping;

    shared_state own; /* unused in a helper, whose context points at its master's */
    job_context context;
    jg_solver *helper; /* the first of a chain */

    /* For jg_solver_estimate, whose calls mostly have the goal of the last. */
    estimator classic;
    buffer estimated_goal;
    budget unlimited; /* for that estimator, which is small */

    /* The board in hand. */
    posed_problem posed;
    job task;
    const method *how; /* NULL if there is nothing left to do for it */
    search running;
    jg_result result; /* the job's; refresh it after changing the job outside a slice */
};

/* A solver whose options are still to be set. It shares the state of `masters`, unless that is
 * NULL. */
jg_solver *jg_solver_allocate(shared_state *masters);

/* Has the option applied before the next board, if it is one of those that concern `own`. */
void jg_solver_note_change(jg_solver *solver, jg_option option);

/* As jg_solver_set_named, where `name` is only for a message. */
jg_code jg_settings_parse(settings *options, jg_option option, const char *name, const char *text,
                          jg_error *error);

/* These bracket a public call that does work. The second returns `code`. */
void jg_solver_enter(jg_solver *solver);
jg_code jg_solver_leave(jg_solver *solver, jg_code code);

/* A solver with the same options and shared state, but without exclusive access to that. NULL if
 * there is no memory. */
jg_solver *jg_solver_helper(jg_solver *solver, int number);

/* As jg_solver_step, but a search that has ended stays in place until jg_solver_drop_board, so that
 * its unfinished work can be saved. */
jg_code jg_solver_advance(jg_solver *solver, double seconds, jg_error *error);

void jg_solver_drop_board(jg_solver *solver);

/* Drops the board in hand and its result, and applies any options that were waiting. */
void jg_solver_clear(jg_solver *solver);

/* These clear the solver, and make the boards the job's problem. The second takes ordinary ones. */
jg_code jg_solver_pose(jg_solver *solver, const jg_board *start, const jg_board *goal,
                       jg_error *error);
jg_code jg_solver_set_boards(jg_solver *solver, const jg_board *start, const jg_board *goal,
                             jg_error *error);

/* For a public function that returns a pointer: `return null_after(jg_fail(...))`. */
static inline void *null_after(jg_code failure) {
    (void)failure;
    return NULL;
}

/* Tells `solver`'s progress function how `worker`, itself or a helper, is doing. */
void jg_solver_report(const jg_solver *solver, const jg_solver *worker, jg_event event,
                      const char *message);

/* Runs work other than solving a board, such as a census, to its end. `work` is stepped as a method
 * is, with progress and cancellation. A limit or a cancellation is JG_ERROR_STOPPED. */
typedef outcome (*step_fn)(void *state, job *task);
jg_code jg_solver_run(jg_solver *solver, step_fn work, void *state, double seconds, double nodes,
                      jg_error *error);

#endif
