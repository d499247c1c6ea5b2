/* What a solver provides to its searches. */
#ifndef JG_SEARCH_CONTEXT_H
#define JG_SEARCH_CONTEXT_H

#include "os/slice.h"
#include "search/shared_state.h"

/* One for each solver, helpers included. A job and its sub-searches use the same one. */
typedef struct {
    shared_state *shared;
    time_slice slice;
    double elapsed;        /* counted work (work.h) on this board, divided by the threads at it */
    double turn_ends;      /* the `elapsed` at which to pause */
    double credited_ahead; /* to a ledger, for work that this board is forecast to need */
    uint32_t thread;       /* differs among the contexts that can be at work at once */

    /* Only a job that has exclusive access may change `shared`. One that needs to, and lacks it,
     * returns ask_for_exclusive_access; it is then stepped while the others wait. */
    bool exclusive, wants_exclusive;

    /* For the progress report after this slice. */
    jg_event activity;
    double seconds_left; /* in this iteration; negative if unknown */

    /* Scratch space, kept because allocating it would cost more than an easy search does. */
    buffer scratch, replay_board;
} job_context;

static inline outcome ask_for_exclusive_access(job_context *context) {
    context->wants_exclusive = true;
    return MORE;
}

#endif
