/* Which tables to use for a custom puzzle. A tier is a set of abstractions, each as large as the
 * tier allows:
 *
 *     one of the whole puzzle, if that fits
 *     else disjoint, additive ones, whose entries are summed
 *     or overlapping ones that count every move, of which the largest entry is taken
 *
 * The last are for the multi-tile metric, where one move shifts tiles of several tables, and for
 * puzzles that are mostly filler, where additive tables would count few of the moves. */
#ifndef JG_CUSTOM_TIERS_H
#define JG_CUSTOM_TIERS_H

#include "engines/custom/puzzle.h"
#include "os/pages.h"
#include "pdb/custom/abstraction.h"

enum {
    CUSTOM_TIERS = 5,
    MOST_TABLES = 16
};

typedef struct {
    abstraction of;
    uint16_t classes[MOST_GROUPS]; /* that its groups stand for */
} table_plan;

typedef struct {
    int count; /* 0 if the puzzle has no such tier */
    bool is_additive;
    bool is_thorough; /* it covers every tile, so their distances would add nothing */
    double states;    /* in all */
    table_plan tables[MOST_TABLES];
} tier_plan;

void jg_plan_custom_tier(tier_plan *into, const custom_puzzle *game, int tier);

#endif
