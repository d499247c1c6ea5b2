/* The tables that a solver holds for the last custom puzzle that it searched. */
#ifndef JG_CUSTOM_TABLE_STORE_H
#define JG_CUSTOM_TABLE_STORE_H

#include "engines/custom/tiers.h"
#include "search/ledger.h"

typedef struct {
    tier_plan plan;
    abstract_index indexes[MOST_TABLES];
    pages contents[MOST_TABLES];
    int fetched; /* how many of its tables are here */
} table_tier;

typedef struct table_store table_store;

/* It drops the tables of any other puzzle. NULL if there is no memory. */
table_store *jg_table_store_for(const custom_puzzle *game, job *task);

/* NULL if there are no tables yet. */
const table_tier *jg_best_tier(const table_store *self);

/* The tier to get now, or NO_TIER. The job's work pays into this store's ledger from here on. */
int jg_due_tier(table_store *self, const custom_puzzle *game, job *task);

/* As jg_ledger_fetch, but a tier that does not fit is given up, and that is MORE. */
outcome jg_fetch_tier(table_store *self, int tier, job *task);

#endif
