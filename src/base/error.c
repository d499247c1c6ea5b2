#include "base/error.h"

#include <stdarg.h>
#include <stdio.h>

jg_code jg_fail(jg_error *error, jg_code code, const char *format, ...) {
    if (error) {
        va_list arguments;
        va_start(arguments, format);
        vsnprintf(error->message, sizeof error->message, _(format), arguments);
        va_end(arguments);
        error->code = code;
    }
    return code;
}

jg_code jg_code_of(outcome result, jg_error *error) {
    switch (result) {
    case DONE:
        return JG_OK;
    case OVER_BUDGET:
        return jg_fail(error, JG_ERROR_STOPPED, "the memory limit is too low for this");
    case BAD_ESTIMATE:
        return jg_fail(error, JG_ERROR_INPUT, "the heuristic must return a number from 0 to 1e9");
    case NO_MEMORY:
        return jg_fail_memory(error);
    default:
        return jg_fail(error, JG_ERROR_INTERNAL, "a self-check failed; please report the board");
    }
}
