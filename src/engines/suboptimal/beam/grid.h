/* The open rectangle as the beam search sees it, and what it takes to score a board on it.
 *
 * The rectangle is turned and mirrored so that it is no wider than tall, and the blank's home is
 * toward the bottom right: the network then has fewer cases to learn. Two cells of wall surround
 * it, so that no window needs a bounds check. Pairs of numbers are a row's, and then a column's. */
#ifndef JG_SUBOPTIMAL_GRID_H
#define JG_SUBOPTIMAL_GRID_H

#include "engines/suboptimal/beam/network.h"
#include "engines/suboptimal/partial_solution.h"

typedef struct {
    uint8_t code, home_ring, home[2];
} grid_cell;

/* A slide of `length` tiles. In the single-tile metric that is always 1. */
typedef struct {
    uint8_t move, length;
} beam_move;

typedef struct {
    rectangle open;
    bool transposed, mirrored[2];
    int sides[2], home[2];
    int stride, size; /* cells per row, and in all, with the walls */
    uint8_t classes[2 * JG_MAX_SIDE];

    const network *net;
    uint64_t noise; /* a generator's state, or 0 for none */
    shape_class shape;
    int phase;
    const phase_weights *weights;
    int8_t bias[CHANNELS];
    int32_t drift[2][JG_MAX_SIDE], blank_scores[2][JG_MAX_SIDE]; /* by row, and by column */

    /* By cell. */
    int8_t (*outputs)[CHANNELS];
    uint64_t *keys; /* a board's hash is the sum of each cell's key times its tile's number */
    uint8_t *rings;
} grid;

enum {
    GRID_BYTES_PER_CELL = CHANNELS + sizeof(uint64_t) + 1
};

static inline int grid_size(rectangle open) {
    int longer = open.rows > open.cols ? open.rows : open.cols;
    return (longer + 4) * (open.rows + open.cols - longer + 2) + 2;
}

static inline int grid_index(const grid *self, int row, int col) {
    return (row + 2) * self->stride + col + 2;
}

static inline uint8_t grid_code(const grid *self, int down, int across) {
    return (uint8_t)(self->classes[JG_MAX_SIDE + down] * AXIS_CLASSES +
                     self->classes[JG_MAX_SIDE + across]);
}

static inline int near_distance(int down, int across) {
    int distance = abs(down) + abs(across);
    return distance < NEAR_DISTANCES ? distance : NEAR_DISTANCES - 1;
}

/* A tile's own part of the score, given its way home. */
static inline int32_t tile_score(const phase_weights *weights, int ring, int code, int down,
                                 int across) {
    return (weights->square[ring] * (down * down + across * across) >> FRACTION_BITS) +
           weights->near[ring][near_distance(down, across)] + weights->way[code];
}

/* The move on the real board. */
static inline int grid_real_move(const grid *self, int move) {
    return move ^ self->mirrored[move >> 1] ^ self->transposed << 1;
}

/* `tables` has GRID_BYTES_PER_CELL for each of grid_size() cells. A `variation` other than 0
 * transposes a square, or adds a little noise to the scores, so that threads take different paths.
 * Writes the board to `cells`, and its blank to `blank`. A phase must be set next. */
void jg_grid_begin(grid *self, const partial_solution *board, const network *net,
                   uint32_t variation, void *tables, grid_cell *cells, uint8_t blank[2]);

/* The phase of a board with that Manhattan distance. */
int jg_grid_phase(const grid *self, int distance);

void jg_grid_set_phase(grid *self, int phase);

/* Squared distances alone would draw the blank into a corner and keep it there, since that pushes
 * tiles toward the middle, where on average they want to go. The gain is lost again on the way out.
 * So this measures the *drift*, which is what the blank gains on average by getting to each row and
 * column of this board, and sets `blank_scores` to make up for it. */
void jg_grid_score_blanks(grid *self, const grid_cell *cells, const uint8_t blank[2]);

/* Makes the move, and updates `blank`. */
static inline void grid_slide(const grid *self, grid_cell *cells, uint8_t blank[2],
                              beam_move slide) {
    int row = blank[0], col = blank[1], sign = slide.move & 1 ? 1 : -1;
    int down = slide.move >> 1 ? 0 : sign, across = sign - down;
    int step = down * self->stride + across;
    grid_cell *to = cells + grid_index(self, row, col);
    for (int left = slide.length; left; left--, to += step, row += down, col += across) {
        grid_cell tile = to[step];
        tile.code = grid_code(self, tile.home[0] - row, tile.home[1] - col);
        *to = tile;
    }
    *to = (grid_cell){.code = (uint8_t)(BLANK_CODE + slide.move)};
    blank[0] = (uint8_t)row;
    blank[1] = (uint8_t)col;
}

#endif
