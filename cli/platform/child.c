#include "platform/child.h"

#include "platform/input_file.h"
#include "platform/interrupt.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/resource.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

/* ---- In the supervisor ---- */

static double now(void) {
    struct timespec time;
    clock_gettime(CLOCK_MONOTONIC, &time);
    return (double)time.tv_sec + (double)time.tv_nsec * 1e-9;
}

static double seconds_of(struct timeval time) {
    return (double)time.tv_sec + (double)time.tv_usec * 1e-6;
}

/* In a process group of its own, so that whatever it starts can be ended with it. The system's CPU
 * limit is in whole seconds, so it only stops a program that is well over ours. */
static _Noreturn void become_program(const supervisor *self, int output) {
    rlim_t seconds = self->cpu_seconds < INT32_MAX ? (rlim_t)(self->cpu_seconds + 1.1) : INT32_MAX;
    setpgid(0, 0);
    setrlimit(RLIMIT_CPU, &(struct rlimit){seconds, seconds + 1});
    setrlimit(RLIMIT_CORE, &(struct rlimit){0, 0});
    dup2(fileno(self->input), STDIN_FILENO);
    dup2(output, STDOUT_FILENO);
    if (fileno(self->input) > STDERR_FILENO)
        close(fileno(self->input));
    execl("/bin/sh", "sh", "-c", self->command, (char *)NULL);
    _exit(127);
}

/* Leaves the child unreaped, so that its group's number cannot be given to another. */
static bool has_ended(pid_t child) {
    siginfo_t info = {0};
    return waitid(P_PID, (id_t)child, &info, WEXITED | WNOHANG | WNOWAIT) != 0 || info.si_pid;
}

/* Reads the output until the child ends or breaks a limit, or the command closes the channel. In
 * that last case the child is still alive, but nobody will read the result. */
static child_ending collect(const supervisor *self, pid_t child, int output) {
    child_run *run = self->run;
    struct pollfd watched[] = {{output, POLLIN, 0}, {self->channel, POLLIN, 0}};
    for (double end = now() + self->wall_seconds; !watched[1].revents;) {
        bool ended = has_ended(child);
        if (poll(watched, 2, ended ? 0 : 1) > 0 && watched[0].revents) {
            ssize_t got = read(output, run->output + run->size, sizeof run->output - run->size);
            run->size += got > 0 ? (size_t)got : 0;
            watched[0].fd = got > 0 ? output : -1;
        } else if (ended) {
            break;
        }
        if (run->size == sizeof run->output)
            return CHILD_PRINTED_TOO_MUCH;
        if (!ended && now() > end)
            return CHILD_OVER_WALL_TIME;
    }
    return CHILD_EXITED;
}

static void reap(const supervisor *self, pid_t child) {
    child_run *run = self->run;
    int status = 0;
    struct rusage usage = {0};
    kill(-child, SIGKILL);
    wait4(child, &status, 0, &usage);
    run->cpu_seconds = seconds_of(usage.ru_utime) + seconds_of(usage.ru_stime);
    run->peak_bytes = (double)usage.ru_maxrss * 1024;
    /* A shell reports a signal as 128 plus its number. */
    run->code = WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status);
    if (run->ending != CHILD_EXITED)
        return;
    if (run->cpu_seconds > self->cpu_seconds) {
        run->ending = CHILD_OVER_CPU_TIME;
    } else if (run->code > 128 && run->code <= 128 + SIGSYS) {
        run->ending = CHILD_CRASHED;
        run->code -= 128;
    }
}

static void run_once(const supervisor *self) {
    int output[2] = {-1, -1};
    pid_t child = pipe2(output, O_CLOEXEC) ? -1 : fork();
    if (child == 0)
        become_program(self, output[1]);
    self->run->ending = CHILD_NOT_STARTED;
    self->run->code = errno;
    self->run->size = 0;
    close(output[1]);
    if (child > 0) {
        setpgid(child, child); /* as it does itself, whichever comes first */
        self->run->ending = collect(self, child, output[0]);
        reap(self, child);
    }
    close(output[0]);
}

/* A byte on the channel asks for a run, with `is_quiet` as its value. A byte back says that the run
 * is over. */
static _Noreturn void supervise(const supervisor *self) {
    setpgid(0, 0);            /* out of reach of signals to the command's group */
    signal(SIGCHLD, SIG_DFL); /* if it were ignored, no child could be waited for */
    for (char byte; read(self->channel, &byte, 1) == 1;) {
        if (byte)
            (void)!freopen("/dev/null", "w", stderr);
        run_once(self);
        send(self->channel, &byte, 1, MSG_NOSIGNAL);
    }
    _exit(0);
}

/* ---- In the command ---- */

static exit_status cannot_run(int cause) {
    return complain(EXIT_SYSTEM, "cannot run the command: %s", strerror(cause));
}

exit_status start_supervisor(supervisor *self) {
    int ends[2];
    void *shared =
        mmap(NULL, sizeof *self->run, PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0);
    self->run = shared == MAP_FAILED ? NULL : shared;
    self->process = self->channel = -1;
    self->input = self->run ? tmpfile() : NULL;
    if (!self->input || socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, ends))
        return cannot_run(errno);
    self->process = fork();
    int cause = errno;
    bool is_supervisor = self->process == 0;
    self->channel = ends[is_supervisor];
    close(ends[!is_supervisor]);
    if (is_supervisor)
        supervise(self);
    return self->process < 0 ? cannot_run(cause) : EXIT_DONE;
}

exit_status run_child(supervisor *self, const char *input, size_t size) {
    int file = fileno(self->input);
    char byte = (char)self->is_quiet;
    if (ftruncate(file, 0) || pwrite(file, input, size, 0) != (ssize_t)size ||
        lseek(file, 0, SEEK_SET) || send(self->channel, &byte, 1, MSG_NOSIGNAL) != 1)
        return cannot_run(errno);
    if (read_input_bytes(self->channel, &byte, 1) != 1)
        return interrupted()    ? EXIT_INTERRUPTED
               : ferror(stdout) ? output_status()
                                : cannot_run(ECHILD);
    return self->run->ending == CHILD_NOT_STARTED ? cannot_run(self->run->code) : EXIT_DONE;
}

void stop_supervisor(supervisor *self) {
    if (self->channel >= 0)
        close(self->channel);
    if (self->process > 0)
        waitpid(self->process, NULL, 0);
    if (self->input)
        fclose(self->input);
    if (self->run)
        munmap(self->run, sizeof *self->run);
}
