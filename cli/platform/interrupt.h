/* Ctrl-C and SIGTERM. */
#ifndef CLI_PLATFORM_INTERRUPT_H
#define CLI_PLATFORM_INTERRUPT_H

#include <jiugong.h>

/* From now on these signals cancel `solver`, which may be NULL. */
void cancel_on_interrupt(jg_solver *solver);
bool interrupted(void);

#endif
