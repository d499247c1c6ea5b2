#include "engines/prover/planning/planner.h"

#include "engines/prover/work_units.h"
#include "search/pdb_store.h"

enum {
    FORECAST_WIDTH = 256
};

static bool is_wide(const job *task) {
    return board_cells(task->problem.start) > NARROW_CELLS;
}

/* Small boards are not worth a second set of tables. */
static bool may_go_backward(const pdb_set *set, const job *task) {
    return is_wide(task) || same_puzzle(jg_frame_of(task->problem.start).puzzle, set->plan.shape);
}

double jg_planning_threshold(const pdb_set *set, const job *task) {
    bool has_choice = jg_count_candidates(set) > 1 || may_go_backward(set, task);
    return has_choice ? LEAST_PLANNED_NODES + jg_least_tournament_cost(set) : 0;
}

/* In the nodes of a one-way search. */
static double cost_of(const iteration_planner *self, const search_plan *plan, job *task) {
    const plan_request *request = &self->request;
    double finding = plan->nodes[FINDING_PASS] * request->share_left / request->processes;
    if (!plan->is_two_way)
        return finding;
    double marked = (plan->nodes[MARKING_PASS] + 1) / 2; /* about half of the nodes are */
    double bits_per_mark = 8 * jg_plan_mark_bytes(plan, jg_room_for_marks(task)) / marked;
    /* Crowded marks let boards through, and then their children, as a geometric series. */
    double false_share = pow(1 - exp(-2 / bits_per_mark), 2);
    return TWO_WAY_NODE_RATIOS[MARKING_PASS] * plan->nodes[MARKING_PASS] +
           TWO_WAY_NODE_RATIOS[FINDING_PASS] * finding / fmax(1 - 1.5 * false_share, 1e-3);
}

static bool is_allowed(const iteration_planner *self, search_direction direction) {
    return self->request.direction == EITHER_DIRECTION || self->request.direction == direction;
}

static void use_tables(iteration_planner *self, search_direction direction, const pdb_set *set) {
    search_plan *plan = &self->one_way[direction];
    if (plan->tables[direction].set == set)
        return;
    plan->direction = direction;
    plan->tables[direction] = (chosen_tables){set, jg_default_pdb_choice(set)};
    plan->tables[direction].choice.backward = direction == FROM_GOAL;
}

void jg_planner_begin(iteration_planner *self, const pdb_set *tables, plan_request request) {
    self->request = request;
    self->stage = 0;
    self->is_stage_begun = false;
    use_tables(self, FROM_START, tables);
    if (!self->best.tables[self->best.direction].set)
        self->best = self->one_way[FROM_START];
    self->best.cut += request.bound - self->best.bound;
    self->best.bound = self->one_way[FROM_START].bound = self->one_way[FROM_GOAL].bound =
        request.bound;
}

/* ---- The stages, each of which may pause and be called again ---- */

/* True at a stage's first call. */
static bool begin_stage(iteration_planner *self) {
    bool was_begun = self->is_stage_begun;
    self->is_stage_begun = true;
    return !was_begun;
}

/* Of the last iteration's plan, at this bound, or as much of it as the limits allow. */
static double forecast_cost(const iteration_planner *self, job *task) {
    return fmin(cost_of(self, &self->best, task),
                job_seconds_left(task, PROVER_NODE) / PROVER_NODE);
}

static outcome forecast(iteration_planner *self, job *task) {
    TRY(jg_forecast(&self->samples, &self->best, FORECAST_WIDTH, task));
    TRY(slice_start_threads(&task->context->slice));
    self->effort = TOURNAMENT_SHARE * forecast_cost(self, task) / task->context->slice.threads;
    return DONE;
}

/* The search for short solutions gets its turn before anything is spent on this bound, which it may
 * lower. A better plan is expected to halve the time. */
static outcome announce_time(iteration_planner *self, job *task) {
    TRY(slice_start_threads(&task->context->slice));
    task->stats.iteration_ends = task->context->elapsed + forecast_cost(self, task) * PROVER_NODE /
                                                              2 / task->context->slice.threads;
    return begin_stage(self) ? MORE : DONE;
}

