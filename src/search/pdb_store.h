/* The pattern databases that a solver holds in memory for one puzzle and metric. Its ledger says
 * when to get stronger ones, unless the option `tables` names a set. Only a job with exclusive
 * access may change a store. */
#ifndef JG_SEARCH_PDB_STORE_H
#define JG_SEARCH_PDB_STORE_H

#include "pdb/labelled/slide_heuristic.h"
#include "pdb/lookup/heuristic.h"
#include "search/ledger.h"

typedef struct {
    pdb_set set;
    pdb_price price;
    size_t too_little; /* if a fetch ran out of memory, the room there was, plus 1; else 0 */
    buffer heuristic;  /* once the tier is complete: a pdb_heuristic with the default choice, or in
                          the multi-tile metric a slide_heuristic */
} tier;

typedef struct {
    ledger account;
    int tier_count;
    bool priced;
    unsigned cache_revision; /* that the prices are for */
    tier tiers[TIERS];
} pdb_store;

/* The store for searches that end at `goal`, in the job's metric. */
outcome jg_pdb_store_find(const jg_board *goal, job *task, pdb_store **found);

/* Whether a tier is there or should fit, leaving the job's `search_bytes` of the memory limit. */
bool jg_pdb_store_fits(const pdb_store *self, int number, job *task);

/* Gets one tier. Unless the user `asked` for it, one that is `only_if_asked` is not cached. */
outcome jg_pdb_store_fetch(pdb_store *self, int number, bool asked, job *task);

/* The tier that a name stands for. The puzzle must have some. */
int jg_pdb_store_tier(const pdb_store *self, jg_table_set name);

/* Gets whichever tier is named or due. With `needed`, one is due if there is none yet, and
 * OVER_BUDGET means that none fits. */
outcome jg_pdb_store_update(pdb_store *self, bool needed, job *task);

/* The heuristic of the tier that the job is to use, or NULL if that is not there. */
const void *jg_pdb_store_tables(const pdb_store *self, const job *task);

/* Notes that tier's name for the result. */
void jg_pdb_store_note_use(const pdb_store *self, job *task);

/* Frees every tier. The searches must pay for them again. */
void jg_pdb_store_empty(pdb_store *self, budget *memory);

#endif
