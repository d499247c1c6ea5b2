/* All the tables of one tier. Once complete, a set never changes, and any thread may read it.
 */
#ifndef JG_PDB_PDB_SET_H
#define JG_PDB_PDB_SET_H

#include "pdb/cache.h"
#include "pdb/partitions.h"

/* Starts out zeroed but for `plan`. */
typedef struct {
    tier_plan plan;
    class_index classes[PATTERN_TILES + 1]; /* by the number of tiles */
    pages tables[TIER_PATTERNS + 1];        /* the patterns', then the automaton */
    int fetched;
    fetch progress;
} pdb_set;

typedef struct {
    double nodes; /* the time to get the set, in nodes of a search on one thread */
    double bytes; /* the memory needed meanwhile */
    bool cached;
} pdb_price;

static inline const class_index *set_classes(const pdb_set *set, int pattern) {
    return &set->classes[count_cells(set->plan.patterns[pattern])];
}

/* Number `pattern_count` is the automaton. */
table_id jg_table_of(const tier_plan *plan, int number);

/* An estimate. */
pdb_price jg_pdb_set_price(const tier_plan *plan, const table_cache *cache);

outcome jg_pdb_set_fetch(pdb_set *set, table_cache *cache, time_slice *slice);

/* Leaves the set as it started out. */
void jg_pdb_set_empty(pdb_set *set, budget *memory);

#endif
