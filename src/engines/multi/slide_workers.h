/* Searches one iteration's tree on several threads. The top of the tree is expanded breadth first,
 * and its leaves become units, which the threads take in turn, the most promising first, and search
 * depth first. */
#ifndef JG_MULTI_SLIDE_WORKERS_H
#define JG_MULTI_SLIDE_WORKERS_H

#include "engines/multi/slide_expand.h"
#include "search/work.h"

/* Starts out zeroed, and is kept from one iteration to the next. */
typedef struct {
    const slide_heuristic *heuristic;
    slide_expander expand;
    int bound;
    buffer units, next_units; /* slide_nodes */
    size_t unit_count;
    atomic_size_t taken;
    buffer workers;
    int worker_count;
    uint64_t generated; /* in this iteration */
    budget *memory;
    thread_quota turn;
    atomic_bool is_solved;
    slide_node goal; /* if it is solved */
} slide_team;

/* No root may be a goal. */
outcome jg_slide_team_begin(slide_team *self, const slide_heuristic *heuristic,
                            const slide_node *roots, int count, int bound, job *task);

/* DONE at a goal, or when the whole tree has been searched. */
outcome jg_slide_team_search(slide_team *self, job *task);

void jg_slide_team_free(slide_team *self, budget *memory);

#endif
