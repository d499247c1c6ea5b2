#include "input/whole_file.h"

#include "input/source.h"
#include "platform/input_file.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

enum {
    PIECE = 64 << 10,
    LONGEST_TEXT = 1 << 30,
    UNCHARGED_BYTES = 1 << 20 /* so much of a file does not count toward the memory limit */
};

/* A `memory_limit` of 0 is none. */
static exit_status read_to_end(int file, double memory_limit, whole_text *into) {
    for (size_t room = 0;;) {
        if (into->size > LONGEST_TEXT)
            return complain(EXIT_BAD_INPUT, "%s is too long: the most is 1 GiB", into->name);
        if (memory_limit > 0 && (double)into->size >= memory_limit + UNCHARGED_BYTES)
            return complain(EXIT_LIMIT, "%s is larger than the memory limit", into->name);
        if (room <= into->size + PIECE) {
            char *grown = realloc(into->text, room = 2 * room + PIECE + 1);
            if (!grown)
                return complain_of_memory();
            into->text = grown;
        }
        ssize_t got = read_input_bytes(file, into->text + into->size, PIECE);
        into->text[into->size + (got > 0 ? (size_t)got : 0)] = '\0';
        if (got <= 0)
            return got ? complain_of_reading(into->name) : EXIT_DONE;
        into->size += (size_t)got;
        if (into->size > 1 && !into->text[0] && !into->text[1])
            return EXIT_DONE; /* not text, and perhaps endless */
    }
}

exit_status read_whole_file(const char *role, const char *name, whole_text *into) {
    int file = open_input(name);
    *into = (whole_text){.name = name};
    exit_status status = file < 0 ? complain(EXIT_BAD_INPUT, "cannot open the %s %s: %s", role,
                                             name, describe_errno(errno))
                                  : read_to_end(file, 0, into);
    close_input(file);
    return status;
}

exit_status read_moves(const char *name, options *chosen, whole_text *moves) {
    int file = open_input(name);
    *moves = (whole_text){.name = name, .is_argument = file < 0 && means_no_such_file(errno)};
    if (moves->is_argument) {
        moves->size = strlen(name);
        return (moves->text = strdup(name)) ? EXIT_DONE : complain_of_memory();
    }
    double *memory_limit = &chosen->values[SOLVER_OPTION(MEMORY_LIMIT)].number;
    exit_status status =
        file < 0 ? complain_of_reading(name) : read_to_end(file, *memory_limit, moves);
    close_input(file);
    if (!status && *memory_limit > 0 && moves->size > UNCHARGED_BYTES)
        *memory_limit -= (double)(moves->size - UNCHARGED_BYTES);
    return status;
}

exit_status complain_of_moves(const whole_text *moves, const jg_error *error) {
    if (error->code != JG_ERROR_INPUT)
        return complain_of(error);
    if (moves->is_argument)
        return complain(EXIT_BAD_INPUT, "%s: not a file, and as moves: %s",
                        describe_place(moves->name, true, 0), error->message);
    return complain(EXIT_BAD_INPUT, "%s: %s", moves->name, error->message);
}
