/* The moves that led to a beam's boards, as a tree. Most branches soon die out, so it is pruned
 * now and then, and the trunk that all survivors share is played on the real board. Its size then
 * depends on the beam's width, and not on the length of the solution. */
#ifndef JG_SUBOPTIMAL_HISTORY_H
#define JG_SUBOPTIMAL_HISTORY_H

#include "engines/suboptimal/beam/grid.h"

typedef struct {
    uint32_t parent; /* always an earlier entry; entry 0 is the root */
    beam_move last;
} history_entry;

/* Starts out zeroed. */
typedef struct {
    buffer entries, marks;
    uint32_t count;
    uint32_t layer;     /* the newest layer is the entries from here on, in order */
    uint32_t bookmark;  /* an entry that the caller may return to */
    uint32_t survivors; /* of the last pruning */
} history;

static inline history_entry *history_at(const history *self, uint32_t index) {
    return (history_entry *)self->entries.data + index;
}

/* Pruning pays when most entries are new since the last time. */
static inline bool history_is_overgrown(const history *self) {
    return self->count > 2 * self->survivors + 4 * (self->count - self->layer) + 4096;
}

/* Keeps the ancestors of the newest layer and of the bookmark. Those that they all share are played
 * on `board`. */
outcome jg_history_prune(history *self, const grid *area, partial_solution *board, budget *memory);

/* Plays the moves to the bookmark, which is then all that is left. */
outcome jg_history_return(history *self, const grid *area, partial_solution *board, budget *memory);

#endif
