#ifndef JG_PDB_EXPAND_H
#define JG_PDB_EXPAND_H

#include "pdb/heuristic.h"

enum {
    MOST_PARENTS = 256 /* in one call of an expander */
};

/* Sets the guide's expander and node size, for its shape and this processor. */
void jg_choose_expander(pdb_heuristic *heuristic);

#endif
