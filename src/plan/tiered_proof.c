#include "plan/tiered_proof.h"

#include "engines/prover/prover.h"
#include "engines/textbook/idastar.h"
#include "pdb/root_node.h"
#include "search/pdb_store.h"

enum {
    PLAIN_NODE_COST = 2 /* a node without tables takes as long as this many with them */
};

/* Loading cached tables pays off sooner than a whole slice of plain IDA* would end. */
static const double PLAIN_SLICE_SECONDS = 0.0005;

typedef struct {
    pdb_store *store;
    prover *on_tables;
    search plain;
    bool no_room;            /* the memory limit does not allow a search on tables */
    uint64_t nodes_credited; /* how many of the job's `nodes_elsewhere` the store knows of */
} tiered_proof;

static outcome search_with_tables(tiered_proof *self, const pdb_heuristic *best, bool required,
                                  job *task) {
    uint64_t before = task->stats.nodes;
    outcome searched = jg_prover_step(&self->on_tables, best, task);
    self->store->nodes_spent += task->stats.nodes - before;
    if (searched != OVER_BUDGET || required)
        return searched;
    self->no_room = true;
    jg_prover_end(&self->on_tables, task);
    return MORE;
}

static outcome search_without_tables(tiered_proof *self, job *task) {
    uint64_t before = task->stats.nodes;
    outcome searched = jg_search_step_until(&self->plain, &jg_method_idastar, task,
                                            jg_now() + PLAIN_SLICE_SECONDS);
    self->store->nodes_spent += PLAIN_NODE_COST * (task->stats.nodes - before);
    return searched;
}

static outcome note_estimate(const pdb_heuristic *best, job *task) {
    frame view;
    node_room root;
    TRY(jg_root_of_boards(best, task->problem.start, task->problem.goal, &view, (node *)&root));
    task->stats.estimate = node_estimate((node *)&root);
    return DONE;
}

static outcome step(void *state, job *task) {
    tiered_proof *self = state;
    bool required = task->options.heuristic == JG_HEURISTIC_TABLES;
    if (!self->store)
        TRY(jg_pdb_store_find(task, &self->store));
    self->store->nodes_spent += task->stats.nodes_elsewhere - self->nodes_credited;
    self->nodes_credited = task->stats.nodes_elsewhere;
    if (self->no_room)
        return search_without_tables(self, task);
    TRY(jg_pdb_store_update(self->store, required, jg_prover_bytes_wanted(task), task));
    const pdb_heuristic *best = pdb_store_best(self->store);
    if (required && task->stats.estimate == NO_FIGURE)
        TRY(note_estimate(best, task));
    return best ? search_with_tables(self, best, required, task)
                : search_without_tables(self, task);
}

static void release(void *state, job *task) {
    tiered_proof *self = state;
    jg_search_end(&self->plain, task);
    jg_prover_end(&self->on_tables, task);
}

const method jg_method_tiered_proof = {sizeof(tiered_proof), NULL, step, release};
