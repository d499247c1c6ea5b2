/* All the pattern databases of one tier, and its pruning automaton. Once complete, a set never
 * changes, and any thread may read it. */
#ifndef JG_PDB_PDB_SET_H
#define JG_PDB_PDB_SET_H

#include "pdb/cache.h"
#include "pdb/partitions.h"

/* Starts out zeroed but for `plan`. */
typedef struct pdb_set {
    tier_plan plan;
    /* Set before fetching, or NULL: a complete set that outlasts this one. Tables that it has are
     * used from there. */
    const struct pdb_set *weaker;
    class_index classes[PATTERN_TILES + 1]; /* by the number of tiles */
    pages class_words;                      /* if the plan has lanes */
    label_index labels;                     /* in the multi-tile metric */
    pages tables[TIER_PATTERNS + 1];        /* the patterns', then the automaton */
    int fetched;
    fetch_terms terms; /* set before fetching */
    fetch progress;
} pdb_set;

typedef struct {
    double seconds;      /* of counted work, to load or build it */
    double bytes;        /* of the tables to be got */
    double cached_bytes; /* of those that are in the cache */
    double scratch;      /* the most bytes that building one needs besides */
    bool cached;
} pdb_price;

static inline const class_index *set_classes(const pdb_set *set, int pattern) {
    return &set->classes[count_cells(set->plan.patterns[pattern])];
}

/* Tables are numbered as the patterns are; number `pattern_count` is the automaton. */
table_id jg_table_of(const tier_plan *plan, int number);

/* Estimates what getting the set would cost, given what is in the cache, and in `weaker` unless
 * that is NULL. */
pdb_price jg_pdb_set_price(const tier_plan *plan, const pdb_set *weaker, const table_cache *cache);

/* Loads or builds each table in turn, in as many calls as it takes. */
outcome jg_pdb_set_fetch(pdb_set *set, table_cache *cache, time_slice *slice);

/* How much of the budget it holds, complete or not. */
size_t jg_pdb_set_bytes(const pdb_set *set);

/* Leaves the set as it started out. */
void jg_pdb_set_empty(pdb_set *set, budget *memory);

#endif
