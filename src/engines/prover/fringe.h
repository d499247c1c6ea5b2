/* Fringe search: iterative deepening that keeps its tree, and starts each iteration from the nodes
 * that the last one cut off. Nothing is generated twice. Each iteration begins with the nodes that
 * look nearest to the goal, which makes the last one short. */
#ifndef JG_PROVER_FRINGE_H
#define JG_PROVER_FRINGE_H

#include "pdb/lookup/node.h"
#include "search/answer.h"

#define NO_NODE UINT32_MAX

typedef struct {
    uint32_t *items;
    uint32_t count;
} node_list;

/* Nodes are numbered in the order that they were made, from the root at 0, and a node's `origin` is
 * its own number. The arrays are indexed by that number. */
typedef struct {
    const pdb_heuristic *heuristic;
    expand_scratch *scratch;
    char *nodes;
    uint32_t count, capacity;
    uint32_t count_at_opening; /* of this iteration */
    uint32_t *parents;
    uint64_t
        *subtree_sizes;   /* for work units: about how many nodes have been generated below each */
    uint16_t *priorities; /* the lowest node_priority met at or below each node */
    node_list open;       /* to be expanded in this iteration, from the end */
    node_list deferred;   /* with moves that the bound cut off, for later iterations */
    int bound;
    const node *goal; /* NULL until it is reached */
    bool is_subtree;  /* this is only part of the board's tree, so finishing an iteration proves
                         nothing */
    int last_bound;   /* of a subtree: the bound within which it is said to hold a solution */
} fringe;

static inline node *fringe_node(const fringe *tree, uint32_t number) {
    assert(number < tree->capacity);
    return (node *)(tree->nodes + number * tree->heuristic->node_size);
}

/* Adds a decoded unit to the open list, unless it is NO_NODE. */
static inline void fringe_open_node(fringe *tree, uint32_t number) {
    if (number != NO_NODE && tree->open.count < tree->capacity)
        tree->open.items[tree->open.count++] = number;
}

/* Whether there is nothing more to learn from this tree. */
static inline bool fringe_is_exhausted(const fringe *tree, const job *task) {
    return job_is_settled(task) || (tree->is_subtree && tree->bound > tree->last_bound);
}

/* The most that a tree for this job could add to the memory in use. */
size_t jg_fringe_bytes_wanted(const job *task, size_t node_size);

/* The tree lives in a kept state, so it needs no freeing. MORE if that has yet to be allocated and
 * the job lacks exclusive access. */
outcome jg_fringe_begin(fringe *tree, const pdb_heuristic *heuristic, const node *root, job *task);

/* DONE at the goal, or when the tree is exhausted or full. */
outcome jg_fringe_grow(fringe *tree, job *task);

/* Opens every unfinished node, with the best priority last, for an iteration at that bound. */
void jg_fringe_open_all(fringe *tree, int bound);

/* Ends an iteration that found no solution: raises the job's bound, and opens the next. */
void jg_fringe_reopen(fringe *tree, job *task);

/* Writes the moves from the root to a node. A move's index in `moves` is the depth that it leaves.
 */
void jg_fringe_path(const fringe *tree, uint32_t number, uint8_t *moves);

#endif
