#include "platform/child.h"

#include "platform/interrupt.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <spawn.h>
#include <stdio.h>
#include <string.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

static double now(void) {
    struct timespec time;
    clock_gettime(CLOCK_MONOTONIC, &time);
    return (double)time.tv_sec + (double)time.tv_nsec * 1e-9;
}

/* In a process group of its own, so that whatever it starts can be ended with it. */
static int spawn(const char *command, int input, int output, pid_t *child) {
    posix_spawn_file_actions_t files;
    posix_spawnattr_t attributes;
    posix_spawn_file_actions_init(&files);
    posix_spawn_file_actions_adddup2(&files, input, STDIN_FILENO);
    posix_spawn_file_actions_adddup2(&files, output, STDOUT_FILENO);
    posix_spawnattr_init(&attributes);
    posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETPGROUP);
    int failure = posix_spawn(child, "/bin/sh", &files, &attributes,
                              (char *[]){"sh", "-c", (char *)command, NULL}, environ);
    posix_spawn_file_actions_destroy(&files);
    posix_spawnattr_destroy(&attributes);
    return failure;
}

/* Leaves the child unreaped, so that its group's number cannot be given to another. */
static bool has_ended(pid_t child) {
    siginfo_t info = {0};
    return waitid(P_PID, (id_t)child, &info, WEXITED | WNOHANG | WNOWAIT) != 0 || info.si_pid;
}

static void collect(pid_t child, int output, double seconds, child_run *run) {
    size_t size = 0;
    struct pollfd readable = {.fd = output, .events = POLLIN};
    for (double end = now() + seconds; !run->failure[0] && !interrupted();) {
        bool ended = has_ended(child);
        if (poll(&readable, 1, ended ? 0 : 1) > 0) {
            ssize_t got = read(output, run->output + size, sizeof run->output - 1 - size);
            size += got > 0 ? (size_t)got : 0;
            readable.fd = got > 0 ? output : -1;
        } else if (ended) {
            break;
        }
        if (size == sizeof run->output - 1)
            snprintf(run->failure, sizeof run->failure, "it printed far too much");
        else if (!ended && now() > end)
            snprintf(run->failure, sizeof run->failure, "it took more than %g s", seconds);
    }
    run->output[size] = '\0';
    if (!run->failure[0] && strlen(run->output) < size)
        snprintf(run->failure, sizeof run->failure, "it printed a NUL byte");
}

static void reap(pid_t child, child_run *run) {
    int status = 0;
    kill(-child, SIGKILL);
    waitpid(child, &status, 0);
    int code = WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status);
    if (run->failure[0] || !code)
        return;
    run->not_run = code == 126 || code == 127;
    if (code > 128 && code < 128 + SIGSYS)
        snprintf(run->failure, sizeof run->failure, "it crashed: %s", strsignal(code - 128));
    else
        snprintf(run->failure, sizeof run->failure, "it exited with status %d", code);
}

exit_status run_child(const char *command, const char *input, double seconds, child_run *run) {
    int in[2] = {-1, -1}, out[2] = {-1, -1}, failure = 0;
    pid_t child = 0;
    run->failure[0] = '\0';
    run->not_run = false;
    if (pipe2(in, O_CLOEXEC) || pipe2(out, O_CLOEXEC) || write(in[1], input, strlen(input)) < 0)
        failure = errno;
    close(in[1]);
    failure = failure ? failure : spawn(command, in[0], out[1], &child);
    close(in[0]);
    close(out[1]);
    if (child > 0 && !failure) {
        collect(child, out[0], seconds, run);
        reap(child, run);
    }
    close(out[0]);
    return failure ? complain(EXIT_SYSTEM, "cannot run the command: %s", strerror(failure))
                   : EXIT_DONE;
}
