/* Reads moves as people write them, one at a time: repeat counts let a short text stand for more
 * steps than memory would hold. */
#ifndef JG_TEXT_MOVES_H
#define JG_TEXT_MOVES_H

#include "board/board.h"
#include "text/decoder.h"

typedef struct {
    jg_notation notation;
    bool zero_is_tile; /* on a board whose blank has another number */
    bool are_placed;   /* each names its blank, since there are several */
    decoder input;
    span rest; /* of the line or piece in hand */
    bool in_comment, in_quotes, line_has_ended;
    bool has_arrows, has_names; /* the ways in which directions have been written so far */
    jg_error fault;             /* why the text is not moves; its code is JG_OK until then */

    /* The last move read. */
    int step; /* the blank's direction, or in the numbers notation the tile */
    int repeats;
    int row, col; /* of a placed move's blank, from 1 */
    size_t steps_before;
} move_reader;

/* Whether a board's moves can be told in a notation. */
jg_code jg_check_notation(const jg_board *board, jg_notation notation, jg_error *error);

/* The moves are for `board`, or one like it. `text` must last until jg_moves_close. */
void jg_moves_open(move_reader *self, const jg_board *board, const char *text, size_t size,
                   jg_notation notation);

/* False at the end, or at a fault. */
bool jg_moves_next(move_reader *self);

/* Reports the fault, if there was one. */
jg_code jg_moves_close(move_reader *self, jg_error *error);

/* The cell that a placed move names; -1 unless that holds a blank. */
int jg_moves_blank(const move_reader *self, const jg_board *board);

/* The blank's direction in the last move read, or -1 if it names a tile that is not next to it. */
int jg_moves_direction(const move_reader *self, const jg_board *board, int blank);

/* Says why that move is illegal, as step `number` from 1. */
void jg_moves_explain(const move_reader *self, const jg_board *board, size_t number, jg_error *why);

#endif
