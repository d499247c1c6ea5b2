/* Shows a search's expansions to whoever asked: the caller's function, and the result's trace. */
#ifndef JG_TEXTBOOK_OBSERVER_H
#define JG_TEXTBOOK_OBSERVER_H

#include "search/board_set.h"

/* Once false, it stays false for that board. */
static inline bool is_observed(const job *task) {
    return task->options.on_expansion || task->trace.count < task->options.trace_limit;
}

/* Call it after counting the expansion, which gives its `step`. */
outcome jg_observe(job *task, jg_expansion *expansion);

static inline void add_successor(jg_expansion *to, int move, jg_fate fate, double h, double f) {
    to->successors[to->successor_count++] = (jg_successor){move_letter(move), fate, h, f};
}

/* For a search over a board_set, `steps` maps each board's number to the step that last expanded
 * it. This sets the expansion's `parent` and `move` from that, records its step, and observes it.
 */
outcome jg_observe_stored(job *task, jg_expansion *expansion, const board_set *set, uint32_t board,
                          buffer *steps);

#endif
