#include "input/moves_text.h"

#include "input/source.h"
#include "input/whole_file.h"
#include "platform/input_file.h"

#include <errno.h>
#include <string.h>

exit_status read_moves(const char *name, options *chosen, moves_text *moves) {
    int file = open_input(name);
    *moves = (moves_text){.name = name, .is_argument = file < 0 && means_no_such_file(errno)};
    if (moves->is_argument) {
        moves->size = strlen(name);
        return (moves->text = strdup(name)) ? EXIT_DONE : complain_of_memory();
    }
    double *memory_limit = &chosen->values[SOLVER_OPTION(MEMORY_LIMIT)].number;
    exit_status status =
        file < 0 ? complain_of_reading(name)
                 : read_whole_file(file, name, *memory_limit, &moves->text, &moves->size);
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
