#include "checkpoint/resume.h"

#include "base/error.h"
#include "checkpoint/fingerprint.h"
#include "engines/prover/proof_link.h"
#include "engines/small/small_idastar.h"
#include "plan/planner.h"
#include "text/writer/writer.h"

#include <errno.h>
#include <math.h>
#include <string.h>

/* Seconds between saves. They start short, so that a short run has some, and double. */
static const double FIRST_INTERVAL = 1, LONGEST_INTERVAL = 10;

/* Reading the clock takes a good part of the time that the quickest boards do. */
static const double QUICK_SECONDS = 1e-4;
enum {
    QUICK_BOARDS_PER_CLOCK_CHECK = 64
};

/* ---- Saving ---- */

/* A proof is worth more than its checkpoint, so a failure here is only a note. */
static void save(resumable_run *self) {
    jg_error error;
    jg_code code = jg_log_commit(self->log, &error);
    self->interval = fmin(2 * self->interval, LONGEST_INTERVAL);
    self->save_at = jg_now() + self->interval;
    if (code)
        jg_solver_report(self->solver, self->solver, JG_EVENT_NOTE, error.message);
}

static double memory_limit_of(const settings *options) {
    return options->memory_limit > 0 ? options->memory_limit : INFINITY;
}

static uint64_t string_size(const char *text) {
    return text ? strlen(text) + 1 : 0;
}

/* `unfinished`, unless NULL, supplies what is left of the board's proof. */
static void record(resumable_run *self, const jg_result *result, const job *unfinished) {
    const settings *options = &self->solver->options;
    record_head head = {self->next, *result,
                        .sizes = {string_size(result->moves), string_size(result->solutions)}};
    if (result->stopped_by) {
        int cells = board_cells(self->starts[self->next - self->first]);
        search_limits limits = jg_limits_for(options, cells);
        head.time_limit = limits.seconds;
        head.node_limit = limits.nodes;
        head.memory_limit = memory_limit_of(options);
    }
    outcome saved =
        unfinished ? jg_proof_save(unfinished, jg_count_bytes, &head.sizes[PART_UNITS]) : DONE;
    self->replaced_size = jg_log_append(self->log, &head, self->replaced_size);
    if (result->moves)
        jg_log_write(self->log, result->moves, (size_t)head.sizes[PART_MOVES]);
    if (result->solutions)
        jg_log_write(self->log, result->solutions, (size_t)head.sizes[PART_SOLUTIONS]);
    if (saved != DONE || (unfinished && jg_proof_save(unfinished, jg_log_write, self->log) != DONE))
        jg_log_abandon(self->log, ENOMEM);
}

/* After a cancellation the save comes first, since the process may not have long. */
static bool pass_on(resumable_run *self, const jg_result *result) {
    bool may_be_due =
        result->seconds > QUICK_SECONDS || self->next % QUICK_BOARDS_PER_CLOCK_CHECK == 0;
    if (self->solver->cancelled || (may_be_due && jg_now() >= self->save_at))
        save(self);
    self->replaced_size = 0;
    return self->answer(self->user, self->next++, result);
}

/* ---- Boards that are saved only when they are finished ---- */

static bool record_and_answer(void *user, size_t index, const jg_result *result) {
    (void)index;
    jg_result storable = *result;
    storable.seconds = jg_storable_seconds(result->seconds);
    record(user, &storable, NULL);
    return pass_on(user, &storable);
}

/* One hard board must not hold up the saving of those before it. */
static void save_and_report(void *user, const jg_progress *progress) {
    resumable_run *self = user;
    if (progress->event != JG_EVENT_NOTE && jg_now() >= self->save_at)
        save(self);
    if (self->report)
        self->report(self->report_user, progress);
}

static jg_code solve_quick_boards(resumable_run *self, size_t count, jg_error *error) {
    jg_solver *solver = self->solver;
    size_t offset = self->next - self->first;
    self->report = solver->report;
    self->report_user = solver->user;
    jg_solver_on_progress(solver, save_and_report, self);
    jg_code code =
        jg_solve_many(solver, count, self->starts + offset,
                      self->goals ? self->goals + offset : NULL, record_and_answer, self, error);
    jg_solver_on_progress(solver, self->report, self->report_user);
    return code;
}

