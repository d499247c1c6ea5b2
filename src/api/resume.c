/* Solves a list, saving to a checkpoint as it goes and resuming from one that exists. */
#include "api/checkpoint_file.h"
#include "api/solver.h"
#include "base/error.h"
#include "engines/prover/proof_link.h"
#include "plan/planner.h"

#include <math.h>
#include <string.h>

/* Seconds between saves. They start short, while there is little to write, and double. */
static const double FIRST_INTERVAL = 1, LONGEST_INTERVAL = 10;

typedef struct {
    jg_solver *solver;
    const jg_board *const *starts, *const *goals;
    jg_answer_fn answer;
    void *user;
    checkpoint_file file;
    size_t next;
    double interval, save_at;
    bool changed, out_of_memory;
} run;

static uint64_t add_board(uint64_t sum, const jg_board *board) {
    uint16_t shape[2] = {(uint16_t)(board ? board->rows : 0), (uint16_t)(board ? board->cols : 0)};
    sum = jg_fingerprint(sum, shape, sizeof shape);
    return board ? jg_fingerprint(sum, board->tiles, (size_t)board_cells(board) * sizeof(uint16_t))
                 : sum;
}

/* Limits, threads and the algorithm may change between runs; what is asked may not. */
static uint64_t fingerprint_of(const run *self, size_t count) {
    const settings *options = &self->solver->options;
    uint8_t asked[2 + DIRECTIONS] = {(uint8_t)options->metric, options->count_solutions};
    memcpy(asked + 2, options->order, DIRECTIONS);
    uint64_t sum = jg_fingerprint(0, asked, sizeof asked);
    for (size_t i = 0; i < count; i++)
        sum = add_board(add_board(sum, self->starts[i]), self->goals ? self->goals[i] : NULL);
    return sum;
}

static jg_code save(run *self, jg_error *error) {
    jg_code code = jg_checkpoint_save(&self->file, error);
    self->changed = code != JG_OK;
    self->interval = fmin(fmax(2 * self->interval, FIRST_INTERVAL), LONGEST_INTERVAL);
    self->save_at = jg_now() + self->interval;
    return code;
}

/* A proof is worth more than its checkpoint, so a failure here is only a note. */
static void save_on_the_way(run *self) {
    jg_error error;
    if (save(self, &error))
        jg_solver_report(self->solver, self->solver, JG_EVENT_NOTE, error.message);
}

static bool record(run *self, const jg_result *result, const job *unfinished) {
    self->changed = true;
    self->out_of_memory = jg_checkpoint_record(&self->file, self->next, result, unfinished) != DONE;
    return !self->out_of_memory;
}

static bool record_and_answer(void *user, size_t index, const jg_result *result) {
    (void)index;
    run *self = user;
    if (!record(self, result, NULL))
        return false;
    if (jg_now() >= self->save_at)
        save_on_the_way(self);
    return self->answer(self->user, self->next++, result);
}

static bool is_finished(const jg_result *saved) {
    return saved->status != JG_STATUS_UNKNOWN && saved->stopped_by != JG_STOP_CANCELLED &&
           !(saved->proof_required && saved->stopped_by);
}

/* Gives the job what an earlier run had found. That also replays the moves, finished or not. */
static jg_code restore(jg_solver *solver, const checkpoint_entry *saved, jg_error *error) {
    job *task = &solver->task;
    const char *moves = saved->result.moves;
    if (task->answer.unsolvable)
        return JG_OK;
    job_raise_bound(task, saved->result.lower_bound);
    task->stats.nodes_elsewhere = saved->result.nodes;
    jg_job_result(task, &solver->result);
    if (jg_proof_restore(task, saved->work, saved->work_size) != DONE)
        return jg_fail_memory(error);
    return moves ? jg_solver_offer(solver, moves, strlen(moves), error) : JG_OK;
}

