#include "platform/posix/signals.h"

#include "platform/interrupt.h"
#include "platform/status.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <stdatomic.h>
#include <string.h>
#include <sys/ioctl.h>
#include <sys/time.h>
#include <time.h>
#include <unistd.h>

enum {
    /* timeout(1) and batch systems signal both a process and its group. That counts as once. */
    ECHO_MS = 100
};

static atomic_llong first_signal_ms;

/* A write that is blocked on it restarts after the handler, and then goes nowhere. */
static bool discard_if_full(int stream) {
    if (poll(&(struct pollfd){.fd = stream, .events = POLLOUT}, 1, 0) != 0)
        return false;
    int nowhere = open("/dev/null", O_WRONLY | O_CLOEXEC);
    if (nowhere < 0)
        _exit(EXIT_INTERRUPTED);
    dup2(nowhere, stream);
    close(nowhere);
    return true;
}

/* Since the last call. A reader that takes little at a time shows only in how full the pipe is. */
static bool output_has_moved(void) {
    static atomic_int last_unread;
    int unread = 0;
    ioctl(STDOUT_FILENO, FIONREAD, &unread);
    bool was_read = atomic_exchange(&last_unread, unread) != unread;
    return take_output_progress() || was_read;
}

static void on_tick(int signal_number) {
    (void)signal_number;
    int cause = errno;
    note_tick();
    if (!output_has_moved()) {
        const char *message = _("jiugong: interrupted, and nobody is reading the output\n");
        discard_if_full(STDERR_FILENO);
        if (discard_if_full(STDOUT_FILENO))
            (void)!write(STDERR_FILENO, message, strlen(message));
    }
    errno = cause;
}

/* Calls restart after a signal, so that an answer is written whole. A wait for input is a
 * select(), which never does. */
static void handle(int signal_number, void (*handler)(int)) {
    sigaction(signal_number, &(struct sigaction){.sa_handler = handler, .sa_flags = SA_RESTART},
              NULL);
}

void interrupt(void) {
    if (!note_interruption())
        return;
    output_has_moved();
    handle(SIGALRM, on_tick);
    struct timeval tick = {.tv_usec = TICK_MS * 1000};
    setitimer(ITIMER_REAL, &(struct itimerval){tick, tick}, NULL);
}

static void on_interrupt(int signal_number) {
    (void)signal_number;
    int cause = errno;
    struct timespec time;
    clock_gettime(CLOCK_MONOTONIC, &time);
    long long now = time.tv_sec * 1000LL + time.tv_nsec / 1000000, first = 0;
    if (!atomic_compare_exchange_strong(&first_signal_ms, &first, now) && now - first >= ECHO_MS)
        _exit(EXIT_INTERRUPTED);
    interrupt();
    errno = cause;
}

static void do_nothing(int signal_number) {
    (void)signal_number;
}

void interrupt_on(int signal_number) {
    handle(signal_number, on_interrupt);
}

void catch_signals(void) {
    interrupt_on(SIGINT);
    interrupt_on(SIGTERM);
    /* A write past ulimit -f then fails like any other. A child would inherit SIG_IGN. */
    handle(SIGXFSZ, do_nothing);
}