/* How many boards, from the next and before `end`, are quick and have no record. */
static size_t count_quick_boards(const resumable_run *self, size_t end) {
    uint64_t recorded = jg_log_next_board(jg_log_earlier_records(self->log));
    size_t board = self->next;
    for (const jg_board *start; board < end && board < recorded; board++)
        if (!(start = self->starts[board - self->first]) ||
            (board_cells(start) > SMALL_CELLS &&
             !jg_suits_thread_per_board(&self->solver->options, start)))
            break;
    return board - self->next;
}

/* ---- One board, from where an earlier run left it ---- */

/* A search that a limit cut short goes on if it must end in a proof, or if a limit is now higher.
 */
static bool is_finished(const record_head *saved, const job *task) {
    const jg_result *result = &saved->result;
    if (result->status == JG_STATUS_UNKNOWN || result->stopped_by == JG_STOP_CANCELLED)
        return false;
    return !result->stopped_by ||
           !(task->limits.proof_required || task->limits.seconds > saved->time_limit ||
             task->limits.nodes > saved->node_limit ||
             memory_limit_of(&task->options) > saved->memory_limit);
}

static void append_bytes(void *to, const char *bytes, size_t size) {
    buffer *part = to;
    memcpy((char *)part->data + part->size, bytes, size);
    part->size += size;
}

/* BROKEN if the file cannot be read, or a string has no end. */
static outcome read_parts(const stored_record *saved, buffer parts[PARTS], budget *memory) {
    uint64_t at = saved->parts_begin;
    for (int part = 0; part < PARTS; at += saved->head.sizes[part++]) {
        uint64_t size = saved->head.sizes[part];
        if (!size)
            continue;
        TRY(size < SIZE_MAX ? jg_budget_reserve_leniently(&parts[part], memory, (size_t)size)
                            : OVER_BUDGET);
        if (!jg_window_copy(saved->window, at, at + size, append_bytes, &parts[part]) ||
            (part != PART_UNITS && ((char *)parts[part].data)[size - 1]))
            return BROKEN;
    }
    return DONE;
}

/* Gives the job what an earlier run had found. That also replays the moves, finished or not. */
static outcome restore(job *task, const jg_result *saved, buffer parts[PARTS]) {
    if (task->answer.unsolvable)
        return DONE;
    job_raise_bound(task, saved->lower_bound);
    task->stats.nodes_elsewhere = saved->nodes;
    jg_proof_restore(task, &parts[PART_UNITS]);
    buffer *moves = &parts[PART_MOVES];
    return moves->size ? jg_job_offer_buffer(task, moves, moves->size - 1) : DONE;
}

/* Solves the board in hand, recording it before each save and at its end. `*result` starts as what
 * earlier runs had, and their nodes and time stay counted. */
static jg_code solve_and_record(resumable_run *self, jg_result *result, jg_error *error) {
    jg_solver *solver = self->solver;
    const jg_result before = *result;
    for (;;) {
        jg_code code = jg_solver_advance(solver, self->save_at - jg_now(), error);
        if (code > JG_AGAIN)
            return code;
        *result = solver->result;
        result->nodes += before.nodes;
        result->tables = result->tables ? result->tables : before.tables;
        result->expanded += result->expanded >= 0 && before.expanded > 0 ? before.expanded : 0;
        result->seconds = jg_storable_seconds(result->seconds + before.seconds);
        if (code == JG_AGAIN) /* in case the process dies before the next save */
            result->stopped_by = JG_STOP_CANCELLED;
        record(self, result, result->stopped_by ? &solver->task : NULL);
        if (code == JG_OK)
            return JG_OK;
        save(self);
    }
}

static jg_code cannot_read(jg_error *error) {
    return jg_fail(error, JG_ERROR_FILE, "the checkpoint could not be read to its end");
}

/* Sets `*result`, which may point into `parts`. */
static jg_code resume_board(resumable_run *self, const stored_record *saved, buffer parts[PARTS],
                            jg_result *result, jg_error *error) {
    jg_solver *solver = self->solver;
    job *task = &solver->task;
    self->replaced_size = saved->ends - saved->begins;
    /* A run that wanted only lengths may have saved no moves. Such boards are the quickest. */
    if (saved->head.result.length >= 0 && !saved->head.sizes[PART_MOVES] &&
        !task->options.length_only)
        return solve_and_record(self, result, error);
    outcome restored = read_parts(saved, parts, task->memory);
    if (restored == BROKEN)
        return cannot_read(error);
    restored = restored == DONE ? restore(task, &saved->head.result, parts) : restored;
    jg_job_result(task, &solver->result);
    *result = solver->result;
    if (restored != DONE) { /* its record stays, for a run that has more memory */
        result->stopped_by = JG_STOP_MEMORY;
        return is_fatal(restored) ? jg_code_of(restored, error) : JG_OK;
    }
    *result = saved->head.result;
    result->proof_required = solver->result.proof_required;
    result->moves = solver->result.moves;
    result->solutions = parts[PART_SOLUTIONS].data;
    if (is_finished(&saved->head, task))
        return JG_OK;
    jg_budget_free(&parts[PART_UNITS], task->memory);
    return solve_and_record(self, result, error);
}

