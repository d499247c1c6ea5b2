/* The lines that long batches are made of, each read in one pass: a 3x3, 4x4 or 5x5 with nothing
 * wrong or unusual about it. The general reader would give the same board. */
#ifndef JG_TEXT_READER_QUICK_H
#define JG_TEXT_READER_QUICK_H

#include "text/tokens.h"

enum {
    MOST_QUICK_CELLS = 25
};

/* Each fills `board`, which has room for MOST_QUICK_CELLS, or returns false. */

/* 13524678. or 123456789ABCDEF0 */
static inline bool read_compact_square(span text, jg_board *board) {
    size_t count = span_size(text);
    if (count != 9 && count != 16)
        return false;
    uint32_t seen = 0;
    for (size_t i = 0; i < count; i++) {
        unsigned code = jg_tile_codes[(uint8_t)text.start[i]];
        board->tiles[i] = (uint16_t)(code - 1);
        seen |= 1U << code;
    }
    int side = count == 9 ? 3 : 4;
    *board = (jg_board){.rows = side, .cols = side};
    /* Bits 1 to `count` mean each tile once; bit 0 is a character that is no tile. */
    return seen == (2U << count) - 2;
}

/* 1 2 3 4 x 6 7 5 8, or with commas, or with slashes between the rows, or as a list or a list of
 * rows */
bool jg_read_separated_square(span text, jg_board *board);

#endif
