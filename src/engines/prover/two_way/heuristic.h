/* Preparing the heuristic of a two-way search, which node.h explains. */
#ifndef JG_PROVER_TWO_WAY_HEURISTIC_H
#define JG_PROVER_TWO_WAY_HEURISTIC_H

#include "engines/prover/two_way/node.h"
#include "search/job.h"

/* One of the two estimates. */
typedef struct {
    const pdb_set *set;
    pdb_choice choice;
} chosen_tables;

/* The two must have opposite directions. The caller then sets `most_b` and `marks`. */
outcome jg_two_way_heuristic_init(two_way_heuristic *self, chosen_tables ahead,
                                  chosen_tables behind, two_way_pass pass,
                                  const search_problem *problem);

#endif
