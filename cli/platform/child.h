/* Runs a contestant's program, and measures it.
 *
 * A supervisor process does that for the command. A process's peak memory counts that of the one
 * it was forked from, so the supervisor is forked before the command holds anything large. It also
 * outlives a command that is killed, and then ends the program. */
#ifndef CLI_PLATFORM_CHILD_H
#define CLI_PLATFORM_CHILD_H

#include "platform/status.h"

#include <stdio.h>
#include <sys/types.h>

typedef enum {
    CHILD_EXITED,  /* with `code` */
    CHILD_CRASHED, /* of the signal `code` */
    CHILD_OVER_CPU_TIME,
    CHILD_OVER_WALL_TIME,
    CHILD_PRINTED_TOO_MUCH,
    CHILD_NOT_STARTED /* for the errno `code` */
} child_ending;

/* Of the shell and every process that is waited for: their total time, and the largest's memory. */
typedef struct {
    child_ending ending;
    int code;
    double cpu_seconds, peak_bytes;
    size_t size;
    char output[16 << 20];
} child_run;

/* The caller sets the first four. */
typedef struct {
    const char *command; /* for the shell; its standard error is ours */
    double cpu_seconds, wall_seconds;
    bool is_quiet;  /* discard its standard error, from the next run on */
    child_run *run; /* the latest run's result, in memory that the two processes share */
    FILE *input;
    int channel;
    pid_t process;
} supervisor;

exit_status start_supervisor(supervisor *self);
exit_status run_child(supervisor *self, const char *input, size_t size);

/* Call it even if starting failed. */
void stop_supervisor(supervisor *self);

#endif
