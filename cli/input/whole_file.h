/* Input that is needed all at once. */
#ifndef CLI_INPUT_WHOLE_FILE_H
#define CLI_INPUT_WHOLE_FILE_H

#include "input/options.h"

typedef struct {
    const char *name;
    char *text; /* with a NUL after it; the caller frees it, even after a failure */
    size_t size;
    bool is_argument;
} whole_text;

/* `role` says in a complaint what the file is. */
exit_status read_whole_file(const char *role, const char *name, whole_text *into);

/* MOVES: a file, standard input, or the moves themselves. A long text takes its part of the
 * options' memory limit. */
exit_status read_moves(const char *name, options *chosen, whole_text *moves);
exit_status complain_of_moves(const whole_text *moves, const jg_error *error);

#endif
