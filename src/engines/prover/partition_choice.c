#include "engines/prover/partition_choice.h"

#include "engines/prover/tree_size.h"
#include "pdb/heuristic.h"
#include "pdb/root_node.h"

#include <stdlib.h>

enum {
    LEAST_WIDTH = 96,
    MOST_WIDTH = 2048,
    FIRST_ROUND_WIDTH = 768, /* shared among the candidates, if they are few */
    SURVIVORS_IN = 3,        /* each round keeps 1 in this many, and widens by this factor */
    FIXED_COST = 100000,     /* in nodes */
    CANDIDATE_COST = 20000
};

/* Tree sizes, as multiples of the cost of choosing. Candidates rank much the same on any tree above
 * the first; below the second, choosing would not pay. */
static const double LARGE_TREE = 500, SMALL_TREE = 6;

/* Returns how many there are. `list` may be NULL. */
static int list_candidates(const pdb_heuristic *usual, search_direction direction, const job *task,
                           candidate *list) {
    int partitions = usual->set->plan.partition_count, count = 0;
    /* Searching from the goal needs tables for the start's blank cell. */
    bool reversible = same_puzzle(jg_frame_of(task->problem.start).puzzle, usual->shape);
    int may_go_backward = direction == FROM_GOAL || (direction == EITHER_DIRECTION && reversible);
    /* Without a mirror the two views are interchangeable, so only unordered pairs differ. */
    bool unordered = usual->views > 1 && !usual->mirrored;
    for (int backward = direction == FROM_GOAL; backward <= may_go_backward; backward++)
        for (int first = 0; first < partitions; first++)
            for (int second = unordered ? first + 1 : 0; second < partitions; second++, count++)
                if (list)
                    list[count] =
                        (candidate){{{(uint8_t)first, (uint8_t)second}, (uint8_t)backward}, 0};
    return count;
}

uint64_t jg_partition_choice_cost(const pdb_heuristic *usual, search_direction direction,
                                  const job *task) {
    int count = list_candidates(usual, direction, task, NULL);
    return count > 1 ? FIXED_COST + CANDIDATE_COST * (uint64_t)count : 0;
}

void jg_partition_choice_begin(partition_choice *self, const pdb_heuristic *usual,
                               search_direction direction, const job *task) {
    self->set = usual->set;
    self->bound = self->width = self->sampled = 0;
    self->count = list_candidates(usual, direction, task, self->candidates);
    self->cost = (double)jg_partition_choice_cost(usual, direction, task);
    assert(self->count >= 1);
}

static outcome measure(partition_choice *self, pdb_choice choice, int width, double *nodes,
                       job *task) {
    node_room root;
    frame view;
    jg_pdb_heuristic_init(&self->chosen, self->set, choice);
    TRY(jg_root_of_boards(&self->chosen, task->problem.start, task->problem.goal, &view,
                          (node *)&root));
    if (!self->bound)
        self->bound = node_estimate((node *)&root);
    return jg_estimate_tree_size(&self->chosen, (node *)&root, self->bound, width, &self->room,
                                 nodes, task);
}

/* One step toward the bound to compare at: the first whose tree is large, or else the last that the
 * proof may have to refute. */
static outcome settle_bound(partition_choice *self, job *task) {
    double nodes;
    TRY(measure(self, self->candidates[0].choice, LEAST_WIDTH, &nodes, task));
    bool is_last = self->bound + 2 >= job_length_to_beat(task);
    int width = FIRST_ROUND_WIDTH / self->count;
    if (nodes < LARGE_TREE * self->cost && !is_last)
        self->bound += 2;
    else if (nodes < SMALL_TREE * self->cost)
        self->count = 1;
    else
        self->width = width > LEAST_WIDTH ? width : LEAST_WIDTH;
    return DONE;
}

static int fewer_nodes_first(const void *a, const void *b) {
    double difference = ((const candidate *)a)->nodes - ((const candidate *)b)->nodes;
    return (difference > 0) - (difference < 0);
}

static outcome sample_next(partition_choice *self, job *task) {
    candidate *next = &self->candidates[self->sampled++];
    double nodes;
    TRY(measure(self, next->choice, self->width, &nodes, task));
    /* Earlier rounds' samples still count, in proportion to their widths. */
    next->nodes = next->nodes / SURVIVORS_IN + nodes;
    if (self->sampled < self->count)
        return DONE;
    qsort(self->candidates, (size_t)self->count, sizeof(candidate), fewer_nodes_first);
    self->count = (self->count + SURVIVORS_IN - 1) / SURVIVORS_IN;
    self->width = self->width * SURVIVORS_IN < MOST_WIDTH ? self->width * SURVIVORS_IN : MOST_WIDTH;
    self->sampled = 0;
    return DONE;
}

outcome jg_partition_choice_step(partition_choice *self, job *task) {
    while (self->count > 1) {
        TRY(self->width ? sample_next(self, task) : settle_bound(self, task));
        if (job_must_pause(task))
            return MORE;
    }
    jg_pdb_heuristic_init(&self->chosen, self->set, self->candidates[0].choice);
    return DONE;
}

void jg_partition_choice_end(partition_choice *self, budget *memory) {
    jg_budget_free(&self->room, memory);
}
