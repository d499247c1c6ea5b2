/* How a move changes the order of a pattern's tiles, for many orders at once. Only the builder
 * needs it.
 *
 * A vertical move takes a tile past others in reading order, which changes the order's rank
 * (board/ranking.h). Each 24 consecutive ranks form a block, within which only tiles 0 to 3 trade
 * places. A move takes a whole block to another, usually without shuffling it, so the builder can
 * move 24 entries with one operation on a word. */
#ifndef JG_PDB_ORDER_MOVES_H
#define JG_PDB_ORDER_MOVES_H

#include "board/ranking.h"
#include "os/budget.h"
#include "pdb/cell_set.h"

enum {
    BLOCK_TILES = 4,
    BLOCK_ORDERS = 24,
    SHUFFLES = BLOCK_TILES * BLOCK_TILES
};

typedef struct {
    uint16_t before, after;
} block_pair;

/* One tile going from one place in the order to another. Its pairs of blocks are grouped by
 * "shuffle": how the move reorders tiles 0 to 3 among themselves. Shuffle 0 leaves them alone. */
typedef struct {
    const block_pair *pairs;
    uint16_t group_end[SHUFFLES];
} rotation;

typedef struct {
    int blocks;
    rotation rotations[PATTERN_TILES][PATTERN_TILES];
    uint32_t unshuffle[SHUFFLES][3]
                      [256]; /* from each byte of a block after the move, to its bits before */
    buffer storage;
} order_moves;

/* The entries in a class: one per order, but at least a block. */
uint32_t jg_class_bits(int tiles);

/* `reach` is the most tiles that a moving tile can pass. */
outcome jg_order_moves_new(order_moves *moves, int tiles, int reach, budget *memory);

/* Sets, in `into`, each order that the change of place takes to one that is set in `from`. */
void jg_pull_orders(const order_moves *moves, int place_before, int place_after,
                    const uint32_t *restrict from, uint32_t *restrict into);

#endif
