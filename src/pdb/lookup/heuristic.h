/* Preparing the pattern-database heuristic for a search. node.h describes its layout. */
#ifndef JG_PDB_LOOKUP_HEURISTIC_H
#define JG_PDB_LOOKUP_HEURISTIC_H

#include "pdb/lookup/node.h"

/* The choice that is best on average. */
pdb_choice jg_default_pdb_choice(const pdb_set *set);

/* `set` must be complete, and outlast the heuristic. */
void jg_pdb_heuristic_init(pdb_heuristic *heuristic, const pdb_set *set, pdb_choice choice);

/* The same for a layout of the caller's, who must then set the node size and the expander. */
void jg_describe_views(pdb_heuristic *heuristic, const pdb_set *set, pdb_choice choice, int views,
                       int slots_at);

#endif
