/* A supervisor process runs each program for the command. A process's peak memory counts that of
 * the one it was forked from, so the supervisor is forked while the command is small. It also
 * outlives a command that is killed, and then ends the program. Only processes that are waited for
 * are measured. A supervisor inherits the channels of those before it, so they end in reverse. */
#include "platform/child.h"

#include "platform/input_file.h"
#include "platform/interrupt.h"

#include <errno.h>
#include <fcntl.h>
#include <math.h>
#include <poll.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/resource.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

#ifdef __APPLE__
#define MAXRSS_UNIT 1
#else
#define MAXRSS_UNIT 1024
#endif

static const double SAMPLE_SECONDS = 0.01; /* between looks at a program's memory */

/* In memory that the command shares with the supervisor. */
typedef struct {
    child_run run;
    bool is_quiet;
    char command[128 << 10]; /* as long as an argument can be */
} shared_state;

struct supervision {
    shared_state *shared;
    FILE *input;
    int channel;
    pid_t process;
};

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
    rlim_t seconds =
        self->limits.cpu_seconds < INT32_MAX ? (rlim_t)(self->limits.cpu_seconds + 1.1) : INT32_MAX;
    setpgid(0, 0);
    setrlimit(RLIMIT_CPU, &(struct rlimit){seconds, seconds + 1});
    setrlimit(RLIMIT_CORE, &(struct rlimit){0, 0});
    dup2(fileno(self->system->input), STDIN_FILENO);
    dup2(output, STDOUT_FILENO);
    if (self->system->shared->is_quiet)
        dup2(open("/dev/null", O_WRONLY | O_CLOEXEC), STDERR_FILENO);
    execl("/bin/sh", "sh", "-c", self->system->shared->command, (char *)NULL);
    _exit(127);
}

/* Leaves the child unreaped, so that its group's number cannot be given to another. */
static bool has_ended(pid_t child) {
    siginfo_t info = {0};
    return waitid(P_PID, (id_t)child, &info, WEXITED | WNOHANG | WNOWAIT) != 0 || info.si_pid;
}

/* The beginning of a file under /proc/PID. Empty where the system has none. */
static char *read_process_file(pid_t process, const char *name, char *text, size_t room) {
    snprintf(text, room, "/proc/%d/task/%d/%s", (int)process, (int)process, name);
    int file = open(text, O_RDONLY);
    ssize_t size = file < 0 ? 0 : read(file, text, room - 1);
    close_input(file);
    text[size > 0 ? size : 0] = '\0';
    return text;
}

/* The resident memory of the largest of a process and its descendants, as far as /proc shows them.
 */
static double largest_resident(pid_t process) {
    char text[256];
    char *rest = strchr(read_process_file(process, "statm", text, sizeof text), ' ');
    double most = rest ? strtod(rest, NULL) * (double)sysconf(_SC_PAGESIZE) : 0;
    rest = read_process_file(process, "children", text, sizeof text);
    for (long child; (child = strtol(rest, &rest, 10)) > 0 && *rest == ' ';)
        most = fmax(most, largest_resident((pid_t)child));
    return most;
}

/* Reads the output until the child ends or breaks a limit, or the command closes the channel. In
 * that last case the child is still alive, but nobody will read the result. */
static child_ending collect(const supervisor *self, pid_t child, int output) {
    child_run *run = self->run;
    struct pollfd watched[] = {{output, POLLIN, 0}, {self->system->channel, POLLIN, 0}};
    for (double end = now() + self->limits.wall_seconds, sampled = now(); !watched[1].revents;) {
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
        /* A program that is stopped is never waited for by its shell, so this is all that we learn.
         */
        if (!ended && now() > sampled + SAMPLE_SECONDS) {
            run->peak_bytes = fmax(run->peak_bytes, largest_resident(child));
            sampled = now();
        }
        if (run->peak_bytes > self->limits.bytes)
            return CHILD_OVER_MEMORY;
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
    run->peak_bytes = fmax(run->peak_bytes, (double)usage.ru_maxrss * MAXRSS_UNIT);
    /* A shell reports a signal as 128 plus its number. */
    run->code = WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status);
    if (run->ending != CHILD_EXITED)
        return;
    if (run->cpu_seconds > self->limits.cpu_seconds) {
        run->ending = CHILD_OVER_CPU_TIME;
    } else if (run->code > 128 && run->code <= 128 + SIGSYS) {
        run->ending = CHILD_CRASHED;
        run->code -= 128;
    } else if (run->code == 126 || run->code == 127) {
        run->ending = CHILD_NOT_FOUND;
    }
}

/* Keeps the program from inheriting both ends of a pipe or a socket pair. */
static void close_on_exec(const int ends[2]) {
    fcntl(ends[0], F_SETFD, FD_CLOEXEC);
    fcntl(ends[1], F_SETFD, FD_CLOEXEC);
}

