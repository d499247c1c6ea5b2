#include "engines/prover/planning/tree_size.h"

#include "engines/prover/two_way/node.h"
#include "pdb/lookup/expand.h"

#include <string.h>

enum {
    SLACKS = 32 /* any more counts as this */
};

/* A node's slack in a view is how far its f lies below the bound. Each move of slack multiplies its
 * subtree by about these factors: in the view with the higher estimate, and in the other. */
static const double GROWTH[VIEWS] = {1.7, 1.3};

/* A kept node's `origin` is its number in the layer, so a child's `origin` names its parent. */
typedef struct {
    const pdb_heuristic *heuristic;
    int bound, width, count;
    expand_scratch *scratch;
    char *layer, *children;
    double *subtree_sizes, *child_weights, *shares; /* a weight is how many nodes one stands for */
    double growth[VIEWS][SLACKS];
    double credit;
} sample;

static node *node_in(const sample *self, char *nodes, int number) {
    return (node *)(nodes + (size_t)number * self->heuristic->node_size);
}

static int expand_layer(sample *self, double *nodes, job *task) {
    int children = 0;
    for (int first = 0; first < self->count; first += MOST_PARENTS) {
        node *parents[MOST_PARENTS];
        int count = 0;
        for (; count < MOST_PARENTS && first + count < self->count; count++) {
            parents[count] = node_in(self, self->layer, first + count);
            *nodes +=
                self->subtree_sizes[first + count] * count_cells(parents[count]->moves & FSM_MOVES);
        }
        expansion made =
            self->heuristic->expand(self->heuristic, parents, count, self->bound, false,
                                    node_in(self, self->children, children), self->scratch);
        children += made.children;
        task->stats.nodes += (uint64_t)made.generated;
    }
    return children;
}

static double growth_below(const sample *self, const node *at) {
    int estimates[VIEWS] = {node_estimate(at), node_priority(at) - node_estimate(at)};
    const two_way_heuristic *two_way = as_two_way(self->heuristic);
    int most = self->bound - at->depth;
    if (two_way && two_way->most_b - 2 * at->depth + estimate_behind(at) < most)
        most = two_way->most_b - 2 * at->depth + estimate_behind(at);
    double growth = 1;
    for (int view = 0; view < VIEWS; view++) {
        int slack = most - estimates[view];
        growth *= self->growth[view][slack < SLACKS ? slack : SLACKS - 1];
    }
    return growth;
}

/* A child's chance of being kept follows its likely share of the tree. Carrying the fractions over
 * takes the place of random numbers, and keeps at most one more than the width. */
static void keep_some(sample *self, int children) {
    double total = 0;
    for (int i = 0; i < children; i++) {
        const node *child = node_in(self, self->children, i);
        self->child_weights[i] = self->subtree_sizes[child->origin];
        total += self->shares[i] = self->child_weights[i] * growth_below(self, child);
    }
    double chance_per_share = self->width / total;
    self->count = 0;
    for (int i = 0; i < children; i++) {
        double chance = self->shares[i] * chance_per_share;
        chance = chance < 1 ? chance : 1;
        if ((self->credit += chance) < 1)
            continue;
        self->credit--;
        node *kept = memcpy(node_in(self, self->layer, self->count),
                            node_in(self, self->children, i), self->heuristic->node_size);
        kept->origin = (uint32_t)self->count;
        self->subtree_sizes[self->count++] = self->child_weights[i] / chance;
    }
}

outcome jg_estimate_tree_size(const pdb_heuristic *heuristic, const node *root, int bound,
                              int width, buffer *room, double *nodes, job *task) {
    size_t most = (size_t)width + 1, most_children = most * DIRECTIONS;
    TRY(budget_reserve(room, task->memory,
                       CACHE_LINE + MOST_PARENTS * sizeof(expand_scratch) +
                           (most + most_children) * (heuristic->node_size + 2 * sizeof(double))));
    sample self = {
        .heuristic = heuristic, .bound = bound, .width = width, .count = 1, .credit = 0.5};
    self.scratch = buffer_aligned(room);
    self.subtree_sizes = (double *)(self.scratch + MOST_PARENTS);
    self.child_weights = self.subtree_sizes + most;
    self.shares = self.child_weights + most_children;
    self.layer = (char *)(self.shares + most_children);
    self.children = self.layer + most * heuristic->node_size;
    for (int view = 0; view < VIEWS; view++)
        for (int slack = 0; slack < SLACKS; slack++)
            self.growth[view][slack] = slack ? self.growth[view][slack - 1] * GROWTH[view] : 1;
    ((node *)memcpy(self.layer, root, heuristic->node_size))->origin = 0;
    self.subtree_sizes[0] = 1;
    *nodes = 0;
    for (int children; (children = expand_layer(&self, nodes, task));)
        keep_some(&self, children);
    return DONE;
}
