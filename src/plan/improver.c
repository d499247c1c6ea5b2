#include "plan/improver.h"

#include "engines/suboptimal/attempt.h"
#include "plan/shortcuts.h"

#include <math.h>

static const double FIRST_ROUND = 0.002, ROUND_GROWTH = 16, OPEN_ENDED_GROWTH = 3;
static const double SHORTCUT_SHARE = 0.02, MARGIN_SHARE = 0.03;
/* A generous estimate of the time to build, copy and replay a solution. */
static const double SECONDS_PER_MOVE = 14e-9;

enum {
    TURN_COST =
        96 /* the score that a turn costs in the multi-tile metric; much more stalls the beam */
};

/* One thread's part of a round. */
typedef struct {
    attempt run;
    bool backward;
    outcome state;
    uint64_t nodes_counted;
} runner;

typedef struct {
    evaluation evaluator;
    pair_numbers scratch;
    buffer runners;
    int runner_count, threads, rounds, length_before;
    bool running, shortcutting;
    double own_seconds, round_seconds, round_ends, shortcuts_end;
    attempt_terms terms;
    shortcutter shortcuts;
} improver;

static runner *runner_at(const improver *self, int number) {
    return (runner *)self->runners.data + number;
}

static bool is_multi(const job *task) {
    return task->options.metric == JG_METRIC_MULTI;
}

static outcome begin(void *state, job *task) {
    improver *self = state;
    jg_evaluation_prepare(&self->evaluator, jg_fitted_weights, self->scratch);
    TRY(slice_start_threads(&task->context->slice));
    TRY(jg_budget_allocate(&self->runners, task->memory, (size_t)task->context->slice.threads,
                           sizeof(runner)));
    self->runner_count = task->context->slice.threads;
    return DONE;
}

/* While a proof takes most of the job's time, rounds are measured in the improver's own. */
static double clock_of(const improver *self, const job *task) {
    return task->limits.proof_expected ? self->own_seconds : task->stats.seconds;
}

/* The next round's length, or 0 if there is no time for one. */
static double next_round_seconds(const improver *self, const job *task) {
    double reserve = task->answer.length * SECONDS_PER_MOVE;
    double left = task->limits.seconds - task->stats.seconds - reserve;
    if (task->limits.proof_expected || isinf(left))
        return fmax(FIRST_ROUND + 8 * reserve, self->round_seconds * OPEN_ENDED_GROWTH);
    double most = ROUND_GROWTH * fmax(FIRST_ROUND + 8 * reserve, self->round_seconds);
    if (left < self->round_seconds / ROUND_GROWTH || left < reserve / 4)
        return 0;
    while (left > most)
        left /= ROUND_GROWTH;
    return left;
}

static outcome begin_round(improver *self, job *task) {
    size_t share = jg_budget_room(task->memory) / 2 / (size_t)self->runner_count;
    for (int number = 0; number < self->runner_count; number++) {
        runner *each = runner_at(self, number);
        each->backward = (number + (self->runner_count == 1 ? self->rounds : 0)) % 2;
        each->state = MORE;
        each->run.search.turn_cost = is_multi(task) ? TURN_COST : 0;
        each->run.memory_share = share;
        TRY(jg_attempt_begin(
            &each->run, each->backward ? task->problem.goal : task->problem.start,
            each->backward ? task->problem.start : task->problem.goal, &self->evaluator,
            number < 2 ? 0 : (uint32_t)(number + 1024 * self->rounds), task->memory));
    }
    self->shortcuts_end = clock_of(self, task) + self->round_seconds;
    self->round_ends = self->shortcuts_end - self->round_seconds * SHORTCUT_SHARE;
    self->length_before = self->rounds++ ? task->answer.length : -1;
    self->running = true;
    return DONE;
}

static void work(void *shared, int thread) {
    improver *self = shared;
    for (int number = thread; number < self->runner_count; number += self->threads) {
        runner *each = runner_at(self, number);
        if (each->state == MORE)
            each->state = jg_attempt_step(&each->run, &self->terms);
    }
}

static outcome offer_solution(runner *finished, job *task) {
    partial_solution *solution = &finished->run.board;
    if (finished->backward)
        jg_partial_reverse_moves(solution);
    finished->run.solved = false; /* so that it is offered once */
    return jg_job_offer_buffer(task, &solution->moves, solution->length);
}

static outcome run_round(improver *self, job *task, double slice_began) {
    TRY(slice_start_threads(&task->context->slice));
    self->threads = task->context->slice.threads;
    self->terms = (attempt_terms){
        task->context->slice.deadline, slice_began + self->round_ends - clock_of(self, task),
        self->round_seconds * MARGIN_SHARE,
        is_multi(task) ? INT32_MAX : (size_t)task->answer.length, task->memory};
    slice_run_threads(&task->context->slice, work, self);
    outcome round = DONE;
    uint64_t stored = 0;
    for (int number = 0; number < self->runner_count; number++) {
        runner *each = runner_at(self, number);
        task->stats.nodes += each->run.search.generated - each->nodes_counted;
        each->nodes_counted = each->run.search.generated;
        stored += each->run.search.count;
        if (each->state == DONE && each->run.solved)
            TRY(offer_solution(each, task));
        round = each->state > round ? each->state : round;
    }
    job_note_stored(task, stored);
    TRY(round);
    for (int number = 0; number < self->runner_count; number++)
        jg_attempt_free(&runner_at(self, number)->run, task->memory);
    self->running = false;
    self->shortcutting = !is_multi(task) && task->answer.length != self->length_before;
    return MORE;
}

static outcome advance(improver *self, job *task, double slice_began) {
    if (self->shortcutting) {
        double left = self->shortcuts_end - clock_of(self, task);
        TRY(jg_shortcuts_step(&self->shortcuts, slice_began + left, task));
        jg_shortcuts_end(&self->shortcuts, task->memory);
        self->shortcutting = false;
        return MORE;
    }
    if (!self->running) {
        self->round_seconds = next_round_seconds(self, task);
        if (self->round_seconds <= 0)
            return OUT_OF_TIME;
        TRY(begin_round(self, task));
    }
    return run_round(self, task, slice_began);
}

static outcome step(void *state, job *task) {
    improver *self = state;
    double began = jg_now();
    outcome advanced = advance(self, task, began);
    self->own_seconds += jg_now() - began;
    return advanced;
}

static void release(void *state, job *task) {
    improver *self = state;
    for (int number = 0; number < self->runner_count; number++)
        jg_attempt_free(&runner_at(self, number)->run, task->memory);
    jg_budget_free(&self->runners, task->memory);
    jg_shortcuts_end(&self->shortcuts, task->memory);
}

const method jg_method_improver = {sizeof(improver), begin, step, release};
