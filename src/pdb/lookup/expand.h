/* The inner loop of every search on pattern databases. */
#ifndef JG_PDB_LOOKUP_EXPAND_H
#define JG_PDB_LOOKUP_EXPAND_H

#include "pdb/lookup/node.h"

/* Expands a single node, leaving it as it is. */
static inline expansion expand_one(const pdb_heuristic *heuristic, node *parent, int bound,
                                   void *children) {
    expand_scratch scratch;
    return heuristic->expand(heuristic, &parent, 1, bound, false, children, &scratch);
}

/* Sets the heuristic's expander and node size, for its shape and this processor. */
void jg_choose_expander(pdb_heuristic *heuristic);

#endif
