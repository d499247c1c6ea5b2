/* Plans an iteration of a hard proof, by sampling. It forecasts the iteration's cost, and spends a
 * small share of that on finding a cheaper way: stronger tables, other partitions, the other
 * direction, or a two-way search. */
#ifndef JG_PROVER_PLANNING_PLANNER_H
#define JG_PROVER_PLANNING_PLANNER_H

#include "engines/prover/planning/tournament.h"

typedef struct {
    int bound;
    search_direction direction; /* EITHER_DIRECTION, unless there are units to go on with */
    double share_left;          /* of the finding pass */
    double processes; /* that share the finding pass; each needs a marking pass of its own */
} plan_request;

/* Starts out zeroed, and is kept from one iteration to the next. */
typedef struct {
    plan_request request;
    search_plan best;
    int stage;
    search_direction stage_direction;
    bool is_stage_begun;
    search_plan one_way[2], two_way; /* the best of each kind; those without tables have no `set` */
    double effort;                   /* in nodes, for each tournament */
    double credited[2];              /* toward the tables for each direction */
    const pdb_set *last_sets[2];
    int cut_step, cut_moves;
    tournament contest;
    sampler samples; /* the owner frees its `room` */
} iteration_planner;

/* The nodes that a search must have generated for planning to be worth a try; 0 if it never is. */
double jg_planning_threshold(const pdb_set *set, const job *task);

/* `tables` are the strongest at hand for the job's goal. */
void jg_planner_begin(iteration_planner *self, const pdb_set *tables, plan_request request);

/* When DONE, `best` is the plan. It has another direction than was asked only if no tables fit for
 * that. */
outcome jg_planner_step(iteration_planner *self, job *task);

#endif
