/* The first part of an exact search: iterative deepening that keeps its tree. Nothing is generated
 * twice, and each iteration begins with the nodes nearest the goal, which makes the last one short.
 * Most 4x4 boards end here. When the tree is full, its unfinished nodes become units of work. */
#ifndef JG_PROVER_FRINGE_H
#define JG_PROVER_FRINGE_H

#include "pdb/heuristic.h"
#include "search/job.h"

typedef struct {
    uint32_t *items;
    uint32_t count;
} node_list;

/* Node 0 is the root. A node's origin is its own number. */
typedef struct {
    const pdb_heuristic *heuristic;
    char *nodes;
    uint32_t count, capacity;
    uint32_t *parents;
    uint64_t *weights;    /* for units: about how many nodes have been met below each */
    uint16_t *priorities; /* the least promise met at or below each node */
    node_list open;       /* to be expanded at this bound, from the end */
    node_list deferred;   /* with moves left for later bounds */
    int bound;
    const node *goal;
    bool is_subtree; /* of the board's tree, so that refuting a bound in it proves nothing */
} fringe;

static inline node *fringe_node(const fringe *tree, uint32_t number) {
    return (node *)(tree->nodes + number * tree->heuristic->node_size);
}

static inline bool fringe_is_exhausted(const fringe *tree, const job *task) {
    return job_is_settled(task) || (tree->is_subtree && tree->bound > task->result.lower_bound);
}

/* The tree lives in the job's workspace, so it needs no freeing. */
outcome jg_fringe_begin(fringe *tree, const pdb_heuristic *heuristic, const node *root, job *task);

/* DONE at the goal, or when the tree is spent or full. */
outcome jg_fringe_grow(fringe *tree, job *task);

/* Raises the bound, and opens every unfinished node, with the most promising last. */
void jg_fringe_reopen(fringe *tree, job *task);

/* Writes each move between the root and a node at its depth in `moves`. */
void jg_fringe_path(const fringe *tree, uint32_t number, uint8_t *moves);

#endif
