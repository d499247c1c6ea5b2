/* The additive pattern-database heuristic, laid out for fast search, and the nodes of that search.
 *
 * The estimate is the larger of up to two "views", each the sum over one partition's patterns. If
 * transposing maps the puzzle onto itself, the second view looks up the transposed board. Otherwise
 * there is a second view only if the tier has a second partition.
 *
 * A node carries all that is needed to update both sums when a tile moves:
 *
 *     bytes 0-3    moves      the pruning automaton's state, with the moves still to be tried
 *           4-7    origin     a tag for the search's own use
 *           8-13   depth, and each view's estimate
 *           14     blank      its cell
 *           15-    tiles      one byte per cell
 *           32- or 40-        one 8-byte slot per pattern and view (at 32 for up to 16 cells)
 *
 * A slot is the pattern's place in its table (see index.h), and its distance. A move changes one
 * slot in each view, that of the moving tile's pattern:
 *
 * 1. The set of cells taken is XORed with the two cells (step_view.toggled).
 * 2. For each tile that is passed in reading order, a constant is added to the rank
 *    (tile_view.passing). Only a move that is vertical in that view passes any.
 * 3. The set and the blank's new cell give the class, and so the entry.
 * 4. The entry's bit says whether the distance, and so the view's estimate, rose or fell by 1.
 *
 * probe.h does that for batches of nodes, and root_node.c makes the first node. */
#ifndef JG_PDB_LOOKUP_NODE_H
#define JG_PDB_LOOKUP_NODE_H

#include "pdb/lookup/view_lanes.h"
#include "pdb/pdb_set.h"

enum {
    VIEWS = 2,
    MOST_PASSED = WIDEST - 1,
    NARROW_SLOTS_AT = 32, /* where a node's slots begin */
    WIDE_SLOTS_AT = 40,
    LARGEST_NARROW_NODE = NARROW_SLOTS_AT + 8 * 6,
    LARGEST_WIDE_NODE = WIDE_SLOTS_AT + 8 * VIEWS * PATTERNS,
    LARGEST_NODE = 192, /* of a two-way search, which has twice the views */
    PROBE_BYTES = 64,   /* at most: less with 32-bit pointers */
    MOST_PARENTS = 256  /* in one call of an expander */
};

/* Bits 0-31 are the cells that the pattern takes, 32-47 its order's rank, and 48-63 its distance.
 */
typedef uint64_t slot;

enum {
    SLOT_ORDER = 32,
    SLOT_DISTANCE = 48
};

typedef struct {
    _Alignas(slot) fsm_state moves;
    uint32_t origin; /* copied to the node's children */
    uint16_t depth, estimates[VIEWS];
    uint8_t blank;
    uint8_t tiles[]; /* the slot of a view's nth pattern is number nth * views + view */
} node;

_Static_assert(offsetof(node, tiles) + NARROW_CELLS <= NARROW_SLOTS_AT &&
                   offsetof(node, tiles) + TABLE_CELLS <= WIDE_SLOTS_AT,
               "the tiles end before the slots begin");

/* Space for a node of any size. */
typedef struct {
    _Alignas(node) char bytes[LARGEST_NODE];
} node_room;

/* One move of the blank from one cell, as one view sees it. The sizes of this and of tile_view are
 * powers of two, which saves arithmetic in the inner loop. */
typedef struct {
    _Alignas(16) cell_set toggled; /* the two cells, in the view */
    uint16_t tile_views; /* the offset, in the pdb_heuristic, of the tile_views that apply */
    uint8_t from;        /* the real cell whose tile moves */
    uint8_t passed[MOST_PASSED]; /* the real cells that it passes, padded with the blank's */
    class_place blank_after;     /* in the view */
    uint8_t view, move;
    int8_t to_other_view; /* the offset of the same step in the other view */
} step_view;

/* One tile, as one view sees it moving forward or backward in reading order. */
typedef struct {
    int16_t passing[43]; /* the change in rank, by the tile passed; 0 for other patterns' tiles.
                            TABLE_CELLS are used; 43 pads the struct to a power of two. */
    uint8_t slot, home;
    class_lookup classes;
    const uint8_t *bits; /* its pattern's table */
    uint64_t class_bits;
} tile_view;

static inline int first_tile_view(int view, bool backward) {
    return (2 * view + backward) * TABLE_CELLS;
}

typedef enum {
    FROM_START,
    FROM_GOAL,
    EITHER_DIRECTION
} search_direction;

/* Which of a set's partitions each view uses, and which way the search runs. */
typedef struct {
    uint8_t partitions[VIEWS];
    uint8_t backward; /* from the goal to the start, on tables for the start's puzzle */
} pdb_choice;

typedef struct pdb_heuristic pdb_heuristic;

typedef struct {
    int children;     /* within the bound, and so written */
    int generated;    /* including those that the bound cut off */
    const node *goal; /* among the children, or NULL */
} expansion;

/* An expander needs one of these for each parent. A whole batch's would overflow a small stack. */
typedef struct {
    _Alignas(64) char bytes[DIRECTIONS * 2 * (VIEWS * PROBE_BYTES + sizeof(void *))];
} expand_scratch;

/* Writes those children of `count` nodes that may still reach the goal within `bound`. With
 * `remove_moves`, each parent is left with only the moves that the bound cut off. */
typedef expansion (*expander)(const pdb_heuristic *heuristic, node *const *parents, int count,
                              int bound, bool remove_moves, void *children,
                              expand_scratch *scratch);

struct pdb_heuristic {
    union {
        struct {
            step_view
                steps[TABLE_CELLS * DIRECTIONS * VIEWS]; /* by the blank's cell, move and view */
            tile_view tiles[2 * VIEWS * TABLE_CELLS];    /* by first_tile_view, plus the tile */
        };
        view_lanes lanes; /* if the set's plan has lanes */
    };
    const fsm_state *automaton;
    const pdb_set *set;
    puzzle shape;
    pdb_choice choice;
    bool mirrored; /* the second view is of the transposed board */
    int views, slots_at;
    size_t node_size;
    expander expand;
    const node *root; /* NULL unless it is made for one start and goal */
};

/* Transposing is its own inverse, so this also maps a view's cell back. */
static inline int in_view(const pdb_heuristic *heuristic, int view, int cell) {
    return view && heuristic->mirrored ? transposed(heuristic->shape.cols, cell) : cell;
}

/* The number, in the set, of one of a view's patterns. */
static inline int view_pattern(const pdb_heuristic *heuristic, int view, int nth) {
    return heuristic->set->plan.partitions[heuristic->choice.partitions[view]][nth];
}

static inline int node_estimate(const node *at) {
    return at->estimates[0] > at->estimates[1] ? at->estimates[0] : at->estimates[1];
}

/* Orders nodes: the lower the sum of its estimates, the likelier a node is to be near the goal. */
static inline int node_priority(const node *at) {
    return at->estimates[0] + at->estimates[1];
}

#endif
