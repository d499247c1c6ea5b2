/* Exit statuses, and messages on standard error. */
#ifndef CLI_PLATFORM_STATUS_H
#define CLI_PLATFORM_STATUS_H

#include "platform/language.h"

#include <jiugong.h>
#include <stdio.h>

/* Where several apply, the highest wins. */
typedef enum {
    EXIT_DONE = 0,
    EXIT_NO = 1,
    EXIT_BAD_INPUT = 2,
    EXIT_LIMIT = 3,
    EXIT_CHECKER_FAILED = 3, /* testlib's, for judge --check, where 2 would blame the contestant */
    EXIT_SYSTEM = 4,
    EXIT_INTERRUPTED = 130
} exit_status;

static inline exit_status worse(exit_status a, exit_status b) {
    return a > b ? a : b;
}

/* Has the compiler check a function's arguments against its format. To MinGW, plain `printf` means
 * Microsoft's dialect. */
#ifdef __MINGW32__
#define PRINTF_LIKE(format_at, first_at)                                                           \
    __attribute__((format(__MINGW_PRINTF_FORMAT, format_at, first_at)))
#else
#define PRINTF_LIKE(format_at, first_at) __attribute__((format(printf, format_at, first_at)))
#endif

/* Prints "jiugong: ..." on standard error, and returns `status`. It translates the format. */
exit_status complain(exit_status status, const char *format, ...) PRINTF_LIKE(2, 3);

exit_status complain_of(const jg_error *error);
exit_status complain_of_memory(void);

/* EXIT_SYSTEM, with a message the first time, once a write to standard output has failed. */
exit_status output_status(void);

#endif
