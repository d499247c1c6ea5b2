#include "platform/process.h"

#include "platform/language.h"
#include "platform/posix/signals.h"

#include <stdio.h>
#include <time.h>
#include <unistd.h>

void begin_process(int *count, char ***arguments) {
    (void)count;
    (void)arguments;
    choose_language(NULL);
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

const char *how_to_end_input(void) {
    return _("Ctrl-D ends.");
}

const char *how_to_get_help(void) {
    return _("'jiugong --help' tells the rest.");
}
