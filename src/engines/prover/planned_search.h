/* Gets a plan ready to search with: its heuristic, and for a two-way plan its marks.
 *
 * Marks live only in memory, and only here. A checkpoint or a message holds units of the finding
 * pass, which mean the same under any plan, so whoever takes them up makes marks of their own. That
 * is why unfinished marks can never be taken for complete ones. */
#ifndef JG_PROVER_PLANNED_SEARCH_H
#define JG_PROVER_PLANNED_SEARCH_H

#include "engines/prover/pdb_idastar.h"
#include "engines/prover/planning/search_plan.h"

/* Starts out zeroed. */
typedef struct {
    search_plan plan;
    enum {
        UNPREPARED,
        MARKING,
        PREPARED
    } stage;
    buffer heuristic; /* a two_way_heuristic */
    pages marks;
} planned_search;

/* Drops the last plan's marks. No search may be using its heuristic. */
void jg_planned_search_adopt(planned_search *self, const search_plan *plan, budget *memory);

/* Uses `search` for the marking pass, and ends it. A plan whose marks do not fit, or whose marking
 * pass ends early, becomes a one-way plan; that pass may have raised the job's bound, or found a
 * solution. */
outcome jg_planned_search_prepare(planned_search *self, pdb_idastar *search, job *task);

static inline const pdb_heuristic *planned_heuristic(const planned_search *self) {
    assert(self->stage == PREPARED);
    return self->heuristic.data;
}

/* Turns the slice's report of one pass into that of the whole iteration. */
void jg_planned_search_report(const planned_search *self, job *task);

void jg_planned_search_end(planned_search *self, budget *memory);

#endif
