/* Builds a labelled table: for each place of the blank and each arrangement (index.h), the fewest
 * moves to a goal. It serves either metric, since it knows the moves only from a move_graph.
 *
 * Both graphs are bipartite, so a move changes the distance by exactly 1. As in a pattern database,
 * only bit 1 of the distance is stored. */
#ifndef JG_PDB_LABELLED_BUILDER_H
#define JG_PDB_LABELLED_BUILDER_H

#include "pdb/depth_sweep.h"
#include "pdb/labelled/index.h"
#include "pdb/move_graph.h"

typedef struct {
    move_graph graph;
    int place, positions;
    uint8_t labels[MOST_POSITIONS];
} labelled_goal;

/* Builds into the empty `bits`, in as many calls as it takes; `*builder` starts as NULL. The result
 * does not depend on the number of threads. */
outcome jg_build_labelled(depth_sweep **builder, const labelled_goal *goal, pages *bits,
                          time_slice *slice);

#endif
