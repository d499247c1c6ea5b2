/* Moves as people write them. */
#ifndef JG_TEXT_MOVES_H
#define JG_TEXT_MOVES_H

#include "base/buffer.h"
#include "board/board.h"

/* A step each: the blank's move, or in the numbers notation the tile. Starts out zeroed. */
typedef struct {
    jg_notation notation;
    buffer steps; /* of uint16_t */
    size_t count;
    bool zero_is_tile; /* set before reading, for a board whose blank has another number */
} move_list;

jg_code jg_read_moves(move_list *list, const char *text, size_t size, jg_notation notation,
                      jg_error *error);

/* Makes the moves on `board`, or with `backward` takes them back from the last. Writes the blank's
 * letters if `letters` is not NULL. Stops at an illegal move, saying why, and returns the number
 * made. */
size_t jg_play_moves(const move_list *list, jg_board *board, bool backward, char *letters,
                     jg_error *why);

#endif
