/* Decides which partitions the search uses, and whether it starts afresh or from saved units. */
#include "engines/prover/prover.h"

#include "engines/prover/link_state.h"
#include "engines/prover/partition_choice.h"

#include <string.h>

struct prover {
    pdb_idastar search;
    const pdb_heuristic *in_use; /* by `search`; NULL if that has not begun */
    bool loading;                /* saved units into `search` */
    buffer choice;               /* a partition_choice, once the board has needed one */
    bool choosing;
    uint64_t nodes_spent;
};

/* NULL unless a checkpoint has left work for the iteration in hand. */
static saved_units *pending_units(const job *task) {
    return task->proof && jg_saved_units_pending(&task->proof->saved, task) ? &task->proof->saved
                                                                            : NULL;
}

static void end_search(prover *self, job *task) {
    jg_pdb_idastar_end(&self->search, task->memory);
    self->in_use = NULL;
    if (task->proof)
        task->proof->running = NULL;
}

static outcome begin_search(prover *self, const pdb_heuristic *heuristic, job *task) {
    end_search(self, task);
    TRY(jg_pdb_idastar_begin(&self->search, heuristic, task));
    self->in_use = heuristic;
    self->search.skips_refuted_bounds = task->proof && task->proof->resumed;
    if (task->proof)
        task->proof->running = &self->search;
    saved_units *saved = pending_units(task);
    self->loading = saved != NULL;
    if (saved)
        jg_saved_units_begin_loading(saved, &self->search);
    return DONE;
}

/* Choosing pays once the search has generated as many nodes as the sampling would. Saved units come
 * from a proof that has long passed that point. */
static bool is_worth_choosing(const prover *self, const pdb_heuristic *tables, const job *task) {
    uint64_t cost =
        self->nodes_spent ? jg_partition_choice_cost(tables, EITHER_DIRECTION, task) : 0;
    return pending_units(task) || (cost && self->nodes_spent >= cost);
}

static outcome begin_choosing(prover *self, const pdb_heuristic *tables, job *task) {
    if (!self->choice.data)
        TRY(jg_budget_allocate(&self->choice, task->memory, 1, sizeof(partition_choice)));
    partition_choice *choice = self->choice.data;
    if (self->in_use == &choice->chosen)
        end_search(self, task); /* its heuristic is about to be overwritten */
    const saved_units *saved = pending_units(task);
    jg_partition_choice_begin(choice, tables,
                              saved ? jg_saved_units_direction(saved) : EITHER_DIRECTION, task);
    self->choosing = true;
    return DONE;
}

/* If sampling picked the partitions already in use, the search keeps its progress. */
static void adopt_choice(prover *self, const pdb_heuristic *tables, const pdb_heuristic *chosen) {
    self->choosing = false;
    if (self->in_use && self->in_use == tables &&
        memcmp(&chosen->choice, &tables->choice, sizeof(pdb_choice)) == 0)
        self->search.tree.heuristic = self->in_use = chosen;
}

/* Replaces `*tables` with partitions chosen for this board, if it is hard enough for that. */
static outcome choose_partitions(prover *self, const pdb_heuristic **tables, job *task) {
    const partition_choice *earlier = self->choice.data;
    if (!earlier || earlier->set != (*tables)->set) {
        if (!is_worth_choosing(self, *tables, task))
            return DONE;
        TRY(begin_choosing(self, *tables, task));
    }
    partition_choice *choice = self->choice.data;
    if (self->choosing) {
        TRY(jg_partition_choice_step(choice, task));
        adopt_choice(self, *tables, &choice->chosen);
    }
    *tables = &choice->chosen;
    return DONE;
}

static outcome advance(prover *self, const pdb_heuristic *tables, job *task) {
    TRY(choose_partitions(self, &tables, task));
    if (self->in_use != tables)
        TRY(begin_search(self, tables, task));
    if (self->loading)
        TRY(jg_saved_units_load(&task->proof->saved, &self->search, task));
    self->loading = false;
    return jg_pdb_idastar_step(&self->search, task);
}

outcome jg_prover_step(prover **self, const pdb_heuristic *tables, job *task) {
    if (!*self && !(*self = calloc(1, sizeof **self)))
        return NO_MEMORY;
    uint64_t before = task->stats.nodes;
    outcome advanced = advance(*self, tables, task);
    (*self)->nodes_spent += task->stats.nodes - before;
    return advanced;
}

size_t jg_prover_bytes_wanted(const job *task) {
    return jg_fringe_bytes_wanted(task) + WORKER_BYTES;
}

void jg_prover_end(prover **self, job *task) {
    if (!*self)
        return;
    end_search(*self, task);
    if ((*self)->choice.data)
        jg_partition_choice_end((*self)->choice.data, task->memory);
    jg_budget_free(&(*self)->choice, task->memory);
    free(*self);
    *self = NULL;
}
