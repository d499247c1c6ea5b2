/* An easy board is searched forward on the usual partitions. A hard one gets a plan for each
 * iteration (planning/planner.h). When the tables or the plan change amid an iteration, its
 * unfinished units are carried over, as they are from a checkpoint. Start reading at take_steps. */
#include "engines/prover/prover.h"

#include "engines/prover/link_state.h"
#include "engines/prover/planning/planner.h"

#include <string.h>

/* About how many units a wide board's iteration has. */
static const double USUAL_UNITS = 2e5;

typedef enum {
    UNPLANNED, /* the board has been easy so far */
    PLANNING,
    PLANNED
} plan_state;

/* Of the search that can find a solution. It lives on during PLANNING, as the new plan may suit it.
 */
typedef enum {
    NO_SEARCH,
    LOADING_UNITS,
    SEARCHING
} search_state;

typedef struct {
    plan_state plan_state;
    buffer planner;              /* an iteration_planner, unless UNPLANNED */
    const pdb_set *planned_with; /* the goal's tables */
    planned_search planned;

    search_state search_state;
    pdb_idastar search;
    saved_units own_saved; /* for a job that has no link */
    uint64_t nodes;
} prover;

static const pdb_heuristic *heuristic_in_use(const prover *self) {
    return self->search_state == NO_SEARCH ? NULL : self->search.tree.heuristic;
}

static saved_units *saved_of(prover *self, const job *task) {
    return task->proof ? &task->proof->saved : &self->own_saved;
}

static void end_search(prover *self, job *task) {
    jg_pdb_idastar_end(&self->search, task->memory);
    self->search_state = NO_SEARCH;
    if (task->proof) {
        task->proof->running = NULL;
        task->proof->planned = NULL;
    }
}

static bool has_barely_begun(const pdb_idastar *running) {
    return running->queue.tree && !running->queue.only_this_iteration &&
           !running->tree.is_subtree && units_share_done(&running->queue) < CARRY_UNITS_AFTER;
}

/* Ends the search, but keeps its unfinished units for the next. */
static outcome suspend_search(prover *self, job *task) {
    if (heuristic_in_use(self) && !has_barely_begun(&self->search))
        TRY(jg_saved_units_keep(saved_of(self, task), &self->search, task));
    end_search(self, task);
    return DONE;
}

static outcome begin_search(prover *self, const pdb_heuristic *heuristic, int bound, job *task) {
    self->search.first_unit_bound = bound;
    TRY(jg_pdb_idastar_begin(&self->search, heuristic, task));
    if (task->proof)
        task->proof->running = &self->search;
    const unit_header *pending = jg_saved_units_pending(saved_of(self, task), task);
    bool can_load = pending && pending->backward == heuristic->choice.backward &&
                    (!bound || pending->bound == bound);
    self->search_state = can_load ? LOADING_UNITS : SEARCHING;
    if (can_load)
        jg_saved_units_begin_loading(saved_of(self, task), &self->search);
    else
        jg_budget_free(&saved_of(self, task)->bytes, task->memory);
    return DONE;
}

static bool is_resumed(const job *task) {
    return task->proof && task->proof->resumed;
}

/* ---- Hard boards ---- */

static bool is_hard(prover *self, const pdb_heuristic *tables, const job *task) {
    double threshold = self->nodes ? jg_planning_threshold(tables->set, task) : 0;
    return self->plan_state != UNPLANNED || jg_saved_units_pending(saved_of(self, task), task) ||
           (threshold > 0 && (double)self->nodes >= threshold);
}

/* After a long search, the solution in hand is nearly always shortest. Refuting the bound just
 * below it refutes all, so the iteration before that one is skipped, unless a limit may leave
 * only a lower bound to show. */
static int next_bound(const prover *self, const job *task) {
    int lower = task->answer.lower_bound;
    bool may_skip = (double)self->nodes > LONG_SEARCH_NODES && !job_is_limited(task);
    return may_skip && task->answer.length == lower + 4 ? lower + 2 : lower;
}

static plan_request describe_request(prover *self, const job *task) {
    const unit_header *pending = jg_saved_units_pending(saved_of(self, task), task);
    const unit_queue *queue = &self->search.queue;
    plan_request request = {next_bound(self, task), EITHER_DIRECTION, 1, 1};
    if (pending) {
        request = (plan_request){pending->bound, pending->backward ? FROM_GOAL : FROM_START,
                                 fmin(pending->count / USUAL_UNITS, 1), 1};
    } else if (heuristic_in_use(self) && queue->tree && queue->tree->bound == request.bound &&
               units_share_done(queue) > KEEP_DIRECTION_AFTER) {
        request.direction = heuristic_in_use(self)->choice.backward ? FROM_GOAL : FROM_START;
        request.share_left = 1 - units_share_done(queue);
    }
    if (task->proof)
        request.processes += (double)task->proof->nodes_collected / ((double)self->nodes + 1);
    return request;
}

/* New tables do not replace a two-way plan, whose marks would be lost. */
static bool needs_plan(const prover *self, const pdb_heuristic *tables, const job *task) {
    const search_plan *plan = &self->planned.plan;
    if (self->plan_state != PLANNED || plan->bound >= job_length_to_beat(task))
        return true;
    if (heuristic_in_use(self) && self->search.tree.is_subtree)
        return false;
    return plan->bound < task->answer.lower_bound ||
           (tables->set != self->planned_with && !plan->is_two_way);
}

static outcome begin_planning(prover *self, const pdb_heuristic *tables, job *task) {
    if (!self->planner.data)
        TRY(jg_budget_allocate(&self->planner, task->memory, 1, sizeof(iteration_planner)));
    if (self->planned.plan.is_two_way) { /* the next marks need the room */
        end_search(self, task);
        jg_planned_search_end(&self->planned, task->memory);
    }
    jg_planner_begin(self->planner.data, tables->set, describe_request(self, task));
    self->plan_state = PLANNING;
    return DONE;
}

