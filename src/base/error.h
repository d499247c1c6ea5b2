/* Filling in a caller's jg_error. */
#ifndef JG_BASE_ERROR_H
#define JG_BASE_ERROR_H

#include "base/compiler.h"
#include "base/outcome.h"
#include "base/translation.h"

#include <jiugong.h>

/* Fills in `error`, if there is one, and returns `code`. It translates the format. */
jg_code jg_fail(jg_error *error, jg_code code, const char *format, ...) PRINTF_LIKE(3, 4);

/* For a NULL among the pointers that a public function needs. */
static inline jg_code jg_fail_null(jg_error *error, const char *needed) {
    jg_fail(error, JG_ERROR_INPUT, "NULL was given where this needs %s", needed);
    return JG_ERROR_INPUT;
}

static inline jg_code jg_fail_memory(jg_error *error) {
    jg_fail(error, JG_ERROR_MEMORY, "out of memory");
    return JG_ERROR_MEMORY;
}

/* The public form of an outcome other than MORE. OVER_BUDGET is JG_ERROR_STOPPED. */
jg_code jg_code_of(outcome result, jg_error *error);

#endif
