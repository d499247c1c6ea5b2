/* Runs a contestant's program. */
#ifndef CLI_PLATFORM_CHILD_H
#define CLI_PLATFORM_CHILD_H

#include "platform/status.h"

typedef struct {
    char output[1 << 16];
    char failure[96]; /* empty if it ended in time with status 0 */
    bool not_run;     /* the shell could not find or start it */
} child_run;

/* Gives `input`, which must fit a pipe, to a shell command. Its standard error is ours. */
exit_status run_child(const char *command, const char *input, double seconds, child_run *run);

#endif
