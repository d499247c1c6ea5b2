#include "engines/prover/pdb_idastar.h"

#include "pdb/root_node.h"

#include <string.h>

void jg_pdb_idastar_end(pdb_idastar *self, budget *memory) {
    jg_units_free(&self->queue, memory);
    jg_budget_free(&self->decoder.children, memory);
}

outcome jg_pdb_idastar_begin(pdb_idastar *self, const pdb_heuristic *heuristic, job *task) {
    node_room root;
    jg_pdb_idastar_end(self, task->memory);
    self->in_solved_unit = false;
    TRY(jg_root_of_boards(heuristic, task->problem.start, task->problem.goal, &self->view,
                          (node *)&root));
    TRY(jg_fringe_begin(&self->tree, heuristic, (node *)&root, task));
    job_raise_bound(task, self->tree.bound);
    return DONE;
}

static outcome offer_solution(pdb_idastar *self, job *task) {
    int length = self->tree.goal->depth;
    if (length != task->answer.lower_bound)
        return BROKEN;
    jg_fringe_path(&self->tree, self->tree.goal->origin, self->path);
    char *moves = jg_job_draft(task, (size_t)length);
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
    node_room root;
    memcpy(&root, fringe_node(&self->tree, number), self->tree.heuristic->node_size);
    jg_fringe_path(&self->tree, number, self->path);
    jg_pdb_idastar_end(self, task->memory);
    self->in_solved_unit = true;
    TRY(jg_fringe_begin(&self->tree, self->tree.heuristic, (node *)&root, task));
    self->tree.is_subtree = true;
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
    /* Those were the last units of a resumed iteration. The next one needs the whole tree. */
    assert(self->queue.only_this_iteration);
    job_raise_bound(task, self->tree.bound + 2);
    return jg_pdb_idastar_begin(self, self->tree.heuristic, task);
}

static void split_into_units(pdb_idastar *self, job *task) {
    fringe *tree = &self->tree;
    memset(tree->subtree_sizes, 0, tree->count * sizeof *tree->subtree_sizes);
    if (self->skips_refuted_bounds && !self->in_solved_unit &&
        tree->bound < task->answer.lower_bound) {
        tree->bound = task->answer.lower_bound - 2;
        jg_fringe_reopen(tree, task);
    }
    jg_units_begin(&self->queue, tree, false);
}

outcome jg_pdb_idastar_step(pdb_idastar *self, job *task) {
    while (!job_is_settled(task)) {
        if (self->queue.tree) {
            TRY(search_units(self, task));
            continue;
        }
        TRY(jg_fringe_grow(&self->tree, task));
        if (self->tree.goal)
            return offer_solution(self, task);
        if (!fringe_is_exhausted(&self->tree, task))
            split_into_units(self, task);
        else if (!job_is_settled(task))
            TRY(restart_iteration(self, task));
    }
    return DONE;
}

unit_header jg_pdb_idastar_header(const pdb_idastar *self, uint32_t count) {
    const tier_plan *plan = &self->tree.heuristic->set->plan;
    unit_header header = {.rows = (uint8_t)plan->shape.rows,
                          .cols = (uint8_t)plan->shape.cols,
                          .home = (uint8_t)plan->shape.home,
                          .backward = self->tree.heuristic->choice.backward,
                          .holds_solution = self->tree.is_subtree,
                          .tier = (uint8_t)plan->tier,
                          .bound = (uint16_t)self->tree.bound,
                          .count = count};
    memcpy(header.letters, self->view.letters, DIRECTIONS);
    return header;
}
