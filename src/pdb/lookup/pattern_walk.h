/* Finds where a board stands in a pattern's table, and its whole distance there.
 *
 * A table's bit tells only whether a move goes uphill or downhill. So the distance is found by
 * walking downhill to the pattern's goal, and counting the steps. */
#ifndef JG_PDB_LOOKUP_PATTERN_WALK_H
#define JG_PDB_LOOKUP_PATTERN_WALK_H

#include "pdb/pdb_set.h"

enum {
    MOST_WALKS = 8
};

typedef struct {
    int pattern;        /* its number in the set */
    bool is_transposed; /* the board is, before it is looked up */

    /* The results; index.h explains the first two. */
    cell_set taken;
    uint32_t order;
    int distance;
} pattern_place;

/* `tiles` is a board in its frame. The walks take their steps in turn, so that their cache misses
 * overlap. BROKEN means that a table is wrong. */
outcome jg_place_patterns(const pdb_set *set, const uint8_t *tiles, pattern_place *places,
                          int count);

#endif