static jg_code solve_next(resumable_run *self, jg_error *error) {
    jg_solver *solver = self->solver;
    log_reader *earlier = jg_log_earlier_records(self->log);
    size_t offset = self->next - self->first;
    buffer parts[PARTS] = {0};
    jg_result result = {0};
    jg_code code = jg_solver_begin(solver, self->starts[offset],
                                   self->goals ? self->goals[offset] : NULL, error);
    if (!code && jg_log_next_board(earlier) == self->next) {
        stored_record saved = jg_log_take(earlier);
        code = resume_board(self, &saved, parts, &result, error);
    } else if (!code) {
        code = solve_and_record(self, &result, error);
    }
    jg_solver_drop_board(solver);
    bool cancelled = solver->cancelled;
    if (!code && (!pass_on(self, &result) || cancelled))
        code = jg_fail(error, JG_ERROR_STOPPED, "stopped after %zu boards", self->next);
    for (int part = 0; part < PARTS; part++)
        jg_budget_free(&parts[part], solver->task.memory);
    return code;
}

/* ---- The run ---- */

jg_code jg_resume_begin(resumable_run *self, jg_solver *solver, const char *path,
                        uint64_t fingerprint, jg_answer_fn answer, void *user, jg_error *error) {
    *self = (resumable_run){solver, NULL, answer, user, .interval = FIRST_INTERVAL};
    if (solver->options.on_solution || solver->options.next_moves || solver->options.trace_limit)
        return jg_fail(error, JG_ERROR_INPUT,
                       "a checkpoint holds one solution per board, and no hints or traces");
    jg_solver_enter(solver);
    jg_code code = jg_log_open(&self->log, path, fingerprint, error);
    self->save_at = jg_now() + FIRST_INTERVAL;
    return code ? jg_solver_leave(solver, code) : JG_OK;
}

jg_code jg_resume_part(resumable_run *self, size_t count, const jg_board *const *starts,
                       const jg_board *const *goals, jg_error *error) {
    self->first = self->next;
    self->starts = starts;
    self->goals = goals;
    jg_code code = JG_OK;
    for (size_t end = self->first + count; !code && self->next < end;) {
        if (jg_log_earlier_records(self->log)->failure)
            return cannot_read(error);
        size_t quick = count_quick_boards(self, end);
        code = quick > 1 ? solve_quick_boards(self, quick, error) : solve_next(self, error);
    }
    return code;
}

jg_code jg_resume_end(resumable_run *self, jg_code code, jg_error *error) {
    bool has_failed = code && code != JG_ERROR_STOPPED;
    jg_code closed = jg_log_close(self->log, has_failed ? NULL : error);
    return jg_solver_leave(self->solver, closed && !has_failed ? closed : code);
}

jg_code jg_solve_resumable(jg_solver *solver, const char *path, size_t count,
                           const jg_board *const *starts, const jg_board *const *goals,
                           jg_answer_fn answer, void *user, jg_error *error) {
    if (!solver || !path || !answer || (count && !starts))
        return jg_fail_null(error, "a solver, a path, boards and a function");
    uint64_t fingerprint = jg_fingerprint_options(&solver->options);
    for (size_t i = 0; i < count; i++) {
        const jg_board *goal = goals ? goals[i] : NULL;
        if (jg_check_resumable(starts[i], goal, &solver->options, error))
            return JG_ERROR_INPUT;
        fingerprint = jg_fingerprint_problem(fingerprint, starts[i], goal);
    }
    resumable_run self;
    jg_code code = jg_resume_begin(&self, solver, path, fingerprint, answer, user, error);
    return code ? code
                : jg_resume_end(&self, jg_resume_part(&self, count, starts, goals, error), error);
}
