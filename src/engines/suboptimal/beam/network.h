/* The weights of the beam search's evaluation, one set for each metric. tools/fit/ trains them.
 *
 * A tile's *way home* is the rows and columns from its cell to its home, and its *code* is that
 * way, coarsely. A board's score, where lower is better, is the sum of three parts:
 *
 * 1. For each 3x3 window that overlaps the board, a network of one hidden layer:
 *    output . relu(bias + the embedding of each of the window's nine codes).
 *    This knows that tiles which travel together are cheap, and tiles which must pass are not.
 * 2. For each tile, a multiple of its squared distance, and small corrections by table.
 * 3. A term for where the blank is.
 *
 * Most weights depend on the board's shape class, and on the *phase*, which is the tiles' mean
 * distance in half octaves, and so counts down to 0. Some depend on the *ring*, which is how far a
 * cell is from the blank's home, in eighths of the farthest: the far parts should be finished
 * first. */
#ifndef JG_SUBOPTIMAL_NETWORK_H
#define JG_SUBOPTIMAL_NETWORK_H

#include "board/board.h"

enum {
    AXIS_CLASSES = 13, /* 0, and in either direction 1, 2, 3, 4-5, 6-9 and more */
    WAYS = AXIS_CLASSES * AXIS_CLASSES,
    HOME_CODE = WAYS / 2,
    BLANK_CODE = WAYS, /* plus the blank's last move, which decides what may follow */
    WALL_CODE = BLANK_CODE + DIRECTIONS,
    CODES,

    WINDOW_CELLS = 9,
    CHANNELS = 32,
    PHASES = 16,
    RINGS = 8,
    NEAR_DISTANCES = 8,
    FRACTION_BITS = 4, /* of `square` and `drift` */

    /* The largest magnitudes. With these a channel fits 8 bits, and nine windows' outputs 16. */
    MOST_EMBEDDING = 13,
    MOST_BIAS = 10,
    MOST_OUTPUT = 14,
    MOST_SQUARE = 16383
};

typedef enum {
    SMALL_SHAPE,
    THIN_SHAPE,
    LARGE_SHAPE,
    SHAPE_CLASSES
} shape_class;

typedef struct {
    int16_t bias[CHANNELS];
    int16_t output[RINGS][CHANNELS];     /* by the ring of the window's middle */
    int16_t square[RINGS];               /* by the ring of the tile's home */
    int16_t near[RINGS][NEAR_DISTANCES]; /* by that, and the tile's Manhattan distance */
    int16_t way[WAYS];
    int16_t drift; /* see jg_grid_score_blanks */
} phase_weights;

typedef struct {
    _Alignas(64) int8_t embeddings[WINDOW_CELLS][CODES][CHANNELS];
    phase_weights phases[SHAPE_CLASSES][PHASES];
    bool is_multi;
} network;

extern const network jg_single_tile_network, jg_multi_tile_network;

#endif
