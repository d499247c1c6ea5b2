/* Two-way search: the bound of BAE* and DIBBS, made depth-first.
 *
 * A node has two estimates: the usual one, of the moves ahead, and one of the moves behind it, back
 * to its root. Its "b" is 2 * depth + ahead - behind, which never falls along a path. A board on a
 * shortest solution of L moves has one b in a search from the start and another in a search from
 * the goal, and the two add up to 2 * L. So, to refute every length up to a bound, choose a "cut":
 *
 * 1. The marking pass searches from one end, keeps only nodes with b < 2 * bound - cut, and marks
 *    their boards (marks.h).
 * 2. The finding pass searches from the other end, and keeps only nodes that have b <= cut or are
 *    marked. Every board of a shortest solution is one or the other, so this pass reaches its goal.
 *
 * Both also prune by depth + ahead, as IDA* does. Any cut gives the right answer, and a good one
 * makes both trees far smaller than IDA*'s. The passes must use the same two estimates, in swapped
 * roles, and the first must be complete before the second begins. */
#ifndef JG_PROVER_TWO_WAY_NODE_H
#define JG_PROVER_TWO_WAY_NODE_H

#include "engines/prover/two_way/marks.h"
#include "pdb/lookup/node.h"

enum {
    FIRST_BEHIND_SLOT = VIEWS * PATTERNS,
    TAIL_AT = WIDE_SLOTS_AT + 2 * FIRST_BEHIND_SLOT * sizeof(slot)
};

/* A node is a wide one (pdb/lookup/node.h), then the slots of the views behind, and then this. */
typedef struct {
    uint64_t hash; /* of the board: the sum, over its tiles, of the tile's key times its cell's */
    uint16_t behind[VIEWS];
} node_tail;

_Static_assert(TAIL_AT + sizeof(node_tail) <= LARGEST_NODE, "the tail fits");

typedef enum {
    MARKING_PASS,
    FINDING_PASS
} two_way_pass;

/* A search uses `ahead` as it would any heuristic. Its expander applies the cut, but not while a
 * fringe grows (`remove_moves`): a fringe goes through many bounds, and a cut holds for only one.
 */
typedef struct {
    pdb_heuristic ahead;  /* comes first, so that its expander can find the rest */
    pdb_heuristic behind; /* with its cells, tiles and moves numbered as in `ahead` */
    uint64_t tile_keys[TABLE_CELLS], cell_keys[TABLE_CELLS];
    int most_b;
    mark_set marks; /* a marking pass may have none, to be sampled */
    node_room root;
} two_way_heuristic;

static inline node_tail *tail_of(const node *at) {
    return (node_tail *)((char *)at + TAIL_AT);
}

static inline int estimate_behind(const node *at) {
    const uint16_t *behind = tail_of(at)->behind;
    return behind[0] > behind[1] ? behind[0] : behind[1];
}

/* NULL if it is an ordinary one. */
static inline const two_way_heuristic *as_two_way(const pdb_heuristic *heuristic) {
    return heuristic->root ? (const two_way_heuristic *)heuristic : NULL;
}

#endif
