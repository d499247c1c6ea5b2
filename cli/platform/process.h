/* The beginning and end of the process. */
#ifndef CLI_PLATFORM_PROCESS_H
#define CLI_PLATFORM_PROCESS_H

#include <stdint.h>

/* Chooses the language, sets up the standard streams, and catches interruptions. It may replace the
 * arguments, so that they are UTF-8. */
void begin_process(int *count, char ***arguments);
void end_process(void);

/* Differs from run to run. */
uint64_t fresh_seed(void);

/* How to end input that is typed, and where to learn more: a sentence of each. */
const char *how_to_end_input(void);
const char *how_to_get_help(void);

#endif
