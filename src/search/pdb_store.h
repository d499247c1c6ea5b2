/* The table sets that a solver has for one puzzle, and when to get a stronger one: once searching
 * without it has cost as much as getting it would. That is never much worse than the best choice in
 * hindsight. Only a job that is alone may change a shelf. */
#ifndef JG_SEARCH_PDB_STORE_H
#define JG_SEARCH_PDB_STORE_H

#include "pdb/heuristic.h"
#include "search/job.h"

enum {
    NO_TIER = -1
};

typedef struct {
    table_set set;
    table_price price;
    size_t refused_at; /* the memory limit that it did not fit, or 0 */
    guide tables;
} tier;

typedef struct shelf {
    struct shelf *next;
    puzzle shape;
    int tier_count, best, fetching;
    atomic_uint_least64_t nodes_spent;
    tier tiers[TIERS];
} shelf;

/* The shelf for the job's goal. */
outcome jg_shelf_find(job *task, shelf **found);

/* Gets one tier; it is then the best, unless a stronger one is there. */
outcome jg_shelf_fetch(shelf *self, int number, job *task);

/* Gets whichever tier is due, if any. With `needed`, one is due if there is none yet, and
 * OVER_LIMIT means that none fits. */
outcome jg_shelf_update(shelf *self, bool needed, job *task);

static inline const guide *shelf_guide(const shelf *self) {
    return self->best == NO_TIER ? NULL : &self->tiers[self->best].tables;
}

void jg_free_shelves(resources *shared);

#endif
