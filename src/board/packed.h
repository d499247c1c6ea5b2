/* A board of up to 14 cells in one word. */
#ifndef JG_BOARD_PACKED_H
#define JG_BOARD_PACKED_H

#include <stdint.h>

/* Nibbles 0 to 13 are the cells' tiles, nibble 14 is 1 plus the move that led here, and nibble 15
 * is the blank's cell. */
typedef uint64_t packed;

enum {
    PACKED_CELLS = 14
};

static inline packed pack(const uint16_t *tiles, int cells, int blank) {
    packed board = (packed)blank << 60;
    for (int cell = 0; cell < cells; cell++)
        board |= (packed)tiles[cell] << 4 * cell;
    return board;
}

static inline int packed_blank(packed board) {
    return (int)(board >> 60);
}

/* -1 for a board that no move led to. */
static inline int packed_last_move(packed board) {
    return (int)(board >> 56 & 15) - 1;
}

static inline uint64_t packed_tiles(packed board) {
    return board << 8 >> 8;
}

/* The board after the blank makes `move`, which takes it to `cell`. */
static inline packed packed_move(packed board, int move, int cell) {
    int blank = packed_blank(board);
    uint64_t difference = (board >> 4 * blank ^ board >> 4 * cell) & 15;
    return (packed_tiles(board) ^ difference << 4 * blank ^ difference << 4 * cell) |
           (packed)(move + 1) << 56 | (packed)cell << 60;
}

#endif
