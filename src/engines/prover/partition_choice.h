/* Which partitions, and which direction, suit a board? The trees differ in size by several times,
 * and the board's estimates do not tell which is the smallest. So each approach's tree is sampled,
 * and the best third go on to a round with larger samples, until one is left. */
#ifndef JG_PROVER_PARTITION_CHOICE_H
#define JG_PROVER_PARTITION_CHOICE_H

#include "pdb/heuristic.h"
#include "search/job.h"

typedef struct {
    approach way;
    double nodes;
} candidate;

typedef struct {
    const table_set *set;
    int bound; /* of the trees that are compared */
    int width; /* of this round's samples; 0 until the bound is settled */
    int count, sampled;
    double cost;
    candidate candidates[2 * TIER_PARTITIONS * TIER_PARTITIONS];
    block room;
    guide chosen;
} survey;

/* About how many nodes a survey of the job's board takes; 0 if it has nothing to choose. */
uint64_t jg_survey_cost(const guide *usual, const job *task);

/* `self` is zeroed, or holds an earlier survey. */
void jg_survey_begin(survey *self, const guide *usual, const job *task);

/* Leaves `chosen` prepared for the approach that is likely to prove the board soonest. */
outcome jg_survey_step(survey *self, job *task);

void jg_survey_end(survey *self, budget *memory);

#endif
