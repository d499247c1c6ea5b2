#include "platform/interrupt.h"

#include <signal.h>
#include <stdatomic.h>

static volatile sig_atomic_t interrupts;
static jg_solver *_Atomic watched;

static void on_interrupt(int signal_number) {
    (void)signal_number;
    interrupts = 1;
    jg_solver *solver = watched;
    if (solver)
        jg_solver_cancel(solver);
}

void cancel_on_interrupt(jg_solver *solver) {
    watched = solver;
    if (!solver)
        return;
    /* Writes carry on after a signal, so that the best answer is printed whole. A wait for input
     * does not, since poll() is never restarted. */
    struct sigaction action = {.sa_handler = on_interrupt, .sa_flags = SA_RESTART};
    sigaction(SIGINT, &action, NULL);
    sigaction(SIGTERM, &action, NULL);
}

bool interrupted(void) {
    return interrupts;
}
