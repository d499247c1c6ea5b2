/* Beam search on the open rectangle. A layer is one move of the metric further on than the last,
 * and keeps only the boards that the network (network.h) scores best. */
#ifndef JG_SUBOPTIMAL_BEAM_H
#define JG_SUBOPTIMAL_BEAM_H

#include "engines/suboptimal/beam/expand.h"
#include "engines/suboptimal/beam/history.h"
#include "os/pages.h"

typedef struct {
    const network *net;
    uint32_t variation; /* see jg_grid_begin */
} beam_style;

/* Starts out zeroed, and may be begun again. */
typedef struct {
    /* The caller may set these between layers. */
    uint32_t width;    /* at most `capacity` */
    int most_distance; /* boards whose Manhattan distance exceeds this are dropped */

    int depth;
    beam_node *layer;
    uint32_t count, best; /* of the layer, and its best board */
    history paths;
    grid area;

    const beam_loops *loops;
    uint32_t capacity;
    enum {
        BEAM_RESCORING,
        BEAM_EXPANDING,
        BEAM_BUILDING
    } stage;
    uint32_t at;     /* how far the stage has got */
    uint32_t origin; /* while rescoring: the score that counts as 0 */
    candidate_list candidates;
    uint16_t *seen; /* fingerprints of recent boards */
    size_t seen_size;
    /* A slot has a board's cells, and then a version number for each row. */
    char *slots;
    size_t slot_size;
    uint32_t *free_slots, free_count, slots_used, version;
    pages room;
} beam;

static inline grid_cell *beam_cells(const beam *self, uint32_t slot) {
    return (grid_cell *)(self->slots + slot * self->slot_size);
}

/* About the largest capacity that fits. */
double jg_beam_capacity_within(rectangle open, size_t bytes);

outcome jg_beam_begin(beam *self, const partial_solution *board, beam_style style,
                      uint32_t capacity, budget *memory);

/* Scores or builds a few thousand boards. DONE when the next layer, which may be empty,
 * has taken this one's place. */
outcome jg_beam_advance(beam *self, budget *memory);

void jg_beam_free(beam *self, budget *memory);

#endif
