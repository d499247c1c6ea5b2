/* Proves a board of up to 25 cells with the best tables to hand, starting with none at all, and
 * starts again whenever stronger ones arrive, or a survey has picked among them. */
#include "engines/prover/partition_choice.h"
#include "engines/prover/pdb_idastar.h"
#include "search/pdb_store.h"

#include <string.h>

enum {
    PLAIN_NODE_COST = 2 /* a node without tables, in nodes with them */
};

/* Cached tables are due sooner than a whole slice of searching without them would end. */
static const double PLAIN_SLICE_SECONDS = 0.0005;

typedef struct {
    pdb_store *tables;
    const pdb_heuristic *in_use;
    uint64_t nodes_spent; /* on this board */
    bool no_room;         /* for a search on tables */
    search plain;
    pdb_idastar exact;
    buffer partition_choice;
    bool surveying;
} tiered_proof;

static outcome search_without_tables(tiered_proof *self, job *task) {
    double soon = jg_now() + PLAIN_SLICE_SECONDS;
    task->slice.deadline = soon < task->slice.deadline ? soon : task->slice.deadline;
    return jg_search_step(&self->plain, &jg_method_idastar, task);
}

/* Replaces the shelf's guide with one made for this board, once the board has cost as much. */
static outcome tailor_guide(tiered_proof *self, const pdb_heuristic **best, job *task) {
    partition_choice *poll = self->partition_choice.data;
    if (!poll || poll->set != (*best)->set) {
        uint64_t cost = self->nodes_spent ? jg_partition_choice_cost(*best, task) : 0;
        if (!task->saved_units && (!cost || self->nodes_spent < cost))
            return DONE;
        if (!poll)
            TRY(jg_budget_allocate(&self->partition_choice, task->memory, 1, sizeof *poll));
        if (self->in_use == &((partition_choice *)self->partition_choice.data)->chosen) {
            jg_pdb_idastar_end(&self->exact, task); /* its guide is about to change */
            self->in_use = NULL;
        }
        jg_partition_choice_begin(poll = self->partition_choice.data, *best, task);
        self->surveying = true;
    }
    if (self->surveying) {
        TRY(jg_partition_choice_step(poll, task));
        self->surveying = false;
        /* If it has chosen the approach in hand, that search goes on. */
        if (self->in_use == *best &&
            memcmp(&poll->chosen.choice, &(*best)->choice, sizeof(pdb_choice)) == 0)
            self->exact.tree.heuristic = self->in_use = &poll->chosen;
        else
            self->in_use = NULL;
    }
    *best = &poll->chosen;
    return DONE;
}

static outcome search_with_tables(tiered_proof *self, const pdb_heuristic *best, job *task) {
    TRY(tailor_guide(self, &best, task));
    if (self->in_use != best)
        TRY(jg_pdb_idastar_begin(&self->exact, self->in_use = best, task));
    return jg_pdb_idastar_step(&self->exact, task);
}

static outcome step(void *state, job *task) {
    tiered_proof *self = state;
    bool needed = task->options.heuristic == JG_HEURISTIC_TABLES;
    if (!self->tables)
        TRY(jg_pdb_store_find(task, &self->tables));
    self->tables->nodes_spent += task->nodes_elsewhere;
    task->nodes_elsewhere = 0;
    if (!self->no_room)
        TRY(jg_pdb_store_update(self->tables, needed, task));
    const pdb_heuristic *best = pdb_store_best(self->tables);
    uint64_t before = task->result.nodes;
    if (best && !self->no_room) {
        outcome searched = search_with_tables(self, best, task);
        self->nodes_spent += task->result.nodes - before;
        self->tables->nodes_spent += task->result.nodes - before;
        self->no_room = searched == OVER_BUDGET && !needed;
        if (self->no_room)
            jg_pdb_idastar_end(&self->exact, task);
        return self->no_room ? MORE : searched;
    }
    task->saved_units = NULL;
    outcome searched = search_without_tables(self, task);
    self->tables->nodes_spent += PLAIN_NODE_COST * (task->result.nodes - before);
    return searched;
}

static void release(void *state, job *task) {
    tiered_proof *self = state;
    jg_search_end(&self->plain, task);
    jg_pdb_idastar_end(&self->exact, task);
    if (self->partition_choice.data)
        jg_partition_choice_end(self->partition_choice.data, task->memory);
    jg_budget_free(&self->partition_choice, task->memory);
}

const method jg_method_tiered_proof = {sizeof(tiered_proof), NULL, step, release};
