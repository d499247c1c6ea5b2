/* The tables that a solver holds for the last custom puzzle that it searched, and when to get
 * stronger ones. As in search/pdb_store.h, a tier is loaded or built once the searches have cost as
 * much as that would. */
#ifndef JG_CUSTOM_TABLE_STORE_H
#define JG_CUSTOM_TABLE_STORE_H

#include "engines/custom/tiers.h"

typedef struct {
    tier_plan plan;
    abstract_index indexes[MOST_TABLES];
    pages contents[MOST_TABLES];
    int number, fetched; /* the tier's; and how many of its tables are here */
} table_tier;

typedef struct table_store table_store;

/* It drops the tables of any other puzzle. NULL if there is no memory. */
table_store *jg_table_store_for(const custom_puzzle *game, job *task);

/* NULL if there are no tables yet. */
const table_tier *jg_best_tier(const table_store *self);

/* Credits a search's nodes, and says whether a stronger tier should be fetched now. */
bool jg_tier_is_due(table_store *self, const custom_puzzle *game, uint64_t nodes, job *task);

/* Gets that tier, in as many calls as it takes, or gives it up if it does not fit. */
outcome jg_fetch_due_tier(table_store *self, const custom_puzzle *game, job *task);

#endif
