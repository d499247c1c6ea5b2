/* How one iteration of a hard proof is searched. A plan affects only the time, never the answer. */
#ifndef JG_PROVER_PLANNING_SEARCH_PLAN_H
#define JG_PROVER_PLANNING_SEARCH_PLAN_H

#include "engines/prover/two_way/heuristic.h"

typedef struct {
    /* By search_direction: the estimate of the moves to the goal, and that of the moves to the
     * start. A one-way plan needs only that of its own direction. */
    chosen_tables tables[2];
    search_direction direction; /* of the only pass, or of the finding pass */
    bool is_two_way;
    int bound, cut;
    double nodes[2]; /* forecasts, by two_way_pass; a one-way plan has only a finding pass */
} search_plan;

/* Prepares the heuristic of one pass. A one-way plan uses only `into->ahead`. */
outcome jg_plan_heuristic(const search_plan *plan, two_way_pass pass, const search_problem *problem,
                          two_way_heuristic *into);

/* The most bytes that the memory limit allows for marks. */
double jg_room_for_marks(job *task);

/* The size of the plan's mark_set, in that room. At least a word, or it would mark nothing. */
double jg_plan_mark_bytes(const search_plan *plan, double room);

#endif
