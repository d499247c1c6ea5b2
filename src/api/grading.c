#include "api/grading.h"

#include "plan/distances_left.h"

enum {
    MOST_ANALYSED_STEPS = 1 << 21 /* the waste and the distances left of more would take too long */
};

typedef struct {
    grading *into;
    const jg_board *start;  /* as the caller gave it */
    const method *solve_by; /* NULL once that search has ended */
    bool needs_solution;    /* the job's limit of that name, which is lifted for the waste */
    search solving;
    waste_search waste;
    double waste_began;
    bool is_waste_over, has_compared;
    distance_walk walk;
    double most_nodes; /* for that walk */
} grading_search;

static bool is_analysed(const replay *played) {
    return !played->cut_short && played->letters.size <= MOST_ANALYSED_STEPS;
}

static bool is_proven(const job *task) {
    return !task->answer.unsolvable && task->answer.length != NO_SOLUTION && job_is_settled(task);
}

/* ---- The best solution ---- */

static outcome solve(grading_search *self, job *task) {
    task->limits.needs_solution = self->needs_solution;
    outcome solved = self->solve_by && !job_is_settled(task)
                         ? jg_search_step(&self->solving, self->solve_by, task)
                         : DONE;
    if (solved == MORE || is_fatal(solved))
        return solved;
    jg_search_end(&self->solving, task);
    self->solve_by = NULL;
    return DONE;
}

/* ---- The waste ---- */

static double share_of_time_used(const grading_search *self, const job *task) {
    return job_is_limited(task)
               ? (1 - job_seconds_left(task, BEAM_NODE) / job_limit_seconds(task)) / WASTE_SHARE
               : (task->context->elapsed - self->waste_began) / UNLIMITED_WASTE_SECONDS;
}

static outcome search_for_waste(grading_search *self, job *task) {
    jg_grade *grade = &self->into->played.grade;
    if (!self->waste.start) {
        self->waste_began = task->context->elapsed;
        TRY(jg_waste_begin(&self->waste, self->start, grade->moves, task));
    }
    bool is_shortest = grade->solved && is_proven(task) &&
                       moves_made(grade, task->options.metric) == task->answer.length;
    outcome stepped = jg_waste_step(
        &self->waste, is_shortest ? NO_TIME_LEFT : share_of_time_used(self, task), task);
    if (stepped == MORE && share_of_time_used(self, task) >= NO_TIME_LEFT)
        stepped = jg_waste_step(&self->waste, NO_TIME_LEFT, task); /* a limit may be next */
    TRY(stepped);
    TRY(jg_waste_report(&self->waste, &self->into->waste, grade, task));
    return grade->solved ? jg_job_offer(task, grade->shortened, strlen(grade->shortened)) : DONE;
}

/* Without the memory for it, the waste stays unknown. */
static outcome find_waste(grading_search *self, job *task) {
    if (self->is_waste_over)
        return DONE;
    task->limits.needs_solution = false;
    task->pause_at_nodes = WASTE_SHARE * task->limits.nodes;
    outcome found = search_for_waste(self, task);
    task->pause_at_nodes = task->limits.nodes;
    self->is_waste_over = found != MORE;
    if (found == OVER_BUDGET)
        jg_waste_end(&self->waste, task->memory);
    return found == OVER_BUDGET ? DONE : found;
}

/* If no segment can be shortened, a shortest solution still shows where the moves leave it. */
static outcome compare_with_shortest(grading_search *self, job *task) {
    const jg_grade *grade = &self->into->played.grade;
    if (!self->has_compared && !grade->waste_count && task->answer.moves.size &&
        task->answer.length < moves_made(grade, task->options.metric)) {
        outcome compared = jg_waste_compare(&self->waste, task->answer.moves.data, task);
        self->is_waste_over = compared != DONE; /* or else it has begun again */
        TRY(compared == OVER_BUDGET ? DONE : compared);
    }
    self->has_compared = true;
    return find_waste(self, task);
}

/* ---- The distances left, and the first wasted move ---- */

static outcome follow_moves(grading_search *self, job *task) {
    replay *played = &self->into->played;
    jg_grade *grade = &played->grade;
    distance_walk *walk = &self->walk;
    int made = moves_made(grade, task->options.metric), shortest = task->answer.length;
    buffer *left = &self->into->left;
    if (!walk->moves) {
        TRY(jg_distance_walk_begin(walk, played->letters.data,
                                   grade->solved && !played->cut_short ? made : -1, task));
        self->most_nodes = job_is_limited(task)
                               ? INFINITY
                               : LEFT_NODES + LEFT_NODES_PER_PROOF_NODE * (double)task->stats.nodes;
        if (is_analysed(played) &&
            jg_budget_allocate(left, task->memory, (size_t)made + 1, sizeof(int)) == NO_MEMORY)
            return NO_MEMORY;
    }
    while (*walk->moves) {
        if (grade->waste_known && (!left->data || (double)task->stats.nodes > self->most_nodes))
            return DONE;
        TRY(jg_distance_walk_on(walk, task));
        if (left->data)
            ((int *)left->data)[walk->followed - 1] = walk->distance;
        if (!grade->waste_known && walk->distance != shortest - walk->followed) {
            grade->waste_known = true;
            grade->wasted_at = walk->followed;
        }
        if (*walk->moves && job_must_pause(task))
            return MORE;
    }
    grade->waste_known |= !played->cut_short;
    grade->left = left->data;
    return DONE;
}

/* Under a limit the waste comes first, since the solver would use up all the time. */
static outcome step(void *state, job *task) {
    grading_search *self = state;
    if (job_is_limited(task))
        TRY(find_waste(self, task));
    TRY(solve(self, task));
    TRY(find_waste(self, task));
    if (!is_proven(task))
        return DONE;
    TRY(compare_with_shortest(self, task));
    return follow_moves(self, task);
}

static void release(void *state, job *task) {
    grading_search *self = state;
    jg_search_end(&self->solving, task);
    jg_waste_end(&self->waste, task->memory);
    jg_distance_walk_end(&self->walk, task->memory);
}

outcome jg_grading_begin(grading *self, jg_solver *solver) {
    static const method grading_method = {sizeof(grading_search), NULL, step, release};
    job *task = &solver->task;
    const replay *played = &self->played;
    /* The moves may be better than anything that the solver finds in its time. */
    outcome offered = played->grade.solved && !played->cut_short
                          ? jg_job_offer(task, played->grade.moves, played->letters.size)
                          : DONE;
    if (is_fatal(offered))
        return offered;
    grading_search *work = calloc(1, sizeof *work);
    if (!work)
        return NO_MEMORY;
    work->into = self;
    work->start = solver->posed.start.data;
    work->solve_by = solver->how;
    work->needs_solution = task->limits.needs_solution;
    work->is_waste_over = !is_analysed(played);
    task->options.length_only = false;
    solver->how = &grading_method;
    solver->running = (search){&grading_method, work};
    jg_job_result(task, &solver->result);
    return DONE;
}
