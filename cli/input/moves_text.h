/* MOVES: a file, standard input, or the moves themselves. */
#ifndef CLI_INPUT_MOVES_TEXT_H
#define CLI_INPUT_MOVES_TEXT_H

#include "input/options.h"

typedef struct {
    const char *name;
    bool is_argument;
    char *text; /* to be freed */
    size_t size;
} moves_text;

/* The text is held whole, so a long one takes its part of the options' memory limit. */
exit_status read_moves(const char *name, options *chosen, moves_text *moves);
exit_status complain_of_moves(const moves_text *moves, const jg_error *error);

#endif
