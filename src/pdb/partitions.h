/* Which pattern databases serve a puzzle. A partition splits the tiles into disjoint patterns,
 * whose distances add up. A tier is one or more partitions and a depth of move pruning; a puzzle's
 * tiers go from quick to build to strong. */
#ifndef JG_PDB_PARTITIONS_H
#define JG_PDB_PARTITIONS_H

#include "pdb/labelled/labellings.h"

enum {
    TIERS = 4,
    TIER_PARTITIONS = 12,
    TIER_PATTERNS = TIER_PARTITIONS * PATTERNS
};

typedef struct {
    puzzle shape;
    jg_metric metric;
    int tier;
    int pattern_count;                /* in the multi-tile metric, that of the labellings */
    labelling labellings[AXES];       /* take the place of patterns and partitions in that metric */
    cell_set patterns[TIER_PATTERNS]; /* sets of homes; partitions may have some in common */
    int partition_count, partition_size;
    uint8_t partitions[TIER_PARTITIONS]
                      [PATTERNS]; /* indices into `patterns`; the best on average comes first */
    int pruning_depth;            /* in moves */
    bool has_lanes;     /* its tables are order-major, and all used at once (lookup/view_lanes.h) */
    bool only_if_asked; /* too large to cache unasked */
} tier_plan;

/* False if the puzzle has no such tier. */
bool jg_plan_tier(puzzle shape, jg_metric metric, int tier, tier_plan *into);

#endif
