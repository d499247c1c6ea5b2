#include "input/values.h"

#include <ctype.h>
#include <errno.h>
#include <jiugong.h>
#include <stdlib.h>
#include <string.h>

static const char *read_side(const char *text, int *side) {
    char *end;
    long number = isdigit((unsigned char)*text) ? strtol(text, &end, 10) : 0;
    *side = (int)number;
    return number >= JG_MIN_SIDE && number <= JG_MAX_SIDE ? end : NULL;
}

bool read_shape(const char *text, int *rows, int *cols) {
    text = read_side(text, rows);
    *cols = *rows;
    if (!text || !*text)
        return text != NULL;
    if (strncmp(text, "×", strlen("×")) == 0)
        text += strlen("×");
    else if (tolower((unsigned char)*text++) != 'x')
        return false;
    text = read_side(text, cols);
    return text && !*text;
}

bool read_range(const char *text, double *least, double *most) {
    size_t digits = strspn(text, "0123456789");
    const char *second = text[digits] == '-' ? text + digits + 1 : text;
    *least = strtod(text, NULL);
    *most = strtod(second, NULL);
    return digits && is_whole(second) && *least <= *most;
}

bool is_whole(const char *text) {
    errno = 0;
    return *text && !text[strspn(text, "0123456789")] &&
           (strtoull(text, NULL, 10) < UINT64_MAX || !errno);
}