/* Solves the board in hand, recording it before each save and at its end. `*result` starts as what
 * earlier runs had, and their nodes and time stay counted. */
static jg_code solve_and_record(run *self, jg_result *result, jg_error *error) {
    jg_solver *solver = self->solver;
    const jg_result before = *result;
    for (;;) {
        jg_code code = jg_solver_advance(solver, self->save_at - jg_now(), error);
        if (code > JG_AGAIN)
            return code;
        *result = solver->result;
        result->nodes += before.nodes;
        result->seconds += before.seconds;
        if (code == JG_AGAIN) /* in case the process dies before the next save */
            result->stopped_by = JG_STOP_CANCELLED;
        if (!record(self, result, result->stopped_by ? &solver->task : NULL))
            return JG_ERROR_MEMORY;
        if (code == JG_AGAIN || jg_now() >= self->save_at)
            save_on_the_way(self);
        if (code == JG_OK)
            return JG_OK;
    }
}

static jg_code solve_next(run *self, jg_error *error) {
    jg_solver *solver = self->solver;
    checkpoint_entry saved = {.result.status = JG_STATUS_UNKNOWN};
    jg_code code = jg_solver_begin(solver, self->starts[self->next],
                                   self->goals ? self->goals[self->next] : NULL, error);
    if (!code && self->next < self->file.count) {
        saved = jg_checkpoint_entry(&self->file, self->next);
        code = restore(solver, &saved, error);
    }
    jg_result result = saved.result;
    result.proof_required = solver->result.proof_required;
    if (!code && !is_finished(&result))
        code = solve_and_record(self, &result, error);
    jg_solver_drop_board(solver);
    if (!code && (!self->answer(self->user, self->next++, &result) ||
                  result.stopped_by == JG_STOP_CANCELLED))
        return jg_fail(error, JG_ERROR_STOPPED, "stopped after %zu boards", self->next);
    return code;
}

static jg_code solve_rest(run *self, size_t count, jg_error *error) {
    jg_code code = JG_OK;
    while (!code && self->next < count) {
        size_t end = self->next;
        while (self->next == self->file.count && end < count && self->starts[end] &&
               jg_suits_thread_per_board(&self->solver->options, self->starts[end]))
            end++;
        code = end > self->next + 1
                   ? jg_solve_many(self->solver, end - self->next, self->starts + self->next,
                                   self->goals ? self->goals + self->next : NULL, record_and_answer,
                                   self, error)
                   : solve_next(self, error);
    }
    return self->out_of_memory ? jg_fail_memory(error) : code;
}

jg_code jg_solve_resumable(jg_solver *solver, const char *path, size_t count,
                           const jg_board *const *starts, const jg_board *const *goals,
                           jg_answer_fn answer, void *user, jg_error *error) {
    if (!solver || !path || !answer || (count && !starts))
        return jg_fail(error, JG_ERROR_INPUT, "a solver, a path, boards and a function are needed");
    if (solver->options.on_solution || solver->options.next_moves)
        return jg_fail(error, JG_ERROR_INPUT,
                       "a checkpoint holds one solution per board, and no hints");
    run self = {solver, starts, goals, answer, user, .file.path = path};
    self.file.fingerprint = fingerprint_of(&self, count);
    bool length_only = solver->options.length_only;
    solver->options.length_only = false;
    jg_code code = jg_checkpoint_load(&self.file, error);
    /* A path that cannot be written should be found out now, not hours on. */
    if (!code && !self.file.count)
        code = save(&self, error);
    self.save_at = jg_now() + FIRST_INTERVAL;
    if (!code) {
        code = solve_rest(&self, count, error);
        jg_code saved =
            self.changed ? save(&self, code && code != JG_ERROR_STOPPED ? NULL : error) : JG_OK;
        code = saved && (!code || code == JG_ERROR_STOPPED) ? saved : code;
    }
    solver->options.length_only = length_only;
    jg_checkpoint_free(&self.file);
    return code;
}