static void run_once(const supervisor *self) {
    int output[2] = {-1, -1};
    pid_t child = pipe(output) ? -1 : fork();
    if (child == 0) {
        close_on_exec(output);
        become_program(self, output[1]);
    }
    self->run->ending = CHILD_NOT_STARTED;
    self->run->code = errno;
    self->run->size = 0;
    self->run->peak_bytes = 0;
    close(output[1]);
    if (child > 0) {
        setpgid(child, child); /* as it does itself, whichever comes first */
        self->run->ending = collect(self, child, output[0]);
        reap(self, child);
    }
    close(output[0]);
}

/* A byte on the channel asks for a run. A byte back says that the run is over. */
static _Noreturn void supervise(const supervisor *self) {
    setpgid(0, 0);            /* out of reach of signals to the command's group */
    signal(SIGCHLD, SIG_DFL); /* if it were ignored, no child could be waited for */
    for (char byte; read(self->system->channel, &byte, 1) == 1;) {
        run_once(self);
        send(self->system->channel, &byte, 1, MSG_NOSIGNAL);
    }
    _exit(0);
}

/* ---- In the command ---- */

static exit_status cannot_run(int cause) {
    return complain(EXIT_SYSTEM, "cannot run the command: %s", describe_errno(cause));
}

exit_status start_supervisor(supervisor *self, child_limits limits) {
    struct supervision *system = malloc(sizeof *system);
    *self = (supervisor){limits, .system = system};
    if (!system)
        return complain_of_memory();
    void *shared =
        mmap(NULL, sizeof(shared_state), PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0);
    *system = (struct supervision){NULL, NULL, -1, -1};
    if (shared == MAP_FAILED)
        return cannot_run(errno);
    system->shared = shared;
    system->input = tmpfile();
    self->run = &system->shared->run;
    int ends[2];
    if (!system->input || socketpair(AF_UNIX, SOCK_STREAM, 0, ends))
        return cannot_run(errno);
    close_on_exec(ends);
    if (fileno(system->input) != STDIN_FILENO)
        fcntl(fileno(system->input), F_SETFD, FD_CLOEXEC);
    system->process = fork();
    int cause = errno;
    bool is_supervisor = system->process == 0;
    system->channel = ends[is_supervisor];
    close(ends[!is_supervisor]);
    if (is_supervisor)
        supervise(self);
    return system->process < 0 ? cannot_run(cause) : EXIT_DONE;
}

exit_status start_child(supervisor *self, const char *command, bool is_quiet, const char *input,
                        size_t size) {
    shared_state *shared = self->system->shared;
    int file = fileno(self->system->input);
    shared->is_quiet = is_quiet;
    if (snprintf(shared->command, sizeof shared->command, "%s", command) >=
        (int)sizeof shared->command)
        return cannot_run(E2BIG);
    self->is_busy = !ftruncate(file, 0) && pwrite(file, input, size, 0) == (ssize_t)size &&
                    !lseek(file, 0, SEEK_SET) &&
                    send(self->system->channel, "", 1, MSG_NOSIGNAL) == 1;
    return self->is_busy ? EXIT_DONE : cannot_run(errno);
}

exit_status await_child(supervisor *all, int count, int *ended) {
    struct pollfd channels[MOST_SUPERVISORS] = {0};
    for (int i = 0; i < count; i++)
        channels[i] = (struct pollfd){all[i].is_busy ? all[i].system->channel : -1, POLLIN, 0};
    while (!interrupted() && !ferror(stdout) && poll(channels, (nfds_t)count, TICK_MS) <= 0) {
    }
    if (interrupted() || ferror(stdout))
        return interrupted() ? EXIT_INTERRUPTED : output_status();
    for (*ended = 0; *ended + 1 < count && !channels[*ended].revents;)
        ++*ended;
    supervisor *self = &all[*ended];
    self->is_busy = false;
    if (read(self->system->channel, &(char){0}, 1) != 1)
        return cannot_run(ECHILD);
    return self->run->ending == CHILD_NOT_STARTED ? cannot_run(self->run->code) : EXIT_DONE;
}

void stop_supervisor(supervisor *self) {
    struct supervision *system = self->system;
    if (!system)
        return;
    if (system->channel >= 0)
        close(system->channel);
    if (system->process > 0)
        waitpid(system->process, NULL, 0);
    if (system->input)
        fclose(system->input);
    if (system->shared)
        munmap(system->shared, sizeof *system->shared);
    free(system);
}

bool is_program(const char *path) {
    return access(path, X_OK) == 0;
}

/* In single quotes only a quote is special, and that is written '\''. */
char *command_to_run(const char *path) {
    char *command = malloc(4 * strlen(path) + sizeof "exec ./''"), *at = command;
    if (!command)
        return NULL;
    at = stpcpy(at, *path == '/' ? "exec '" : "exec ./'");
    for (; *path; path++)
        at = stpcpy(at, *path == '\'' ? "'\\''" : (char[]){*path, '\0'});
    stpcpy(at, "'");
    return command;
}

const char *describe_crash(int code) {
    return _(strsignal(code));
}
