#include "platform/status.h"

#include "platform/console.h"
#include "platform/terminal.h"

#include <errno.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>

/* What is written is never longer than the original, so it can take its place. */
static void overwrite(void *next, const char *text, size_t size) {
    char **at = next;
    memmove(*at, text, size);
    *at += size;
}

exit_status complain(exit_status status, const char *format, ...) {
    char message[2048];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(message, sizeof message, _(format), arguments);
    va_end(arguments);
    /* File names and arguments are quoted here, and must not steer the terminal. */
    char *end = message;
    jg_text_write(message, NULL, overwrite, &end);
    *end = '\0';
    clear_progress();
    fflush(stdout);
    char line[sizeof message + 16];
    snprintf(line, sizeof line, "jiugong: %s\n", message);
    write_message(line);
    return status;
}

exit_status complain_of(const jg_error *error) {
    return complain(error->code == JG_ERROR_INPUT     ? EXIT_BAD_INPUT
                    : error->code == JG_ERROR_STOPPED ? EXIT_LIMIT
                                                      : EXIT_SYSTEM,
                    "%s", error->message);
}

exit_status complain_of_memory(void) {
    return complain(EXIT_SYSTEM, "out of memory");
}

exit_status output_status(void) {
    static bool told;
    if (!ferror(stdout))
        return EXIT_DONE;
    if (!told && !reader_has_left())
        complain(EXIT_SYSTEM, "cannot write to standard output: %s", describe_errno(errno));
    told = true;
    return EXIT_SYSTEM;
}
