/* The moves of any board, in either metric: listing them, and making random ones. */
#ifndef JG_BOARD_LEGAL_MOVES_H
#define JG_BOARD_LEGAL_MOVES_H

#include "board/board.h"

/* A blank's cell, where it goes, and how many tiles it passes. */
typedef struct {
    int blank, direction, steps;
} board_move;

/* Advances `*move`, which starts out zeroed, to the next legal one. False after the last. */
bool jg_next_move(const jg_board *board, jg_metric metric, board_move *move);

/* Returns the move that undoes it. */
board_move jg_make_move(jg_board *board, board_move move);

/* Refuses a board on which moves have no meaning in that metric. */
jg_code jg_check_playable(const jg_board *board, jg_metric metric, jg_error *error);

/* Makes `count` random moves, none of which undoes the last unless it is in a dead end. False if
 * there is no memory. */
bool jg_wander(jg_board *board, uint64_t count, jg_metric metric, uint64_t *seed);

#endif
