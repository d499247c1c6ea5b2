/* A short cut past rows and cells, for the commonest text: a small ordinary board with nothing
 * wrong or unusual about it. The general way would give the same board. */
#ifndef JG_TEXT_READER_MEANING_PLAIN_H
#define JG_TEXT_READER_MEANING_PLAIN_H

#include "text/reader/meaning/verdict.h"

/* These read a board from the start of `text` into room for MOST_PLAIN_CELLS. Each returns where
 * the board ends, or NULL if the text has another form. */

/* 1 2 3 4 x 6 7 5 8; or with commas, with slashes between the rows, or in brackets. */
const char *jg_read_separated(span text, jg_board *board, bool *is_flat);

/* 13524678. or 123456789ABCDEF0 */
SPECIALISED const char *read_compact_square(span text, int side, jg_board *board) {
    int count = side * side;
    uint32_t seen = 0;
    if (text.end - text.start < count ||
        (text.end - text.start > count && text.start[count] > '\r'))
        return NULL;
    UNROLL_16
    for (int i = 0; i < count; i++) {
        unsigned code = jg_tile_codes[(uint8_t)text.start[i]];
        board->tiles[i] = (uint16_t)(code - 1);
        seen |= 1U << code;
    }
    board->rows = board->cols = side;
    /* Bits 1 to `count` mean each tile once; bit 0 is a character that is no tile. */
    return seen == (2U << count) - 2 ? text.start + count : NULL;
}

/* False unless all the text is such a board, and fits what is known. */
bool jg_interpret_plain(interpreter *in, span text, const facts *known, verdict *made);

#endif
