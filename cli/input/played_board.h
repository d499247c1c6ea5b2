/* The two arguments of check and apply: an INPUT that holds one board, and MOVES. */
#ifndef CLI_INPUT_PLAYED_BOARD_H
#define CLI_INPUT_PLAYED_BOARD_H

#include "input/problems.h"
#include "input/whole_file.h"

/* Starts out zeroed. */
typedef struct {
    problem asked;
    int boards;
    whole_text moves;
} played_board;

/* It reads the board only if `asked` has no start yet. Free it even after a failure. */
exit_status read_played_board(options *chosen, played_board *into);
void free_played_board(played_board *played);

#endif
