#include "platform/console.h"

#include <stdlib.h>
#include <string.h>
#include <sys/ioctl.h>
#include <unistd.h>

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

/* SIGPIPE would have ended the process. */
bool reader_has_left(void) {
    return false;
}
