#include "platform/terminal.h"

#include "platform/console.h"

#include <stdlib.h>

static bool showing;

void use_colour(colour chosen) {
    static int allowed = -1;
    if (allowed < 0) {
        const char *refusal = getenv("NO_COLOR");
        allowed = takes_escapes(stdout) && !(refusal && *refusal);
    }
    if (allowed)
        printf("\033[%dm", (int)chosen);
}

void draw_progress(const char *line) {
    if (!takes_escapes(stderr))
        return;
    int width = terminal_width();
    char drawn[256];
    snprintf(drawn, sizeof drawn, "\r%.*s\033[K",
             !width        ? 79
             : width < 250 ? width - 1
                           : 250,
             line);
    write_message(drawn);
    showing = true;
}

bool progress_is_showing(void) {
    return showing;
}

void clear_progress(void) {
    if (showing)
        write_message("\r\033[K");
    showing = false;
}
