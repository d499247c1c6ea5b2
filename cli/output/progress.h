/* Notes from the solver, and the wording of the progress line. */
#ifndef CLI_OUTPUT_PROGRESS_H
#define CLI_OUTPUT_PROGRESS_H

#include <jiugong.h>

/* A jg_progress_fn. It also flushes standard output, so that earlier answers do not wait for a long
 * search. */
void show_progress(void *user, const jg_progress *progress);

#endif
