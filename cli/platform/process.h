/* The beginning and end of the process, and what it can learn of its terminal. */
#ifndef CLI_PLATFORM_PROCESS_H
#define CLI_PLATFORM_PROCESS_H

#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>

/* Sets up the standard streams, and catches interruptions. It may replace the arguments, so that
 * they are UTF-8. */
void begin_process(int *count, char ***arguments);
void end_process(void);

/* Differs from run to run. */
uint64_t fresh_seed(void);

/* Writes UTF-8 to standard error, all at once. */
void write_message(const char *text);

/* `stream` is one of the standard three. */
bool is_terminal(FILE *stream);

/* Whether it is a terminal that knows the ANSI escape sequences. */
bool takes_escapes(FILE *stream);

/* Of standard error's terminal; 0 if it is not known. */
int terminal_width(void);

/* How to end input that is typed, and where to learn more: a sentence of each. */
const char *how_to_end_input(void);
const char *how_to_get_help(void);

#endif
