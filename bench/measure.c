#include "bench.h"

#include <fcntl.h>
#include <spawn.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

void give_up(const char *what) {
    fprintf(stderr, "bench: failed: %s\n", what);
    exit(1);
}

double now(void) {
    struct timespec time;
    clock_gettime(CLOCK_MONOTONIC, &time);
    return (double)time.tv_sec + (double)time.tv_nsec * 1e-9;
}

static int compare(const void *a, const void *b) {
    return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

double median(double *values, size_t count) {
    qsort(values, count, sizeof *values, compare);
    return (values[count / 2] + values[(count - 1) / 2]) / 2;
}

cost run_to_status(const char *const *arguments, const char *input_path, int expected) {
    int input = open(input_path ? input_path : "/dev/null", O_RDONLY | O_CLOEXEC);
    int output = open(SCRATCH "/output", O_WRONLY | O_CREAT | O_TRUNC | O_CLOEXEC, 0644);
    require(input >= 0 && output >= 0, "opening a scratch file");
    posix_spawn_file_actions_t files;
    posix_spawn_file_actions_init(&files);
    posix_spawn_file_actions_adddup2(&files, input, STDIN_FILENO);
    posix_spawn_file_actions_adddup2(&files, output, STDOUT_FILENO);
    posix_spawn_file_actions_adddup2(&files, output, STDERR_FILENO);
    pid_t child;
    int status = -1;
    struct rusage usage = {0};
    double began = now();
    if (posix_spawnp(&child, arguments[0], &files, NULL, (char *const *)arguments, environ) == 0)
        wait4(child, &status, 0, &usage);
    cost spent = {now() - began, (double)usage.ru_maxrss / 1024};
    require(WIFEXITED(status) && WEXITSTATUS(status) == expected,
            "running a program; see " SCRATCH "/output");
    posix_spawn_file_actions_destroy(&files);
    close(input);
    close(output);
    return spent;
}

cost run_program(const char *const *arguments, const char *input_path) {
    return run_to_status(arguments, input_path, 0);
}

void scramble_to(const char *path, const char *size, const char *count) {
    const char *program = PROGRAM;
    run_program((const char *[]){program, "scramble", "--size", size, "--count", count, "--seed",
                                 "1", NULL},
                NULL);
    require(rename(SCRATCH "/output", path) == 0, "keeping the scrambles");
}
