/* The table sets that a solver has for one puzzle, and when to get a stronger one: once searching
 * without it has cost as much as getting it would. That is never much worse than the best choice in
 * hindsight. Only a job that is alone may change a shelf. */
#ifndef JG_SEARCH_PDB_STORE_H
#define JG_SEARCH_PDB_STORE_H

#include "pdb/heuristic.h"
#include "search/answer.h"

enum {
    NO_TIER = -1
};

typedef struct {
    pdb_set set;
    pdb_price price;
    size_t refused_at; /* the memory limit that it did not fit, or 0 */
    pdb_heuristic heuristic;
} tier;

typedef struct {
    int tier_count, best, fetching;
    atomic_uint_least64_t nodes_spent;
    tier tiers[TIERS];
} pdb_store;

/* The shelf for the job's goal. */
outcome jg_pdb_store_find(job *task, pdb_store **found);

/* Gets one tier; it is then the best, unless a stronger one is there. */
outcome jg_pdb_store_fetch(pdb_store *self, int number, job *task);

/* Gets whichever tier is due, if any. With `needed`, one is due if there is none yet, and
 * OVER_BUDGET means that none fits. */
outcome jg_pdb_store_update(pdb_store *self, bool needed, job *task);

static inline const pdb_heuristic *pdb_store_best(const pdb_store *self) {
    return self->best == NO_TIER ? NULL : &self->tiers[self->best].heuristic;
}

#endif
