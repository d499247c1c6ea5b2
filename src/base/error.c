#include "base/error.h"

#include <stdarg.h>
#include <stdio.h>

jg_code jg_fail(jg_error *error, jg_code code, const char *format, ...) {
    if (error) {
        va_list arguments;
        va_start(arguments, format);
        vsnprintf(error->message, sizeof error->message, format, arguments);
        va_end(arguments);
        error->code = code;
    }
    return code;
}
