/* Picks the plan with the smallest trees from many. The trees differ in size by several times, and
 * the root's estimates do not tell which is the smallest. So each is sampled (tree_size.h), and the
 * best third go on to a round with larger samples, until one is left. */
#ifndef JG_PROVER_PLANNING_TOURNAMENT_H
#define JG_PROVER_PLANNING_TOURNAMENT_H

#include "engines/prover/planning/search_plan.h"

/* Scratch space for sampling. Starts out zeroed. */
typedef struct {
    two_way_heuristic heuristic;
    buffer room;
} sampler;

typedef struct {
    uint8_t partitions[VIEWS];
    double score;
} candidate;

/* The candidates are the pairs of partitions for one of a plan's two estimates. */
typedef struct {
    search_plan plan; /* in the end, the winner */
    search_direction varied;
    int count, sampled, width;
    candidate candidates[TIER_PARTITIONS * TIER_PARTITIONS];
} tournament;

/* The width of a sample that generates about that many nodes. */
int jg_sample_width(double nodes);

/* Sets the plan's forecasts. */
outcome jg_forecast(sampler *self, search_plan *plan, int width, job *task);

int jg_count_candidates(const pdb_set *set);

/* About the fewest nodes that a tournament among them generates. */
double jg_least_tournament_cost(const pdb_set *set);

/* It generates about `effort` nodes, or its least cost. */
void jg_tournament_begin(tournament *self, const search_plan *plan, search_direction varied,
                         double effort);
outcome jg_tournament_step(tournament *self, sampler *samples, job *task);

#endif
