/* The data of the stronger 4x4 heuristics, which are the largest of two or four views: one or two
 * partitions, each with and without transposing. The views are the lanes of one vector, so a move
 * updates them all at once. With two views, the other lanes are 0.
 *
 * A partition has a first pattern of up to 9 tiles, and a second of the other 7 or fewer. After its
 * tiles, a node (node.h) has a 64-bit lane for each view:
 *
 *     bits 0-15    the cells that the first pattern takes; the second has the other tiles' cells
 *          16-34   the first pattern's order
 *          35-47   the second's order
 *          48-55   the first pattern's distance
 *          56-63   the second's distance
 *
 * Its two `estimates` are the largest of the views' estimates, and their mean. */
#ifndef JG_PDB_LOOKUP_VIEW_LANES_H
#define JG_PDB_LOOKUP_VIEW_LANES_H

#include "pdb/order_major.h"

enum {
    LANES = 4,
    FIRST_ORDER_AT = 16,
    SECOND_ORDER_AT = 35,
    FIRST_DISTANCE_AT = 48,
    SECOND_DISTANCE_AT = 56
};

/* A tile's pattern in each view. */
typedef struct {
    four_lanes first_cells; /* 0xFFFF if it is the first, and else 0 */
    four_lanes order_at, order_mask, distance_at, one_move; /* the last is a distance of 1 */
    four_lanes table, order_bytes;
    four_lanes unused; /* pads the struct to a power of two */
} tile_lanes;

/* A cell in each view. */
typedef struct {
    four_lanes bit, region_at; /* the latter in a class_word */
} cell_lanes;

/* The lanes are all ones for the views in which a move takes a tile forward, or backward, past
 * others. */
typedef struct {
    four_lanes forward, backward;
} move_lanes;

/* One move of the blank from one cell. */
typedef struct {
    _Alignas(8) uint8_t from; /* the cell whose tile moves */
    uint8_t to, move;
    uint8_t passed[3]; /* the cells that it passes, in the views in which it does */
} lane_step;

typedef struct {
    four_lanes passing[NARROW_CELLS]
                      [NARROW_CELLS]; /* the change when one tile goes forward past another */
    tile_lanes tiles[NARROW_CELLS];
    cell_lanes cells[NARROW_CELLS];
    move_lanes moves[DIRECTIONS];
    lane_step steps[NARROW_CELLS * DIRECTIONS];
    const class_word *classes;
} view_lanes;

#endif
