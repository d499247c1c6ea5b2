/* Filling in a caller's jg_error. */
#ifndef JG_BASE_ERROR_H
#define JG_BASE_ERROR_H

#include "base/compiler.h"

#include <jiugong.h>

/* Fills in `error`, if there is one, and returns `code`. */
jg_code jg_fail(jg_error *error, jg_code code, const char *format, ...) PRINTF_LIKE(3, 4);

static inline jg_code jg_fail_memory(jg_error *error) {
    jg_fail(error, JG_ERROR_MEMORY, "out of memory");
    return JG_ERROR_MEMORY;
}

#endif
