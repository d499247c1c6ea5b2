/* Ctrl-C, and the signals like it. The first asks the command to finish: the solver is cancelled,
 * every loop checks interrupted(), and the best answer so far is written. The second ends the
 * process at once. */
#ifndef CLI_PLATFORM_INTERRUPT_H
#define CLI_PLATFORM_INTERRUPT_H

#include <jiugong.h>

bool interrupted(void);

/* Whether that was long enough ago for output that has no end in sight to be cut short. */
bool grace_is_over(void);

/* From now on an interruption cancels `solver`, which may be NULL. */
void cancel_on_interrupt(jg_solver *solver);

/* While this is set, it ends the process instead: for a long call that has no partial result. */
void exit_on_interrupt(bool wanted);

/* Tells a slow reader of standard output from one that has stopped. Call it after each write. */
void note_output_progress(void);

/* Unless NULL, it is called during each wait for input, and now and then by interrupted(). */
extern void (*listen_for_interrupts)(void);

/* ---- For each system's handlers ---- */

enum {
    TICK_MS = 500
};

/* True for the first. The handler then calls note_tick every TICK_MS. */
bool note_interruption(void);
void note_tick(void);

/* Whether anything was written since the last call. */
bool take_output_progress(void);

#endif
