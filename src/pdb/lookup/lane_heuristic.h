/* The heuristic that view_lanes.h describes. */
#ifndef JG_PDB_LOOKUP_LANE_HEURISTIC_H
#define JG_PDB_LOOKUP_LANE_HEURISTIC_H

#include "pdb/lookup/node.h"

/* As jg_pdb_heuristic_init, for a set that has lanes. Of the choice, only the direction
 * counts. */
void jg_lane_heuristic_init(pdb_heuristic *heuristic, const pdb_set *set, pdb_choice choice);

/* Completes a root that has its tiles. */
outcome jg_fill_lanes(const pdb_heuristic *heuristic, node *root);

#endif
