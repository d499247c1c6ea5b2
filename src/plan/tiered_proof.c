/* Proves a board of up to 25 cells with the strongest tables at hand, in either metric. With none
 * it is plain IDA*, or in the multi-tile metric perimeter search. It moves up a tier whenever the
 * ledger says that one is due. */
#include "engines/multi/perimeter_search.h"
#include "engines/prover/prover.h"
#include "pdb/lookup/root_node.h"
#include "plan/methods.h"
#include "search/pdb_store.h"

/* About the most that the multi-tile search needs, beyond its tables. */
static const size_t SLIDE_SEARCH_BYTES = 1 << 20;

typedef struct {
    pdb_store *store;
    search on_tables, plain;
    bool no_room;          /* the memory limit does not allow a search on tables */
    uint64_t next_restart; /* of `plain`: the ledger's credit that must be reached first */
    double credited_from_elsewhere;
} tiered_proof;

/* Tables take its place, so it leaves nothing behind for later boards. */
static void end_plain_search(tiered_proof *self, job *task) {
    bool has_perimeter = self->plain.how == &jg_method_perimeter_search;
    jg_search_end(&self->plain, task);
    if (has_perimeter)
        jg_drop_perimeter(task);
}

static outcome search_with_tables(tiered_proof *self, bool required, job *task) {
    end_plain_search(self, task);
    jg_pdb_store_note_use(self->store, task);
    outcome searched = jg_search_step(
        &self->on_tables, job_is_multi(task) ? &jg_method_slide_idastar : &jg_method_prover, task);
    if (searched != OVER_BUDGET || required)
        return searched;
    self->no_room = true;
    task->stats.tables = NULL;
    jg_search_end(&self->on_tables, task);
    return MORE;
}

/* Perimeter search takes all the memory that it can, so it has to give way when tables are due.
 * Should they still not fit, it starts again, and is left alone until the work done has doubled. */
static void make_room_for_tables(tiered_proof *self, job *task) {
    const ledger *account = &self->store->account;
    const pdb_price *price = &self->store->tiers[0].price;
    if (account->best != NO_TIER || !ledger_covers(account, 0) ||
        account->credit < self->next_restart ||
        price->bytes + price->scratch > (double)jg_budget_limit(task->memory))
        return;
    end_plain_search(self, task);
    self->next_restart = 2 * account->credit;
}

static outcome note_estimate(const pdb_heuristic *best, job *task) {
    frame view;
    node_room root;
    TRY(jg_root_of_boards(best, task->problem.start, task->problem.goal, &view, (node *)&root));
    task->stats.estimate = node_estimate((node *)&root);
    return DONE;
}

/* Where no proof is expected the exact search gets few turns, so by itself it would hardly ever pay
 * for tables. A hard board pays for those that half of its limit could build, and once they are
 * due the exact search gets most of the turns. */
static outcome assess_multi_tile_tables(tiered_proof *self, job *task) {
    pdb_store *store = self->store;
    ledger *account = &store->account;
    time_slice *slice = &task->context->slice;
    if (account->best == NO_TIER && task->context->elapsed > HARD_MULTI_BOARD &&
        job_is_limited(task)) {
        TRY(slice_start_threads(slice));
        jg_ledger_credit_up_to(account, &task->context->credited_ahead,
                               job_limit_seconds(task) / 2 * slice->threads *
                                   FIRST_TABLES_DISCOUNT);
    }
    bool is_due = store->tiers[0].price.cached || ledger_covers(account, 0);
    task->stats.is_proof_likely = task->options.tables || account->best != NO_TIER ||
                                  (is_due && jg_pdb_store_fits(store, 0, task));
    return DONE;
}

/* A hard board on the weakest tables pays for the next ones with the iterations that lie between
 * its bounds, rather than after them. Above 16 cells the prover's planner makes a better forecast,
 * and with two columns the iterations grow too slowly for this one. */
static void credit_later_iterations(tiered_proof *self, job *task) {
    puzzle shape = self->store->tiers[0].set.plan.shape;
    double done = task->context->elapsed,
           iterations = (task->answer.length - task->answer.lower_bound) / 2.0;
    if (done > HARD_SMALL_BOARD && task->answer.length != NO_SOLUTION &&
        self->store->account.best == 0 && !job_is_multi(task) &&
        puzzle_cells(shape) <= NARROW_CELLS && shape.cols > 2) {
        double ahead = done * fmin(pow(ITERATION_GROWTH, iterations - 1) - 1, MOST_FORESEEN);
        jg_ledger_credit_up_to(&self->store->account, &task->context->credited_ahead,
                               fmin(ahead, job_seconds_left(task, PROVER_NODE)) *
                                   fmax(task->context->slice.threads, 1));
    }
}

static outcome step(void *state, job *task) {
    tiered_proof *self = state;
    bool is_heuristic = task->options.heuristic == JG_HEURISTIC_TABLES,
         required = is_heuristic || task->options.tables;
    if (!self->store)
        TRY(jg_pdb_store_find(task->problem.goal, task, &self->store));
    job_pay_into(task, &self->store->account);
    jg_ledger_credit_up_to(&self->store->account, &self->credited_from_elsewhere,
                           (double)task->stats.nodes_elsewhere * PROVER_NODE);
    if (!self->no_room) {
        make_room_for_tables(self, task);
        task->search_bytes = job_is_multi(task) ? SLIDE_SEARCH_BYTES : jg_prover_bytes_wanted(task);
        if (job_is_multi(task) && !task->limits.proof_expected)
            TRY(assess_multi_tile_tables(self, task));
        credit_later_iterations(self, task);
        TRY(jg_pdb_store_update(self->store, required, task));
    }
    task->best_tables = self->no_room ? NULL : jg_pdb_store_tables(self->store, task);
    if (is_heuristic && task->stats.estimate == NO_FIGURE)
        TRY(note_estimate(task->best_tables, task));
    if (task->best_tables)
        return search_with_tables(self, required, task);
    return jg_search_step(
        &self->plain, job_is_multi(task) ? &jg_method_perimeter_search : &jg_method_idastar, task);
}

static void release(void *state, job *task) {
    tiered_proof *self = state;
    jg_search_end(&self->plain, task);
    jg_search_end(&self->on_tables, task);
}

const method jg_method_tiered_proof = {sizeof(tiered_proof), NULL, step, release};
