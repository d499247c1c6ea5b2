/* Which partitions, and which direction, suit a board? The trees differ in size by several times,
 * and the board's estimates do not tell which is the smallest. So each approach's tree is sampled,
 * and the best third go on to a round with larger samples, until one is left. */
#ifndef JG_PROVER_PARTITION_CHOICE_H
#define JG_PROVER_PARTITION_CHOICE_H

#include "pdb/heuristic.h"
#include "search/job.h"

typedef struct {
    pdb_choice choice;
    double nodes;
} candidate;

typedef struct {
    const pdb_set *set;
    int bound; /* of the trees that are compared */
    int width; /* of this round's samples; 0 until the bound is settled */
    int count, sampled;
    double cost;
    candidate candidates[2 * TIER_PARTITIONS * TIER_PARTITIONS];
    buffer room;
    pdb_heuristic chosen;
} partition_choice;

/* About how many nodes a survey of the job's board takes; 0 if it has nothing to choose. */
uint64_t jg_partition_choice_cost(const pdb_heuristic *usual, const job *task);

/* `self` is zeroed, or holds an earlier survey. */
void jg_partition_choice_begin(partition_choice *self, const pdb_heuristic *usual, const job *task);

/* Leaves `chosen` prepared for the approach that is likely to prove the board soonest. */
outcome jg_partition_choice_step(partition_choice *self, job *task);

void jg_partition_choice_end(partition_choice *self, budget *memory);

#endif
