/* Looks for ever shorter solutions to a job that has one, in rounds that get longer. In a round
 * each thread makes one beam-search attempt, half of them from the goal back to the start. Then the
 * best solution is searched for shortcuts. Under a limit, the rounds are planned so that the
 * last has nearly all of it. It ends with OUT_OF_TIME when no further round would fit. */
#include "engines/suboptimal/attempt.h"
#include "plan/methods.h"
#include "plan/shortcuts.h"

/* One thread's part of a round. */
typedef struct {
    attempt run;
    bool backward;
    outcome state;
    uint64_t nodes_counted;
} runner;

typedef struct {
    buffer runners;
    int runner_count, rounds, length_before;
    bool running, shortcutting;
    bool is_open_ended; /* rounds grow steadily, since there is no limit that a last one could fill
                         */
    double own_elapsed; /* its part of the context's */
    double round_seconds, round_ends; /* by time_of */
    attempt_terms terms;
    shortcutter shortcuts;
} improver;

static runner *runner_at(const improver *self, int number) {
    return (runner *)self->runners.data + number;
}

static outcome begin(void *state, job *task) {
    improver *self = state;
    TRY(slice_start_threads(&task->context->slice));
    TRY(jg_budget_allocate(&self->runners, task->memory, (size_t)task->context->slice.threads,
                           sizeof(runner)));
    self->runner_count = task->context->slice.threads;
    return DONE;
}

static double seconds_left(const improver *self, const job *task) {
    return job_seconds_left(task, BEAM_NODE / self->runner_count);
}

/* Whether the rounds must fit a time limit, and so go by the clock and not by counted work. */
static bool goes_by_clock(const improver *self, const job *task) {
    return !self->is_open_ended && seconds_left(self, task) == job_time_left(task);
}

/* The time by which rounds are measured. It counts the other searches only if they share a limit.
 */
static double time_of(const improver *self, const job *task) {
    return self->is_open_ended ? self->own_elapsed : -seconds_left(self, task);
}

/* The next round's length, or 0 if there is no time for one. */
static double next_round_seconds(const improver *self, const job *task) {
    double reserve = (double)task->answer.moves.size *
                     (goes_by_clock(self, task) ? SOLUTION_MOVE : BEAM_NODE / STEPS_PER_NODE);
    if (self->is_open_ended)
        return fmax(FIRST_ROUND + 8 * reserve, self->round_seconds * OPEN_ENDED_GROWTH);
    double left = seconds_left(self, task) - reserve;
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
        beam_style style = {job_is_multi(task) ? &jg_multi_tile_network : &jg_single_tile_network,
                            (uint32_t)number / 2};
        each->run.memory_share = share;
        TRY(jg_attempt_begin(&each->run, each->backward ? task->problem.goal : task->problem.start,
                             each->backward ? task->problem.start : task->problem.goal, style,
                             task->memory));
    }
    self->round_ends = time_of(self, task) + self->round_seconds;
    self->length_before = self->rounds++ ? task->answer.length : -1;
    self->running = true;
    return DONE;
}

static void work(void *shared, int number) {
    improver *self = shared;
    runner *each = runner_at(self, number);
    if (each->state == MORE)
        each->state = jg_attempt_step(&each->run, &self->terms);
}

static outcome offer_solution(runner *finished, job *task) {
    partial_solution *solution = &finished->run.board;
    if (finished->backward)
        reverse_moves(solution->moves.data, solution->length);
    finished->run.stage = ATTEMPT_ABANDONED; /* so that it is offered once */
    return jg_job_offer_buffer(task, &solution->moves, solution->length);
}

static outcome run_round(improver *self, job *task) {
    TRY(slice_start_threads(&task->context->slice));
    job_set_node_cost(task, BEAM_NODE);
    /* A short round that is held up may run over, rather than end in the constructive method. */
    double left = self->round_ends - time_of(self, task);
    double grace =
        goes_by_clock(self, task) ? fmax(0, fmin(ROUND_GRACE, job_time_left(task) / 2 - left)) : 0;
    self->terms =
        (attempt_terms){.turn = job_share_turn(task, task->context->slice.threads),
                        .by_clock = goes_by_clock(self, task),
                        .seconds_left = left + grace - self->round_seconds * SHORTCUT_SHARE,
                        .margin = grace + self->round_seconds * MARGIN_SHARE,
                        .to_beat = task->answer.length,
                        .memory = task->memory};
    slice_run_workers(&task->context->slice, self->runner_count, work, self);
    outcome round = DONE;
    uint64_t stored = 0;
    for (int number = 0; number < self->runner_count; number++) {
        runner *each = runner_at(self, number);
        task->stats.nodes += attempt_nodes(&each->run) - each->nodes_counted;
        each->nodes_counted = attempt_nodes(&each->run);
        stored += each->run.search.count;
        if (each->state == DONE && each->run.stage == ATTEMPT_SOLVED)
            TRY(offer_solution(each, task));
        round = each->state > round ? each->state : round;
    }
    job_note_stored(task, stored);
    TRY(round);
    for (int number = 0; number < self->runner_count; number++)
        jg_attempt_free(&runner_at(self, number)->run, task->memory);
    self->running = false;
    self->shortcutting = !job_is_multi(task) && task->answer.length != self->length_before;
    return MORE;
}

/* For what is left of the round. */
static outcome search_for_shortcuts(improver *self, job *task) {
    shortcutter *shortcuts = &self->shortcuts;
    if (time_of(self, task) < self->round_ends) {
        if (!shortcuts->start)
            TRY(jg_shortcuts_begin(shortcuts, task->problem.start, task->answer.moves.data,
                                   task->answer.moves.size - 1, task));
        TRY(jg_shortcuts_step(shortcuts, task));
    }
    if (shortcuts->found.size) {
        TRY(jg_shortcuts_finish(shortcuts, task));
        TRY(jg_job_offer_buffer(task, &shortcuts->moves, shortcuts->moves.size));
    }
    jg_shortcuts_end(shortcuts, task->memory);
    self->shortcutting = false;
    return MORE;
}

static outcome advance(improver *self, job *task) {
    if (self->shortcutting)
        return search_for_shortcuts(self, task);
    if (!self->running) {
        self->is_open_ended =
            task->limits.proof_expected || task->stats.is_proof_likely || !job_is_limited(task);
        self->round_seconds = next_round_seconds(self, task);
        if (self->round_seconds <= 0)
            return OUT_OF_TIME;
        TRY(begin_round(self, task));
    }
    return run_round(self, task);
}

static outcome step(void *state, job *task) {
    improver *self = state;
    double began = task->context->elapsed;
    outcome advanced = advance(self, task);
    job_count_nodes(task);
    self->own_elapsed += task->context->elapsed - began;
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
