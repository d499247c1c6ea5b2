#include "input/played_board.h"

#include <stdlib.h>
#include <string.h>

static exit_status keep_board(void *user, const problem *next) {
    played_board *self = user;
    if (next->error)
        return complain_of_problem(next);
    if (self->boards++)
        return self->boards > 2
                   ? EXIT_BAD_INPUT
                   : complain(EXIT_BAD_INPUT, "MOVES are for one board, and %s has more",
                              next->source);
    return copy_problem(&self->asked, next) ? EXIT_DONE : complain_of_memory();
}

exit_status read_played_board(options *chosen, played_board *into) {
    if (strcmp(chosen->words[0], "-") == 0 && strcmp(chosen->words[1], "-") == 0)
        return complain(EXIT_BAD_INPUT,
                        "the board and the moves cannot both come from standard input");
    chosen->word_count = 1;
    exit_status status = into->asked.start
                             ? EXIT_DONE
                             : for_each_problem(chosen, (problem_sink){keep_board, NULL, into});
    return status ? status : read_moves(chosen->words[1], chosen, &into->moves);
}

void free_played_board(played_board *played) {
    free(played->moves.text);
    free_problem(&played->asked);
}