/* Whether the search in hand can go on, with its tree and the order of its units. */
static bool search_matches_plan(const prover *self, const search_plan *plan) {
    const chosen_tables *tables = &plan->tables[plan->direction];
    const pdb_idastar *running = &self->search;
    const pdb_heuristic *in_use = heuristic_in_use(self);
    return in_use && !plan->is_two_way && in_use->set == tables->set &&
           memcmp(&in_use->choice, &tables->choice, sizeof(pdb_choice)) == 0 &&
           !running->tree.is_subtree && running->tree.bound <= plan->bound &&
           (running->tree.bound == plan->bound ||
            !(self->search_state == LOADING_UNITS || running->queue.only_this_iteration));
}

static outcome finish_planning(prover *self, job *task) {
    iteration_planner *planner = self->planner.data;
    TRY(jg_planner_step(planner, task));
    self->plan_state = PLANNED;
    self->planned_with = planner->one_way[FROM_START].tables[FROM_START].set;
    if (search_matches_plan(self, &planner->best)) {
        self->planned.plan = planner->best;
        if (task->answer.length != NO_SOLUTION)
            jg_pdb_idastar_skip_to(&self->search, planner->best.bound, task->memory);
        return DONE;
    }
    TRY(suspend_search(self, task));
    jg_planned_search_adopt(&self->planned, &planner->best, task->memory);
    return DONE;
}

/* ---- The steps ---- */

static outcome update_plan(prover *self, const pdb_heuristic *tables, job *task) {
    while (needs_plan(self, tables, task)) {
        const iteration_planner *planner = self->planner.data;
        if (self->plan_state != PLANNING || planner->request.bound >= job_length_to_beat(task))
            TRY(begin_planning(self, tables, task));
        TRY(finish_planning(self, task));
        /* The planner may have got stronger tables, which the next call brings. */
        if (tables->set != self->planned_with || job_is_settled(task))
            return MORE;
    }
    return DONE;
}

static outcome begin_planned_search(prover *self, const pdb_heuristic *tables, job *task) {
    const search_plan *plan = &self->planned.plan;
    TRY(jg_planned_search_prepare(&self->planned, &self->search, task));
    if (job_is_settled(task) || needs_plan(self, tables, task)) /* the marking pass can do that */
        return MORE;
    bool seeks_first_solution =
        task->answer.length == NO_SOLUTION && !plan->is_two_way && !is_resumed(task);
    return begin_search(self, planned_heuristic(&self->planned),
                        seeks_first_solution ? 0 : plan->bound, task);
}

/* Any step may pause. The next call then passes through those that have nothing left to do. */
static outcome take_steps(prover *self, const pdb_heuristic *tables, job *task) {
    /* Step 1. Plan the iteration, if the board is hard. */
    job_set_node_cost(task, PROVER_NODE);
    if (is_hard(self, tables, task)) {
        TRY(update_plan(self, tables, task));
        if (task->proof)
            task->proof->planned = &self->planned;
        if (self->planned.plan.is_two_way)
            job_set_node_cost(task, PROVER_NODE * TWO_WAY_NODE_RATIOS[FINDING_PASS]);
    }

    /* Step 2. Begin a search: by the plan, after its marking pass if it has one; or else on the
     * strongest tables. */
    if (self->plan_state == PLANNED && self->search_state == NO_SEARCH) {
        TRY(begin_planned_search(self, tables, task));
    } else if (self->plan_state == UNPLANNED && heuristic_in_use(self) != tables) {
        TRY(suspend_search(self, task));
        TRY(begin_search(self, tables, is_resumed(task) ? task->answer.lower_bound : 0, task));
    }

    /* Step 3. Load the units that a checkpoint or an earlier search left unfinished. */
    if (self->search_state == LOADING_UNITS)
        TRY(jg_saved_units_load(saved_of(self, task), &self->search, task));
    self->search_state = SEARCHING;

    /* Step 4. Search, until there is a solution or the planned iteration is over. */
    TRY(jg_pdb_idastar_step(&self->search, task));

    /* Step 5. Raise the bound past a refuted iteration. */
    if (self->search.is_refuted)
        job_raise_bound(task, self->search.tree.bound + 2);
    end_search(self, task);
    return MORE;
}

static outcome step(void *state, job *task) {
    prover *self = state;
    uint64_t before = task->stats.nodes;
    outcome stepped = job_is_settled(task) ? DONE : take_steps(self, task->best_tables, task);
    self->nodes += task->stats.nodes - before;
    if (self->plan_state == PLANNED)
        jg_planned_search_report(&self->planned, task);
    return stepped == MORE && job_is_settled(task) ? DONE : stepped;
}

size_t jg_prover_bytes_wanted(const job *task) {
    bool is_narrow = board_cells(task->problem.start) <= NARROW_CELLS;
    return jg_fringe_bytes_wanted(task, is_narrow ? LARGEST_NARROW_NODE : LARGEST_WIDE_NODE) +
           WORKER_BYTES;
}

static void release(void *state, job *task) {
    prover *self = state;
    iteration_planner *planner = self->planner.data;
    end_search(self, task);
    if (planner)
        jg_budget_free(&planner->samples.room, task->memory);
    jg_budget_free(&self->planner, task->memory);
    jg_budget_free(&self->own_saved.bytes, task->memory);
    jg_planned_search_end(&self->planned, task->memory);
}

const method jg_method_prover = {sizeof(prover), NULL, step, release};
