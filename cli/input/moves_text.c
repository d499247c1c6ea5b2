#include "input/moves_text.h"

#include "input/source.h"
#include "platform/input_file.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

enum {
    PIECE = 64 << 10,
    UNCHARGED_BYTES = 1 << 20,
    LONGEST_TEXT = 1 << 30
};

static exit_status read_all(int file, double memory_limit, moves_text *moves) {
    for (size_t room = 0;;) {
        if (moves->size > LONGEST_TEXT)
            return complain(EXIT_BAD_INPUT, "%s is too long to be moves", moves->name);
        if (memory_limit > 0 && (double)moves->size >= memory_limit + UNCHARGED_BYTES)
            return complain(EXIT_LIMIT, "%s is larger than the memory limit", moves->name);
        if (room < moves->size + PIECE) {
            char *grown = realloc(moves->text, room = 2 * room + PIECE);
            if (!grown)
                return complain_of_memory();
            moves->text = grown;
        }
        ssize_t size = read_input_bytes(file, moves->text + moves->size, PIECE);
        if (size <= 0)
            return size ? complain_of_reading(moves->name) : EXIT_DONE;
        moves->size += (size_t)size;
        if (moves->size > 1 && !moves->text[0] && !moves->text[1])
            return EXIT_DONE; /* not text, and perhaps endless */
    }
}

exit_status read_moves(const char *name, options *chosen, moves_text *moves) {
    int file = open_input(name);
    *moves = (moves_text){.name = name, .is_argument = file < 0 && means_no_such_file(errno)};
    if (moves->is_argument) {
        moves->size = strlen(name);
        return (moves->text = strdup(name)) ? EXIT_DONE : complain_of_memory();
    }
    double *memory_limit = &chosen->values[SOLVER_OPTION(MEMORY_LIMIT)].number;
    exit_status status =
        file < 0 ? complain_of_reading(name) : read_all(file, *memory_limit, moves);
    close_input(file);
    if (!status && *memory_limit > 0 && moves->size > UNCHARGED_BYTES)
        *memory_limit -= (double)(moves->size - UNCHARGED_BYTES);
    return status;
}

exit_status complain_of_moves(const moves_text *moves, const jg_error *error) {
    char place[256];
    if (error->code != JG_ERROR_INPUT)
        return complain_of(error);
    if (moves->is_argument)
        return complain(EXIT_BAD_INPUT, "%s: not a file, and as moves: %s",
                        describe_place(moves->name, true, 0, place), error->message);
    return complain(EXIT_BAD_INPUT, "%s: %s", moves->name, error->message);
}
