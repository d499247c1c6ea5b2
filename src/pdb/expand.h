/* The inner loop of every search on pattern databases. */
#ifndef JG_PDB_EXPAND_H
#define JG_PDB_EXPAND_H

#include "pdb/node.h"

enum {
    MOST_PARENTS = 256 /* in one call of an expander */
};

/* Sets the heuristic's expander and node size, for its shape and this processor. */
void jg_choose_expander(pdb_heuristic *heuristic);

#endif
