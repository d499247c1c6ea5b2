#include "platform/terminal.h"

#include "platform/console.h"

#include <jiugong.h>
#include <stdlib.h>
#include <string.h>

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

size_t whole_characters(const char *text, size_t most) {
    size_t size = strnlen(text, most);
    while (size && (text[size] & 0xC0) == 0x80)
        size--;
    return size;
}

void draw_progress(const char *line) {
    if (!takes_escapes(stderr))
        return;
    int columns = terminal_width() ? terminal_width() - 1 : 79;
    size_t size = whole_characters(line, 250);
    while (jg_text_width(line, size) > columns)
        size = whole_characters(line, size - 1);
    char drawn[256];
    snprintf(drawn, sizeof drawn, "\r%.*s\033[K", (int)size, line);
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
