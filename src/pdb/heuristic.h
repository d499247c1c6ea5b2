/* A table set laid out for the search, and the nodes of that search.
 *
 * A node sees the board in one or two views, each through a partition. The second view is of the
 * transposed board where the diagonal maps the puzzle onto itself; elsewhere there is one only if
 * the tier has a second partition. Each view has a slot a pattern, and the sum of the slots'
 * distances is a lower bound. */
#ifndef JG_PDB_HEURISTIC_H
#define JG_PDB_HEURISTIC_H

#include "pdb/pdb_set.h"

enum {
    VIEWS = 2,
    MOST_PASSED = WIDEST - 1,
    NARROW_SLOTS_AT = 32, /* bytes into a node */
    WIDE_SLOTS_AT = 40,
    LARGEST_NODE = WIDE_SLOTS_AT + 8 * VIEWS * PATTERNS
};

/* The cells taken, in the low half; then the order's rank; then the distance. */
typedef uint64_t slot;

enum {
    SLOT_ORDER = 32,
    SLOT_DISTANCE = 48
};

typedef struct {
    _Alignas(slot) fsm_state moves; /* its low bits are the moves still to be made from here */
    uint32_t origin;                /* copied to its children */
    uint16_t depth, estimates[VIEWS];
    uint8_t blank;
    uint8_t tiles[]; /* followed by the slots, a pattern's views side by side */
} node;

typedef struct {
    _Alignas(node) char bytes[LARGEST_NODE];
} node_room;

/* One move from one cell, as a view sees it. Sizes that are powers of two save arithmetic. */
typedef struct {
    _Alignas(16) cell_set toggled;
    uint16_t tile_views;         /* bytes into the guide, to the tiles of this view and direction */
    uint8_t from;                /* the real cell whose tile moves */
    uint8_t passed[MOST_PASSED]; /* the real cells that it passes, padded with the blank's */
    class_place blank_after;     /* in the view */
    uint8_t view, move;
    int8_t to_other_view; /* bytes */
} step_view;

/* One tile, as a view sees it going forward or backward in reading order. */
typedef struct {
    int16_t passing[43]; /* the change in rank, by the tile passed */
    uint8_t slot, home;
    class_lookup classes;
    const uint8_t *bits;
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

/* How a board is searched. */
typedef struct {
    uint8_t partitions[VIEWS];
    uint8_t backward; /* from the goal to the start, whose puzzle must be the same */
} pdb_choice;

typedef struct pdb_heuristic pdb_heuristic;

/* Makes the children of `count` nodes that may still reach the goal within `bound`. With
 * `remove_moves` it takes their moves from the parents, so that what a parent has left is what the
 * bound cut off.
 */
typedef struct {
    int children;
    int generated;
    const node *goal; /* among the children, or NULL */
} expansion;

typedef expansion (*expander)(const pdb_heuristic *heuristic, node *const *parents, int count,
                              int bound, bool remove_moves, void *children);

struct pdb_heuristic {
    step_view steps[TABLE_CELLS * DIRECTIONS * VIEWS];
    tile_view tiles[2 * VIEWS * TABLE_CELLS];
    const fsm_state *automaton;
    const pdb_set *set;
    puzzle shape;
    pdb_choice choice;
    bool mirrored;
    int views, slots_at;
    size_t node_size;
    expander expand;
};

static inline int transposed(int side, int cell) {
    return cell % side * side + cell / side;
}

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

/* Lower is likelier to be near the goal. */
static inline int node_priority(const node *at) {
    return at->estimates[0] + at->estimates[1];
}

/* The best on average. */
pdb_choice jg_default_pdb_choice(const pdb_set *set);

void jg_pdb_heuristic_init(pdb_heuristic *heuristic, const pdb_set *set, pdb_choice choice);

/* The node for a board in its frame. BROKEN if the tables are wrong. */
outcome jg_root_node(const pdb_heuristic *heuristic, const uint16_t *homes, node *root);

/* The same for a pair, in the guide's direction. It also gives the frame. */
outcome jg_root_of_boards(const pdb_heuristic *heuristic, const jg_board *start,
                          const jg_board *goal, frame *view, node *root);

#endif
