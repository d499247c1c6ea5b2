/* What happens only with a person at the keyboard: colour, the progress line, and Ctrl-C. */
#ifndef CLI_PLATFORM_TERMINAL_H
#define CLI_PLATFORM_TERMINAL_H

#include <jiugong.h>

typedef enum {
    PLAIN = 0,
    RED = 31,
    GREEN = 32,
    YELLOW = 33
} colour;

/* Sets the colour of standard output, if that is a terminal and NO_COLOR is not set. */
void use_colour(colour chosen);

/* A jg_progress_fn. It also flushes standard output, since the search is proving long. */
void show_progress(void *user, const jg_progress *progress);
void clear_progress(void);

/* From now on SIGINT and SIGTERM cancel `solver`, which may be NULL. */
void cancel_on_interrupt(jg_solver *solver);
bool interrupted(void);

#endif
