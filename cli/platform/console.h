/* The terminal behind the standard streams, if there is one. */
#ifndef CLI_PLATFORM_CONSOLE_H
#define CLI_PLATFORM_CONSOLE_H

#include <stdbool.h>
#include <stdio.h>

/* Writes UTF-8 to standard error, all at once. */
void write_message(const char *text);

/* `stream` is one of the standard three. */
bool is_terminal(FILE *stream);

/* Whether it is a terminal that knows the ANSI escape sequences. */
bool takes_escapes(FILE *stream);

/* Of standard error's terminal; 0 if it is not known. */
int terminal_width(void);

/* After a write to standard output has failed: whether that needs no message, as when `more` has
 * been quit. */
bool reader_has_left(void);

#endif
