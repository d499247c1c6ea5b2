#include "platform/interrupt.h"

#include "platform/status.h"

#include <stdatomic.h>
#include <stdlib.h>

enum {
    CALLS_PER_LISTENING = 256
};

/* Handlers run on any thread that does not block them, and MPI and Windows have their own. */
static atomic_bool is_interrupted, has_ticked, was_written, exits;
static jg_solver *_Atomic watched;
static atomic_int cancelling; /* handlers that may be using `watched` */

void (*listen_for_interrupts)(void);

static void cancel_watched(void) {
    cancelling++;
    jg_solver_cancel(watched);
    cancelling--;
}

bool note_interruption(void) {
    if (atomic_exchange(&is_interrupted, true))
        return false;
    if (exits)
        _Exit(EXIT_INTERRUPTED);
    cancel_watched();
    return true;
}

void note_tick(void) {
    has_ticked = true;
    cancel_watched(); /* the first may have met a call that was just ending */
}

bool interrupted(void) {
    static unsigned calls;
    if (listen_for_interrupts && ++calls % CALLS_PER_LISTENING == 0)
        listen_for_interrupts();
    return is_interrupted;
}

bool grace_is_over(void) {
    return has_ticked;
}

void cancel_on_interrupt(jg_solver *solver) {
    watched = solver;
    while (cancelling) { /* the caller may be about to free the last one */
    }
    if (is_interrupted)
        jg_solver_cancel(solver);
}

void exit_on_interrupt(bool wanted) {
    exits = wanted;
    if (wanted && is_interrupted)
        _Exit(EXIT_INTERRUPTED);
}

void note_output_progress(void) {
    atomic_store_explicit(&was_written, true, memory_order_relaxed);
}

bool take_output_progress(void) {
    return atomic_exchange(&was_written, false);
}
