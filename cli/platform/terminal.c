#include "platform/terminal.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/ioctl.h>
#include <unistd.h>

static bool showing;

static bool is_terminal(int file) {
    const char *kind = getenv("TERM");
    return isatty(file) && !(kind && strcmp(kind, "dumb") == 0);
}

void use_colour(colour chosen) {
    static int allowed = -1;
    if (allowed < 0) {
        const char *refusal = getenv("NO_COLOR");
        allowed = is_terminal(STDOUT_FILENO) && !(refusal && *refusal);
    }
    if (allowed)
        printf("\033[%dm", (int)chosen);
}

void draw_progress(const char *line) {
    if (!is_terminal(STDERR_FILENO))
        return;
    struct winsize window = {0};
    ioctl(STDERR_FILENO, TIOCGWINSZ, &window);
    fprintf(stderr, "\r%.*s\033[K", window.ws_col ? window.ws_col - 1 : 79, line);
    showing = true;
}

bool progress_is_showing(void) {
    return showing;
}

void clear_progress(void) {
    if (showing)
        fputs("\r\033[K", stderr);
    showing = false;
}
