/* One beam search on a custom puzzle: breadth-first, but keeping only the best-scoring positions of
 * each layer. It can fail, and proves nothing. It touches no job, so it can run on any thread. */
#ifndef JG_CUSTOM_BEAM_H
#define JG_CUSTOM_BEAM_H

#include "engines/custom/scoring.h"

/* Starts out zeroed, and may be begun again. */
typedef struct {
    const scoring *scores;
    uint32_t width;
    uint64_t generated;
    int length_to_beat; /* the caller may lower it between steps */
    buffer path;        /* of slides, when it has ended; empty if it failed */

    int depth, best_score, stalled; /* `stalled` counts the layers since `best_score` fell */
    buffer layers[2];               /* this depth's nodes, and the next's, by turns */
    uint32_t count, expanded;       /* of this layer */
    buffer children, order, tally;
    uint32_t child_count, examined, kept;
    buffer seen;  /* fingerprints of kept positions, of which new ones overwrite old ones */
    buffer trail; /* how each kept node was reached */
    int seen_shift;
} custom_beam;

outcome jg_custom_beam_begin(custom_beam *self, const scoring *scores, uint32_t width,
                             budget *memory);

/* DONE when it has found a solution that beats `length_to_beat`, or given up. */
outcome jg_custom_beam_step(custom_beam *self, thread_quota turn, budget *memory);

void jg_custom_beam_free(custom_beam *self, budget *memory);

#endif
