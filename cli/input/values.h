/* Options' values. Each function is false unless the whole text fits. */
#ifndef CLI_INPUT_VALUES_H
#define CLI_INPUT_VALUES_H

#include <stdbool.h>

bool read_shape(const char *text, int *rows, int *cols);
bool read_range(const char *text, double *least, double *most);
bool is_whole(const char *text); /* and fits 64 bits */

#endif
