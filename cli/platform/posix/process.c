#include "platform/process.h"

#include "platform/posix/signals.h"

#include <stdlib.h>
#include <string.h>
#include <sys/ioctl.h>
#include <time.h>
#include <unistd.h>

void begin_process(int *count, char ***arguments) {
    (void)count;
    (void)arguments;
    catch_signals();
    flockfile(stdout); /* no other thread writes, and each call is faster with the lock held */
}

void end_process(void) {
    funlockfile(stdout);
}

uint64_t fresh_seed(void) {
    struct timespec now;
    clock_gettime(CLOCK_REALTIME, &now);
    return (uint64_t)now.tv_sec << 30 ^ (uint64_t)now.tv_nsec ^ (uint64_t)getpid() << 40;
}

void write_message(const char *text) {
    fputs(text, stderr);
}

bool is_terminal(FILE *stream) {
    return isatty(fileno(stream));
}

bool takes_escapes(FILE *stream) {
    const char *kind = getenv("TERM");
    return is_terminal(stream) && !(kind && strcmp(kind, "dumb") == 0);
}

int terminal_width(void) {
    struct winsize window = {0};
    ioctl(STDERR_FILENO, TIOCGWINSZ, &window);
    return window.ws_col;
}

const char *how_to_end_input(void) {
    return "Ctrl-D ends.";
}

const char *how_to_get_help(void) {
    return "'jiugong --help' tells the rest.";
}
