/* Options' values. Each function is false unless the whole text fits. */
#ifndef CLI_INPUT_VALUES_H
#define CLI_INPUT_VALUES_H

#include <stdbool.h>

bool read_shape(const char *text, int *rows, int *cols);
bool read_real(const char *text, double *number); /* above 0 */
bool read_range(const char *text, double *least, double *most);
bool read_positive(const char *text, double *number);
bool is_whole(const char *text); /* and fits 64 bits */
bool read_bytes(const char *text, double *bytes);

#endif