/* Stronger tables for the start promise little if the last plan had no use for those at hand. */
static double expected_saving(const iteration_planner *self, search_direction direction,
                              job *task) {
    if (direction == FROM_START)
        return GOAL_TABLES_SAVING * forecast_cost(self, task);
    bool are_unused = self->one_way[FROM_GOAL].tables[FROM_GOAL].set &&
                      self->best.direction == FROM_START && !self->best.is_two_way;
    return (are_unused ? UNUSED_START_TABLES_SAVING : START_TABLES_SAVING) *
           forecast_cost(self, task);
}

/* A named set must give the same counts whatever is cached or was solved before. So the start's
 * tables are used only if this board alone would pay for building them. */
static bool pays_for_named_set(const pdb_store *store, double saving, const job *task) {
    const tier_plan *plan = &store->tiers[jg_pdb_store_tier(store, task->options.tables)].set.plan;
    return saving >= jg_pdb_set_price(plan, NULL, &(table_cache){.disabled = true}).seconds;
}

/* The forecast pays for tables in advance, so that they come before the iteration, not amid it. */
static outcome get_tables(iteration_planner *self, job *task) {
    search_direction direction = self->stage_direction;
    const pdb_set *forward = self->one_way[FROM_START].tables[FROM_START].set;
    bool is_needed = direction == FROM_GOAL && self->request.direction == FROM_GOAL;
    if (direction == FROM_GOAL && !is_needed && !may_go_backward(forward, task))
        return DONE;
    pdb_store *store;
    TRY(jg_pdb_store_find(direction == FROM_GOAL ? task->problem.start : task->problem.goal, task,
                          &store));
    double saving = is_wide(task) ? expected_saving(self, direction, task) * PROVER_NODE : 0;
    if (task->options.tables && !is_needed &&
        !same_puzzle(store->tiers[0].set.plan.shape, forward->plan.shape) &&
        !pays_for_named_set(store, saving, task))
        return DONE;
    jg_ledger_credit_up_to(&store->account, &self->credited[direction], saving);
    task->search_bytes = jg_fringe_bytes_wanted(task, LARGEST_NODE) + WORKER_BYTES;
    outcome updated =
        is_wide(task) || is_needed ? jg_pdb_store_update(store, is_needed, task) : DONE;
    TRY(updated == OVER_BUDGET ? DONE : updated);
    const pdb_heuristic *tables = jg_pdb_store_tables(store, task);
    if (tables)
        use_tables(self, direction, tables->set);
    return DONE;
}

static bool can_afford_tournament(const iteration_planner *self, const pdb_set *set, job *task) {
    return forecast_cost(self, task) >= LEAST_TOURNAMENT_RETURN * jg_least_tournament_cost(set);
}

static outcome hold_tournament(iteration_planner *self, search_plan *plan, search_direction varied,
                               job *task) {
    if (begin_stage(self))
        jg_tournament_begin(&self->contest, plan, varied, self->effort);
    TRY(jg_tournament_step(&self->contest, &self->samples, task));
    *plan = self->contest.plan;
    return DONE;
}

static outcome choose_one_way(iteration_planner *self, job *task) {
    search_direction direction = self->stage_direction;
    search_plan *plan = &self->one_way[direction];
    const pdb_set *set = plan->tables[direction].set;
    if (!set)
        return DONE;
    /* The partitions rank much the same at any bound, so only larger samples could tell more. */
    bool is_known =
        set == self->last_sets[direction] && self->effort < 3 * jg_least_tournament_cost(set);
    if (self->is_stage_begun || (!is_known && can_afford_tournament(self, set, task))) {
        TRY(hold_tournament(self, plan, direction, task));
        self->last_sets[direction] = set;
    }
    return jg_forecast(&self->samples, plan, jg_sample_width(self->effort / 4), task);
}

static void consider(iteration_planner *self, const search_plan *plan, double *least, job *task) {
    if (cost_of(self, plan, task) < *least) {
        *least = cost_of(self, plan, task);
        self->best = *plan;
    }
}

