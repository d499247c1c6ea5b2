#include "engines/prover/pdb_idastar.h"

#include "engines/prover/two_way/node.h"
#include "pdb/lookup/root_node.h"

#include <string.h>

void jg_pdb_idastar_end(pdb_idastar *self, budget *memory) {
    jg_units_free(&self->queue, memory);
    jg_budget_free(&self->child_numbers, memory);
}

outcome jg_pdb_idastar_begin(pdb_idastar *self, const pdb_heuristic *heuristic, job *task) {
    node_room root;
    jg_pdb_idastar_end(self, task->memory);
    self->in_solved_unit = self->is_refuted = false;
    TRY(jg_root_of_boards(heuristic, task->problem.start, task->problem.goal, &self->view,
                          (node *)&root));
    for (int move = 0; move < DIRECTIONS && !heuristic->choice.backward; move++)
        if (self->view.letters[move] == task->limits.useless_step)
            ((node *)&root)->moves &= ~(1U << move);
    TRY(jg_fringe_begin(&self->tree, heuristic, (node *)&root, task));
    job_raise_bound(task, self->tree.bound);
    return DONE;
}

static outcome offer_solution(pdb_idastar *self, job *task) {
    int length = self->tree.goal->depth;
    if (length < task->answer.lower_bound ||
        (length > task->answer.lower_bound && !self->tree.is_subtree))
        return BROKEN;
    jg_fringe_path(&self->tree, self->tree.goal->origin, self->path);
    char *moves = jg_job_scratch(task, (size_t)length);
    if (!moves)
        return NO_MEMORY;
    bool backward = self->tree.heuristic->choice.backward;
    for (int i = 0; i < length; i++)
        moves[i] =
            self->view.letters[backward ? opposite(self->path[length - 1 - i]) : self->path[i]];
    return jg_job_offer(task, moves, (size_t)length);
}

static outcome enter_solved_unit(pdb_idastar *self, job *task) {
    uint32_t number = self->queue.solved_unit - 1;
    int bound = self->tree.bound;
    node_room root;
    memcpy(&root, fringe_node(&self->tree, number), self->tree.heuristic->node_size);
    jg_fringe_path(&self->tree, number, self->path);
    jg_pdb_idastar_end(self, task->memory);
    self->in_solved_unit = true;
    TRY(jg_fringe_begin(&self->tree, self->tree.heuristic, (node *)&root, task));
    self->tree.is_subtree = true;
    self->tree.last_bound = bound;
    return DONE;
}

/* A unit may have been solved under weaker move pruning, in another process or before a checkpoint,
 * and hold no solution that ours allows. The whole iteration is then searched again. */
static outcome restart_iteration(pdb_idastar *self, job *task) {
    self->restarted = true;
    return jg_pdb_idastar_begin(self, self->tree.heuristic, task);
}

static outcome search_units(pdb_idastar *self, job *task) {
    TRY(jg_units_search(&self->queue, task));
    if (self->queue.solved_unit)
        return enter_solved_unit(self, task);
    if (job_is_settled(task))
        return DONE;
    if (self->tree.is_subtree)
        return restart_iteration(self, task);
    assert(self->queue.only_this_iteration);
    self->is_refuted = true;
    return DONE;
}

/* With no earlier iteration to go by, a unit's weight is guessed from its slack. */
static void guess_weights(fringe *tree) {
    for (uint32_t i = 0; i < tree->open.count; i++) {
        const node *unit = fringe_node(tree, tree->open.items[i]);
        int slack = tree->bound - unit->depth - node_estimate(unit);
        tree->subtree_sizes[unit->origin] = UINT64_C(1) << (slack < 0    ? 0
                                                            : slack < 32 ? slack
                                                                         : 32);
    }
}

static void split_into_units(pdb_idastar *self) {
    fringe *tree = &self->tree;
    bool has_set_bound = !self->in_solved_unit && self->first_unit_bound >= tree->bound;
    memset(tree->subtree_sizes, 0, tree->count * sizeof *tree->subtree_sizes);
    if (has_set_bound) {
        jg_fringe_open_all(tree, self->first_unit_bound);
        guess_weights(tree);
    }
    jg_units_begin(&self->queue, tree, has_set_bound && as_two_way(tree->heuristic));
}

void jg_pdb_idastar_skip_to(pdb_idastar *self, int bound, budget *memory) {
    self->first_unit_bound = bound;
    if (!self->queue.tree || self->tree.is_subtree || self->tree.bound >= bound)
        return;
    assert(!self->queue.only_this_iteration);
    jg_units_free(&self->queue, memory);
    self->tree.bound = bound;
    jg_units_begin(&self->queue, &self->tree, false);
}

outcome jg_pdb_idastar_step(pdb_idastar *self, job *task) {
    while (!job_is_settled(task) && !self->is_refuted) {
        if (self->queue.tree) {
            TRY(search_units(self, task));
            continue;
        }
        TRY(jg_fringe_grow(&self->tree, task));
        if (self->tree.goal)
            return offer_solution(self, task);
        /* The fringe alone has gone beyond the only bound that a two-way heuristic's cut holds for.
         */
        if (as_two_way(self->tree.heuristic) && !self->tree.is_subtree &&
            self->tree.bound > self->first_unit_bound)
            return DONE;
        if (!fringe_is_exhausted(&self->tree, task))
            split_into_units(self);
        else if (!job_is_settled(task))
            TRY(restart_iteration(self, task));
    }
    return DONE;
}

unit_header jg_pdb_idastar_header(const pdb_idastar *self, const search_problem *problem,
                                  uint32_t count) {
    const fringe *tree = &self->tree;
    unit_header header = jg_unit_header(problem, tree->heuristic->choice.backward, tree->bound);
    header.holds_solution = tree->is_subtree;
    header.tier = (uint8_t)tree->heuristic->set->plan.tier;
    header.count = count;
    return header;
}
