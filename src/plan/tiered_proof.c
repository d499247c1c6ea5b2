#include "plan/tiered_proof.h"

#include "engines/multi/perimeter_search.h"
#include "engines/multi/slide_idastar.h"
#include "engines/prover/prover.h"
#include "engines/textbook/idastar.h"
#include "pdb/lookup/root_node.h"
#include "search/pdb_store.h"

#include <math.h>

/* Loading cached tables pays off sooner than a whole slice of plain IDA* would end. */
static const double PLAIN_SLICE_SECONDS = 0.0005;

/* A multi-tile board that is still unproven after this long will use up its time limit, unless it
 * gets tables. */
static const double HARD_AFTER_SECONDS = 0.03;

typedef struct {
    pdb_store *store;
    prover *single; /* the search on tables, in one metric or the other */
    slide_idastar *multi;
    search plain;
    bool no_room; /* the memory limit does not allow a search on tables */
    bool has_paid_ahead;
    uint64_t next_restart;   /* of `plain`: the store's `nodes_spent` that must be reached first */
    uint64_t nodes_credited; /* how many of the job's `nodes_elsewhere` the store knows of */
} tiered_proof;

static outcome step_single(tiered_proof *self, const void *tables, job *task) {
    return jg_prover_step(&self->single, tables, task);
}

static outcome step_multi(tiered_proof *self, const void *tables, job *task) {
    return jg_slide_idastar_step(&self->multi, tables, task);
}

static const struct {
    outcome (*step_on_tables)(tiered_proof *, const void *tables, job *);
    size_t (*bytes_wanted)(const job *);
    const method *plain;
    uint64_t plain_node_cost; /* a node without tables takes as long as this many with them */
} engines[] = {
    [JG_METRIC_SINGLE] = {step_single, jg_prover_bytes_wanted, &jg_method_idastar, 2},
    [JG_METRIC_MULTI] = {step_multi, jg_slide_idastar_bytes_wanted, &jg_method_perimeter_search, 2},
};

static void end_search_on_tables(tiered_proof *self, job *task) {
    jg_prover_end(&self->single, task);
    jg_slide_idastar_end(&self->multi, task);
}

/* Tables take its place, so it leaves nothing behind for later boards. */
static void end_plain_search(tiered_proof *self, job *task) {
    bool has_perimeter = self->plain.how == &jg_method_perimeter_search;
    jg_search_end(&self->plain, task);
    if (has_perimeter)
        jg_drop_perimeter(task);
}

static outcome search_with_tables(tiered_proof *self, const void *best, bool required, job *task) {
    end_plain_search(self, task);
    uint64_t before = task->stats.nodes;
    outcome searched = engines[task->options.metric].step_on_tables(self, best, task);
    self->store->nodes_spent += task->stats.nodes - before;
    if (searched != OVER_BUDGET || required)
        return searched;
    self->no_room = true;
    end_search_on_tables(self, task);
    return MORE;
}

static outcome search_without_tables(tiered_proof *self, job *task) {
    uint64_t before = task->stats.nodes;
    outcome searched = jg_search_step_until(&self->plain, engines[task->options.metric].plain, task,
                                            jg_now() + PLAIN_SLICE_SECONDS);
    self->store->nodes_spent +=
        engines[task->options.metric].plain_node_cost * (task->stats.nodes - before);
    return searched;
}

static bool are_first_tables_due(const pdb_store *store) {
    return (double)store->nodes_spent >= store->tiers[0].price.nodes;
}

/* Perimeter search takes all the memory that it can, so it has to give way when tables are due.
 * Should they still not fit, it starts again, and is left alone until the work done has doubled. */
static void make_room_for_tables(tiered_proof *self, job *task) {
    const pdb_store *store = self->store;
    const pdb_price *price = &store->tiers[0].price;
    if (store->best != NO_TIER || !store->tier_count || !are_first_tables_due(store) ||
        store->nodes_spent < self->next_restart ||
        price->bytes + price->scratch > (double)jg_budget_limit(task->memory))
        return;
    end_plain_search(self, task);
    self->next_restart = 2 * store->nodes_spent;
}

static outcome note_estimate(const pdb_heuristic *best, job *task) {
    frame view;
    node_room root;
    TRY(jg_root_of_boards(best, task->problem.start, task->problem.goal, &view, (node *)&root));
    task->stats.estimate = node_estimate((node *)&root);
    return DONE;
}

/* Where no proof is expected the exact search gets little time, so by itself it would hardly ever
 * pay for tables. Half of a hard board's time limit counts toward them instead, and once they are
 * due it gets most of the time. */
static outcome assess_multi_tile_tables(tiered_proof *self, size_t search_bytes, job *task) {
    pdb_store *store = self->store;
    time_slice *slice = &task->context->slice;
    if (store->best == NO_TIER && !self->has_paid_ahead &&
        task->stats.seconds > HARD_AFTER_SECONDS) {
        TRY(slice_start_threads(slice));
        store->nodes_spent +=
            (uint64_t)(fmin(task->limits.seconds, 1e6) / 2 * slice->threads * NODES_PER_SECOND);
        self->has_paid_ahead = true;
    }
    bool is_due = store->tiers[0].price.cached || are_first_tables_due(store);
    task->stats.is_proof_likely =
        store->best != NO_TIER || (is_due && jg_pdb_store_fits(store, 0, search_bytes, task));
    return DONE;
}

static outcome step(void *state, job *task) {
    tiered_proof *self = state;
    bool required = task->options.heuristic == JG_HEURISTIC_TABLES;
    if (!self->store)
        TRY(jg_pdb_store_find(task->problem.goal, task->options.metric, task, &self->store));
    self->store->nodes_spent += task->stats.nodes_elsewhere - self->nodes_credited;
    self->nodes_credited = task->stats.nodes_elsewhere;
    if (self->no_room)
        return search_without_tables(self, task);
    make_room_for_tables(self, task);
    size_t search_bytes = engines[task->options.metric].bytes_wanted(task);
    if (task->options.metric == JG_METRIC_MULTI && !task->limits.proof_expected)
        TRY(assess_multi_tile_tables(self, search_bytes, task));
    TRY(jg_pdb_store_update(self->store, required, search_bytes, task));
    const void *best = pdb_store_best(self->store);
    if (required && task->stats.estimate == NO_FIGURE)
        TRY(note_estimate(best, task));
    return best ? search_with_tables(self, best, required, task)
                : search_without_tables(self, task);
}

static void release(void *state, job *task) {
    tiered_proof *self = state;
    jg_search_end(&self->plain, task);
    end_search_on_tables(self, task);
}

const method jg_method_tiered_proof = {sizeof(tiered_proof), NULL, step, release};
