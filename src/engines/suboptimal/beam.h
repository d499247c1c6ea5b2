/* Beam search within a window of the open rectangle: each layer keeps only the boards that the
 * evaluation scores best. Tiles in the window may have their homes outside it. */
#ifndef JG_SUBOPTIMAL_BEAM_H
#define JG_SUBOPTIMAL_BEAM_H

#include "engines/suboptimal/evaluation.h"
#include "os/pages.h"

enum {
    WINDOW_CELLS = 255 /* so that a cell, and the wall after them, fit a byte */
};

typedef struct {
    uint64_t hash;
    int32_t score;     /* without the blank's terms */
    uint16_t distance; /* Manhattan; 0 is the goal if the window is all that is open */
    uint8_t blank, moves;
    /* Each cell's code (see evaluation.h), then WALL_CODE, then each cell's tile. A tile is named
     * after the cell where the search began with it. */
    uint8_t cells[];
} beam_state;

/* One tile on one cell, worked out when first needed. */
typedef struct {
    int32_t score;
    uint16_t distance;
    uint8_t code;
    bool known;
} placement;

/* Starts out zeroed. */
typedef struct {
    const partial_solution *board;
    const evaluation *evaluator;
    int cells, phase, blank_tile;
    uint32_t jitter; /* unless 0, seeds a little noise, so that no two threads agree */
    int bend_cost;   /* added to the score when the blank changes direction */
    size_t stride;
    uint16_t real_cells[WINDOW_CELLS];
    uint8_t nearby[WINDOW_CELLS][NEARBY], beside[WINDOW_CELLS][DIRECTIONS], exits[WINDOW_CELLS];

    /* The caller may set these between layers. */
    uint32_t width; /* at most `capacity` */
    int slack;      /* boards whose distance exceeds this are dropped */

    uint64_t generated; /* since the beam was zeroed */
    int depth;
    uint32_t count, best; /* of the layer, and its best board */
    uint32_t capacity, at, candidate_count, next_count;
    bool expanded, stale;    /* `stale`: the layer's scores are from the previous phase's weights */
    int32_t lowest, highest; /* among the ranks met in this pass */
    char *layer, *next_layer;
    struct candidate *candidates;
    uint16_t *seen;
    size_t seen_size, history_size;
    pages room;
    buffer placements, history; /* for each layer, one nibble per board: the moves that were kept */
} beam;

static inline beam_state *beam_state_at(const beam *self, uint32_t index) {
    return (beam_state *)(self->layer + index * self->stride);
}

size_t jg_beam_bytes_per_board(int cells);

/* `board` must not change while the beam is in use. */
outcome jg_beam_begin(beam *self, const partial_solution *board, rectangle window,
                      const evaluation *evaluator, uint32_t capacity, budget *memory);

/* Works on a few thousand boards. DONE when the next layer, which may be empty, has taken this
 * one's place. */
outcome jg_beam_advance(beam *self, budget *memory);

/* Writes the `depth` moves to a board of that layer. */
void jg_beam_path(const beam *self, int depth, uint32_t index, uint8_t *moves);

void jg_beam_free(beam *self, budget *memory);

#endif
