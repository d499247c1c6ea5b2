/* Runs a contestant's program, and measures it. */
#ifndef CLI_PLATFORM_CHILD_H
#define CLI_PLATFORM_CHILD_H

#include "platform/status.h"

typedef enum {
    CHILD_EXITED,    /* with `code` */
    CHILD_NOT_FOUND, /* the same, in the way that the shell does when it cannot run a command */
    CHILD_CRASHED,   /* describe_crash explains `code` */
    CHILD_OVER_CPU_TIME,
    CHILD_OVER_WALL_TIME,
    CHILD_PRINTED_TOO_MUCH,
    CHILD_NOT_STARTED /* for the errno `code` */
} child_ending;

/* Of the shell and the processes that it starts: their total time, and the largest's memory. */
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
    child_run *run; /* the latest run's result */
    struct supervision *system;
} supervisor;

/* Call it before the command holds anything large. */
exit_status start_supervisor(supervisor *self);
exit_status run_child(supervisor *self, const char *input, size_t size);

/* Call it even if starting failed. */
void stop_supervisor(supervisor *self);

const char *describe_crash(int code);

#endif
