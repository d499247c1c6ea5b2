/* Preparing the pattern-database heuristic for a search. node.h describes its layout. */
#ifndef JG_PDB_HEURISTIC_H
#define JG_PDB_HEURISTIC_H

#include "pdb/node.h"

/* The choice that is best on average. */
pdb_choice jg_default_pdb_choice(const pdb_set *set);

/* `set` must be complete, and outlast the heuristic. */
void jg_pdb_heuristic_init(pdb_heuristic *heuristic, const pdb_set *set, pdb_choice choice);

#endif
