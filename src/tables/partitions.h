/* Which tables serve a puzzle. They come in tiers, from quick to build to strong. */
#ifndef JG_TABLES_PARTITIONS_H
#define JG_TABLES_PARTITIONS_H

#include "tables/cells.h"

enum {
    TIERS = 2
};

typedef struct {
    puzzle shape;
    int tier, pattern_count;
    cell_set patterns[PATTERNS]; /* disjoint sets of homes that cover every tile */
    int run_length;              /* for the automaton */
    bool only_if_asked;          /* too large to build unasked */
} partition;

/* False if the puzzle has no such tier. */
bool jg_partition_of(puzzle shape, int tier, partition *into);

#endif
