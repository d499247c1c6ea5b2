/* One thread's attempt at a shorter solution in a given time. A beam search runs for as long as it
 * makes progress, at the width that will just use up the time. Sweeps (sweep.h) come first if the
 * board is too large for that. When the beam stalls, a few more sweeps set it free, or the
 * constructive method closes one line, and it starts again. So the attempt always ends. */
#ifndef JG_SUBOPTIMAL_ATTEMPT_H
#define JG_SUBOPTIMAL_ATTEMPT_H

#include "engines/suboptimal/beam/beam.h"
#include "engines/suboptimal/sweep.h"
#include "search/work.h"

/* Starts out zeroed, and may be begun again. */
typedef struct {
    enum {
        ATTEMPT_CHOOSING,
        ATTEMPT_SWEEPING,
        ATTEMPT_SEARCHING,
        ATTEMPT_CLOSING,
        ATTEMPT_SOLVED,
        ATTEMPT_ABANDONED
    } stage;
    partial_solution board;
    int length;           /* `board`'s moves in the metric, as of the last choice */
    size_t steps_counted; /* and its steps then */

    sweeper sweeps;
    bool may_sweep;
    double farthest_for_beam; /* at a greater mean distance, sweeps must come first */

    beam search;
    beam_style style;
    size_t memory_share;
    struct {
        int depth, distance;
    } nearest; /* the board at the beam's bookmark */

    double finish_by;
    bool is_late; /* for good, even if later terms allow more */
    double cost;  /* seconds per board of a layer */
    struct {
        double seconds, boards;
        uint64_t first_node;
    } timed;              /* the layers since `cost` was last updated */
    uint64_t other_nodes; /* all work but the beam's, as that many nodes, since it was zeroed */
} attempt;

static inline uint64_t attempt_nodes(const attempt *self) {
    return self->search.candidates.generated + self->other_nodes;
}

typedef struct {
    thread_quota turn;
    bool by_clock;       /* the seconds here are the clock's, and not counted work */
    double seconds_left; /* after which only the constructive method runs */
    double margin;       /* seconds before that at which to aim to finish */
    int to_beat;
    budget *memory;
} attempt_terms;

outcome jg_attempt_begin(attempt *self, const jg_board *start, const jg_board *goal,
                         beam_style style, budget *memory);

/* DONE when it is solved, or abandoned since it can no longer beat the length given. */
outcome jg_attempt_step(attempt *self, const attempt_terms *terms);

void jg_attempt_free(attempt *self, budget *memory);

#endif