static outcome choose_direction(iteration_planner *self, job *task) {
    search_plan *forward = &self->one_way[FROM_START], *backward = &self->one_way[FROM_GOAL];
    double least = INFINITY;
    self->best = *forward;
    if (!backward->tables[FROM_GOAL].set) {
        self->two_way.is_two_way = false;
        return DONE;
    }
    for (int direction = FROM_START; direction <= FROM_GOAL; direction++)
        if (is_allowed(self, (search_direction)direction))
            consider(self, &self->one_way[direction], &least, task);
    self->two_way = (search_plan){
        .tables = {forward->tables[FROM_START], backward->tables[FROM_GOAL]},
        .direction = self->best.direction,
        .is_two_way = is_wide(task) && least >= LEAST_TWO_WAY_NODES && jg_room_for_marks(task) > 0,
        .bound = self->request.bound,
        .cut = self->request.bound};
    return DONE;
}

/* The same two trees, with the marks made from the other end. */
static search_plan reversed(search_plan plan) {
    return (search_plan){{plan.tables[0], plan.tables[1]},
                         plan.direction == FROM_START ? FROM_GOAL : FROM_START,
                         true,
                         plan.bound,
                         2 * plan.bound - 2 - plan.cut,
                         {plan.nodes[1], plan.nodes[0]}};
}

/* Samples a two-way plan, and turns it round if that is cheaper. */
static outcome try_cut(iteration_planner *self, search_plan *plan, job *task) {
    TRY(jg_forecast(&self->samples, plan, jg_sample_width(self->effort / 8), task));
    search_plan other = reversed(*plan);
    if (is_allowed(self, other.direction) &&
        cost_of(self, &other, task) < cost_of(self, plan, task))
        *plan = other;
    return DONE;
}

/* Moves the cut in steps of 2 for as long as that helps: first up, and if that never does, down. */
static outcome choose_cut(iteration_planner *self, job *task) {
    search_plan *plan = &self->two_way;
    if (plan->is_two_way && begin_stage(self)) {
        TRY(try_cut(self, plan, task));
        self->cut_moves = 0;
        self->cut_step = 2;
    }
    while (plan->is_two_way && self->cut_step) {
        search_plan next = *plan;
        next.cut += self->cut_step;
        TRY(try_cut(self, &next, task));
        if (cost_of(self, &next, task) < cost_of(self, plan, task)) {
            self->cut_step *= next.direction == plan->direction ? 1 : -1;
            self->cut_moves++;
            *plan = next;
        } else {
            self->cut_step = self->cut_moves++ ? 0 : -self->cut_step;
        }
        if (job_must_pause(task))
            return MORE;
    }
    return DONE;
}

/* The best partitions for two-way search are not always those for one-way. */
static outcome refine(iteration_planner *self, job *task) {
    search_direction varied = self->stage_direction;
    search_plan *plan = &self->two_way;
    if (!self->is_stage_begun &&
        (!plan->is_two_way ||
         cost_of(self, plan, task) > HOPELESS_PLAN_RATIO * cost_of(self, &self->best, task) ||
         self->effort < 2 * jg_least_tournament_cost(plan->tables[varied].set)))
        return DONE;
    return hold_tournament(self, plan, varied, task);
}

static outcome choose_kind(iteration_planner *self, job *task) {
    double least = cost_of(self, &self->best, task);
    if (self->two_way.is_two_way)
        consider(self, &self->two_way, &least, task);
    return DONE;
}

outcome jg_planner_step(iteration_planner *self, job *task) {
    static const struct {
        outcome (*run)(iteration_planner *, job *);
        search_direction direction; /* for a stage that deals with one */
    } stages[] = {
        {.run = forecast},         {.run = announce_time},       {get_tables, FROM_START},
        {get_tables, FROM_GOAL},   {choose_one_way, FROM_START}, {choose_one_way, FROM_GOAL},
        {.run = choose_direction}, {.run = choose_cut},          {refine, FROM_START},
        {refine, FROM_GOAL},       {.run = choose_cut},          {.run = choose_kind}};
    for (; self->stage < (int)(sizeof stages / sizeof *stages); self->stage++) {
        self->stage_direction = stages[self->stage].direction;
        TRY(stages[self->stage].run(self, task));
        self->is_stage_begun = false;
    }
    return DONE;
}
