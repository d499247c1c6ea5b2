#ifndef JG_API_SOLVER_H
#define JG_API_SOLVER_H

#include "engines/prover/pdb_idastar.h"
#include "engines/small/census.h"

#define SLICE_SECONDS 0.01

struct jg_solver {
    settings options;
    resources own, *shared; /* a helper's are its master's */
    jg_solver *helper;      /* the first of a chain */
    jg_progress_fn report;
    void *user;
    atomic_bool cancelled;

    jg_board *start, *goal, *replayed;
    int board_capacity; /* cells that those have room for */
    job task;
    const method *how; /* NULL unless a board is in hand */
    search running;

    /* What checks and scrambles keep between calls. */
    jg_grade grade;
    jg_error illegality;
    jg_board *reached;
    char *graded_moves;
    census *kept_census;

    /* For loans. */
    buffer message;
    pdb_idastar borrowed;
    buffer borrowed_guide;
    uint32_t borrowed_search;

    /* As set, before the host's shares divide them. */
    int host_threads, host_shares;
    size_t host_memory;
};

/* A solver with the same options and tables, whose job is not alone. NULL if there is no memory. */
jg_solver *jg_solver_helper(jg_solver *solver, int number);

/* jg_solver_step, except that a search that has ended is left to be looked at and dropped. */
jg_code jg_solver_advance(jg_solver *solver, double seconds, jg_error *error);

void jg_solver_drop_board(jg_solver *solver);
void jg_solver_drop_census(jg_solver *solver);

/* Drops the board in hand, and copies these into the job. */
jg_code jg_solver_set_boards(jg_solver *solver, const jg_board *start, const jg_board *goal,
                             jg_error *error);

void jg_solver_report(const jg_solver *solver, const job *task, jg_event event,
                      const char *message);

/* Runs work other than a board to its end, with progress and cancellation. A limit or a
 * cancellation is JG_ERROR_STOPPED. */
typedef outcome (*step_fn)(void *state, job *task);
jg_code jg_solver_run(jg_solver *solver, step_fn work, void *state, double time_limit,
                      jg_error *error);

#endif
