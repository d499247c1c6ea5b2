/* The order in which a pattern's tiles stand, read row by row. Tiles are numbered from 0 by their
 * homes. An order's rank is the sum, over the tiles t, of t! for each smaller tile that comes after
 * t. So when one tile passes another the rank changes by the larger one's factorial, and the search
 * needs no table of orders.
 *
 * For the builder, each 24 ranks form a block, in which only tiles 0 to 3 trade places. A move
 * takes a whole block to another, most often without shuffling it. */
#ifndef JG_PDB_ORDER_MOVES_H
#define JG_PDB_ORDER_MOVES_H

#include "board/ranking.h"
#include "os/budget.h"
#include "pdb/cell_set.h"

enum {
    BLOCK_TILES = 4,
    BLOCK_ORDERS = 24,
    MOST_BLOCKS = 1680, /* 8! / 24 */
    SHUFFLES = BLOCK_TILES * BLOCK_TILES
};

typedef struct {
    uint16_t before, after;
} block_pair;

/* One tile going from one place in the order to another. Its pairs are grouped by shuffle, the
 * like change among tiles 0 to 3; shuffle 0 is none. */
typedef struct {
    const block_pair *pairs;
    uint16_t group_end[SHUFFLES];
} rotation;

typedef struct {
    int blocks;
    rotation rotations[PATTERN_TILES][PATTERN_TILES];
    uint32_t unshuffle[SHUFFLES][3][256]; /* a block's bytes after, to its bits before */
    buffer storage;
} order_moves;

/* The bits in a class: the orders, but a block at least. */
uint32_t jg_class_bits(int tiles);

/* `reach` is the most tiles that one can pass. */
outcome jg_order_moves_new(order_moves *moves, int tiles, int reach, budget *memory);

/* Sets, in `into`, each order that the change of place takes to one that is set in `from`. */
void jg_pull_orders(const order_moves *moves, int place_before, int place_after,
                    const uint32_t *restrict from, uint32_t *restrict into);

#endif
