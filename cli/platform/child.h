/* Runs contestants' programs, and measures them. Each supervisor runs one at a time. */
#ifndef CLI_PLATFORM_CHILD_H
#define CLI_PLATFORM_CHILD_H

#include "platform/status.h"

enum {
    MOST_SUPERVISORS = 32
};

typedef enum {
    CHILD_EXITED,    /* with `code` */
    CHILD_NOT_FOUND, /* the same, in the way that the shell does when it cannot run a command */
    CHILD_CRASHED,   /* describe_crash explains `code` */
    CHILD_OVER_CPU_TIME,
    CHILD_OVER_WALL_TIME,
    CHILD_OVER_MEMORY,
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

/* Beyond one of these, a run is stopped. Not every system can watch the memory. */
typedef struct {
    double cpu_seconds, wall_seconds, bytes;
} child_limits;

typedef struct {
    child_limits limits;
    bool is_busy;
    child_run *run; /* the latest run's result */
    struct supervision *system;
} supervisor;

/* Call it before the command holds anything large. */
exit_status start_supervisor(supervisor *self, child_limits limits);

/* `command` is for the shell. Its standard error is ours, unless it `is_quiet`. */
exit_status start_child(supervisor *self, const char *command, bool is_quiet, const char *input,
                        size_t size);

/* Waits until the run of one of the busy supervisors is over, and sets `*ended` to its index. */
exit_status await_child(supervisor *all, int count, int *ended);

/* Call it even if starting failed, and for the latest supervisor first. It ends any run. */
void stop_supervisor(supervisor *self);

bool is_program(const char *path);

/* The command that runs a file, whatever its name. The caller frees it; NULL if there is no memory.
 */
char *command_to_run(const char *path);

const char *describe_crash(int code);

#endif
