/* One thread's attempt at a shorter solution in a given time. A large board is first sorted
 * coarsely (sweep.h). Then a beam search runs for as long as it makes progress: over the whole open
 * rectangle if that is small, and else in a window that follows the blank. When it stalls, the
 * constructive method closes one line and the beam search starts again, so the attempt always ends.
 */
#ifndef JG_SUBOPTIMAL_ATTEMPT_H
#define JG_SUBOPTIMAL_ATTEMPT_H

#include "engines/suboptimal/beam.h"
#include "engines/suboptimal/sweep.h"
#include "search/work.h"

/* Starts out zeroed, and may be begun again. */
typedef struct {
    partial_solution board;
    sweeper sweeps;
    beam search;
    const evaluation *evaluator;
    size_t memory_share;
    bool sweeping, searching, stalled, solved;
    bool whole;   /* the window is the whole open rectangle */
    int distance; /* `board`'s Manhattan distance, or 0 while that is not kept up to date */
    double cost;  /* seconds per board of a layer */
    double layer_seconds, layer_size;
    struct {
        int depth, value, distance;
        uint32_t index;
    } best; /* the best board of this beam search so far */
    int first_distance;
    double finish_by;
    bool is_late; /* for good, even if later terms allow more: `distance` is then out of date */
    uint64_t moves_made; /* by sweeps and the constructive method, since it was zeroed */
} attempt;

static inline uint64_t attempt_nodes(const attempt *self) {
    return self->search.generated + self->moves_made;
}

typedef struct {
    thread_quota turn;
    bool by_clock;       /* the seconds here are the clock's, and not counted work */
    double seconds_left; /* after which only the constructive method runs */
    double margin;       /* seconds before that at which to aim to finish */
    size_t to_beat;
    budget *memory;
} attempt_terms;

/* `variation` 0 is the plain evaluation, and any other adds noise of its own. */
outcome jg_attempt_begin(attempt *self, const jg_board *start, const jg_board *goal,
                         const evaluation *evaluator, uint32_t variation, budget *memory);

/* DONE when `solved`, or when it can no longer beat the length given. */
outcome jg_attempt_step(attempt *self, const attempt_terms *terms);

void jg_attempt_free(attempt *self, budget *memory);

#endif
