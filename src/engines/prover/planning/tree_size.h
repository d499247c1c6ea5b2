/* Estimates the size of an iteration's tree without searching it, by importance sampling (after
 * Knuth and Chen). The sample goes down a layer at a time, and keeps about `width` nodes of each,
 * which stand for the rest. A width of 1,000 takes a few milliseconds, and errs by about 15% on a
 * 5x5 tree of billions. */
#ifndef JG_PROVER_PLANNING_TREE_SIZE_H
#define JG_PROVER_PLANNING_TREE_SIZE_H

#include "pdb/lookup/node.h"
#include "search/work.h"

/* `room` is scratch space, which grows as needed. */
outcome jg_estimate_tree_size(const pdb_heuristic *heuristic, const node *root, int bound,
                              int width, buffer *room, double *nodes, job *task);

#endif
