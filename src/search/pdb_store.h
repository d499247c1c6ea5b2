/* The pattern databases that a solver holds in memory for one puzzle, and when to get stronger
 * ones.
 *
 * A tier is one set of tables for the puzzle; higher tiers are larger and stronger. One is loaded
 * or built once the searches on that puzzle have cost as much as getting it would. As in the
 * ski-rental problem, that is never much worse than the best choice in hindsight. Only a job with
 * exclusive access may change a store. */
#ifndef JG_SEARCH_PDB_STORE_H
#define JG_SEARCH_PDB_STORE_H

#include "pdb/labelled/slide_heuristic.h"
#include "pdb/lookup/heuristic.h"
#include "search/answer.h"

enum {
    NO_TIER = -1
};

typedef struct {
    pdb_set set;
    pdb_price price;
    size_t too_little; /* if a fetch ran out of memory, the room there was, plus 1; else 0 */
    buffer heuristic;  /* once the tier is complete: a pdb_heuristic with the default choice, or in
                          the multi-tile metric a slide_heuristic */
} tier;

typedef struct {
    int tier_count;
    int best, fetching; /* the strongest complete tier, and the one under way; or NO_TIER */
    bool priced;
    unsigned cache_revision;           /* that the prices are for */
    atomic_uint_least64_t nodes_spent; /* less the prices of the tiers that it has paid for */
    tier tiers[TIERS];
} pdb_store;

/* The store for searches that end at `goal`. */
outcome jg_pdb_store_find(const jg_board *goal, jg_metric metric, job *task, pdb_store **found);

/* Whether a tier is there or should fit, leaving `search_bytes` of the memory limit. */
bool jg_pdb_store_fits(const pdb_store *self, int number, size_t search_bytes, job *task);

/* Gets one tier; it is then the best, unless a stronger one is there. One that is `only_if_asked`
 * is not added to the cache. */
outcome jg_pdb_store_fetch(pdb_store *self, int number, size_t search_bytes, job *task);

/* The same for a tier that the user has asked for. It is always added to the cache. */
outcome jg_pdb_store_fetch_asked(pdb_store *self, int number, job *task);

/* Gets whichever tier is due, if any. With `needed`, one is due if there is none yet, and
 * OVER_BUDGET means that none fits. */
outcome jg_pdb_store_update(pdb_store *self, bool needed, size_t search_bytes, job *task);

/* Frees every tier. The searches must pay for them again. */
void jg_pdb_store_empty(pdb_store *self, budget *memory);

/* The strongest tier's heuristic, or NULL. */
static inline const void *pdb_store_best(const pdb_store *self) {
    return self->best == NO_TIER ? NULL : buffer_aligned(&self->tiers[self->best].heuristic);
}

#endif
