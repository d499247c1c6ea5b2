/* Colour, and the progress line. Both appear only on a terminal. */
#ifndef CLI_PLATFORM_TERMINAL_H
#define CLI_PLATFORM_TERMINAL_H

#include <stdbool.h>
#include <stddef.h>

typedef enum {
    PLAIN = 0,
    RED = 31,
    GREEN = 32,
    YELLOW = 33
} colour;

/* Sets the colour of standard output, if that is a terminal and NO_COLOR is not set. */
void use_colour(colour chosen);

/* The most bytes of a text, up to `most`, that cut no UTF-8 character in two. */
size_t whole_characters(const char *text, size_t most);

/* Draws a line on standard error, over the last one and cut to the terminal's width. */
void draw_progress(const char *line);
bool progress_is_showing(void);
void clear_progress(void);

#endif
