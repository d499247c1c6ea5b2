/* Chooses the partitions, and the direction, that give a board the smallest search tree. The trees
 * differ in size by several times, and the root's estimates do not tell which is the smallest. So
 * each candidate's tree is sampled (tree_size.h), and the best third go on to a round with larger
 * samples, until one is left. The choice affects only the time, never the answer. */
#ifndef JG_PROVER_PARTITION_CHOICE_H
#define JG_PROVER_PARTITION_CHOICE_H

#include "pdb/node.h"
#include "search/answer.h"

typedef struct {
    pdb_choice choice;
    double nodes;
} candidate;

typedef struct {
    const pdb_set *set;
    int bound; /* of the iteration whose trees are compared */
    int width; /* of this round's samples; 0 until the bound is settled */
    int count, sampled;
    double cost;
    candidate candidates[2 * TIER_PARTITIONS * TIER_PARTITIONS];
    buffer room;
    pdb_heuristic chosen;
} partition_choice;

/* About how many nodes choosing among `usual`'s set takes; 0 if there is only one candidate. */
uint64_t jg_partition_choice_cost(const pdb_heuristic *usual, search_direction direction,
                                  const job *task);

/* `self` is zeroed, or holds an earlier choice. */
void jg_partition_choice_begin(partition_choice *self, const pdb_heuristic *usual,
                               search_direction direction, const job *task);

/* When DONE, `chosen` is ready to search with. */
outcome jg_partition_choice_step(partition_choice *self, job *task);

void jg_partition_choice_end(partition_choice *self, budget *memory);

#endif
