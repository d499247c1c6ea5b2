#include "commands/judge/contest.h"

#include "commands/solver_setup.h"
#include "platform/terminal.h"

#include <math.h>
#include <stdarg.h>
#include <string.h>

enum {
    /* Where the judge's own limits are not known. */
    ASSUMED_SECONDS = 1,
    ASSUMED_MEGABYTES = 256,
    /* A program may go this far over its limit, so that its real need is seen. Beyond, it is
     * stopped before it can starve the others. */
    SPARE_MEGABYTES = 512
};

/* How far one supervisor has come with its program. */
typedef struct {
    entrant *program;
    int at;
    bool skips_solvable, skips_unsolvable;
} turn;

typedef struct {
    contest *held;
    const jg_judge *judge;
    bool shortest, may_skip;
    double memory_limit;
    int begun, finished; /* programs */
    int runner_count;
    supervisor runners[MOST_SUPERVISORS];
    turn turns[MOST_SUPERVISORS];
} scheduler;

/* ---- One run ---- */

static void fail(failure *found, verdict kind, const char *wording, ...) PRINTF_LIKE(3, 4);

static void fail(failure *found, verdict kind, const char *wording, ...) {
    va_list arguments;
    va_start(arguments, wording);
    vsnprintf(found->text, sizeof found->text, _(wording), arguments);
    va_end(arguments);
    found->kind = kind;
    found->cause = wording;
}

static void check_answer(const scheduler *self, const child_run *run, failure *found) {
    const jg_verdict *checked =
        jg_test_check(found->on->made.test, run->output, run->size, self->shortest);
    verdict kind = checked->kind == JG_VERDICT_WRONG_ANSWER ? WRONG_ANSWER : WRONG_FORMAT;
    if (checked->kind && checked->cases > 1)
        fail(found, kind, "in case %zu, %s", checked->at_case, _(checked->reason));
    else if (checked->kind)
        fail(found, kind, "%s", _(checked->reason));
    found->cause = checked->reason;
}

static void judge_run(const scheduler *self, const supervisor *runner, bool is_first,
                      failure *found) {
    const child_run *run = runner->run;
    if (is_first && run->ending == CHILD_NOT_FOUND)
        fail(found, NOT_RUN, "the shell could not run it");
    else if (run->ending == CHILD_OVER_MEMORY || run->peak_bytes > self->memory_limit)
        fail(found, MEMORY_LIMIT, "it used %.1f MB of memory, and the limit is %g MB",
             run->peak_bytes / MEGABYTE, self->memory_limit / MEGABYTE);
    else if (run->ending == CHILD_OVER_CPU_TIME)
        fail(found, TIME_LIMIT, "it took more than %g s of CPU time", runner->limits.cpu_seconds);
    else if (run->ending == CHILD_OVER_WALL_TIME)
        fail(found, TIME_LIMIT, "it took more than %g s by the clock, and was stopped",
             runner->limits.wall_seconds);
    else if (run->ending == CHILD_PRINTED_TOO_MUCH)
        fail(found, OUTPUT_LIMIT, "it printed far too much");
    else if (run->ending == CHILD_CRASHED)
        fail(found, RUNTIME_ERROR, "it crashed: %s", describe_crash(run->code));
    else if (run->code)
        fail(found, RUNTIME_ERROR, "it exited with status %d", run->code);
    else
        check_answer(self, run, found);
    found->output_size = run->size;
    size_t kept = run->size > SHOWN_BYTES ? whole_characters(run->output, SHOWN_BYTES) : run->size;
    for (size_t at = 0; at < kept; at++)
        found->output[at] = run->output[at] ? run->output[at] : '?';
}

/* A program that breaks a limit would do so on larger inputs too, so those are passed over.
 * Unsolvable ones count apart, since many programs are slow only there. */
static bool *skips_like(turn *progress, const trial *each) {
    return each->length < 0 ? &progress->skips_unsolvable : &progress->skips_solvable;
}

static void record_run(const scheduler *self, const supervisor *runner, turn *progress) {
    const contest *held = self->held;
    entrant *program = progress->program;
    failure found = {.on = &held->trials.items[progress->at++]};
    judge_run(self, runner, !program->tried++, &found);
    program->passed += !found.kind;
    program->most_seconds = fmax(program->most_seconds, runner->run->cpu_seconds);
    program->most_bytes = fmax(program->most_bytes, runner->run->peak_bytes);
    if (!program->first.kind)
        program->first = found;
    if (found.kind == NOT_RUN)
        progress->at = held->trials.count;
    else if (found.kind && held->on_failure)
        held->on_failure(held->user, &found);
    *skips_like(progress, found.on) =
        self->may_skip &&
        (found.kind == TIME_LIMIT || found.kind == MEMORY_LIMIT || found.kind == OUTPUT_LIMIT);
}

/* ---- All the runs ---- */

/* Moves on to the program's next input, or else to the next program. False if there is none. */
static bool advance(scheduler *self, turn *progress) {
    const contest *held = self->held;
    if (progress->program) {
        while (progress->at < held->trials.count &&
               *skips_like(progress, &held->trials.items[progress->at]))
            progress->at++;
        if (progress->at < held->trials.count)
            return true;
        progress->program->is_finished = true;
        self->finished++;
    }
    *progress =
        (turn){.program = self->begun < held->count ? &held->entrants[self->begun++] : NULL};
    return progress->program;
}

static void show_turn(const scheduler *self, const turn *progress) {
    const entrant *program = progress->program;
    char line[160];
    int used = self->held->count == 1 ? 0
                                      : snprintf(line, sizeof line, _("%d of %d programs done; "),
                                                 self->finished, self->held->count);
    snprintf(line + used, sizeof line - (size_t)used, _("input %d of %d, %d failed"),
             progress->at + 1, self->held->trials.count, program->tried - program->passed);
    draw_progress(line);
}

static exit_status start_next_run(scheduler *self, int runner) {
    turn *progress = &self->turns[runner];
    if (!advance(self, progress))
        return EXIT_DONE;
    show_turn(self, progress);
    const made_test *made = &self->held->trials.items[progress->at].made;
    /* After a failure, the same complaint would only bury the report. */
    bool is_quiet = !self->held->on_failure || progress->program->first.kind;
    return start_child(&self->runners[runner], progress->program->command, is_quiet, made->input,
                       made->size);
}

static exit_status run_all(scheduler *self) {
    exit_status status = EXIT_DONE;
    for (int i = 0; i < self->runner_count && !status; i++)
        status = start_next_run(self, i);
    while (!status && self->finished < self->held->count) {
        int ended = 0;
        status = await_child(self->runners, self->runner_count, &ended);
        if (status)
            break;
        record_run(self, &self->runners[ended], &self->turns[ended]);
        status = start_next_run(self, ended);
    }
    clear_progress();
    return status;
}

/* ---- Setting up ---- */

/* Sets `*limit`, and returns where it came from. */
static const char *choose_limit(const options *chosen, option_id id, double judges, double assumed,
                                double *limit) {
    *limit = given(chosen, id) ? chosen->values[id].number : judges > 0 ? judges : assumed;
    return given(chosen, id) ? _("as given") : judges > 0 ? _("the judge's") : _("assumed");
}

static child_limits choose_limits(scheduler *self, const options *chosen) {
    child_limits limits;
    const char *time_source = choose_limit(chosen, SOLVER_OPTION(TIME_LIMIT), self->judge->seconds,
                                           ASSUMED_SECONDS, &limits.cpu_seconds);
    const char *memory_source =
        choose_limit(chosen, SOLVER_OPTION(MEMORY_LIMIT), self->judge->megabytes * MEGABYTE,
                     ASSUMED_MEGABYTES * MEGABYTE, &self->memory_limit);
    limits.wall_seconds = 3 * limits.cpu_seconds + 2; /* enough for a busy machine */
    limits.bytes = self->memory_limit + SPARE_MEGABYTES * MEGABYTE;
    complain(EXIT_DONE, "the limits are %g s of CPU time (%s) and %g MB (%s)", limits.cpu_seconds,
             time_source, self->memory_limit / MEGABYTE, memory_source);
    return limits;
}

static exit_status start_runners(scheduler *self, const options *chosen) {
    jg_solver *solver;
    exit_status status = open_solver(chosen, &solver);
    int most = jg_solver_threads(solver);
    close_solver(solver);
    most = most < self->held->count ? most : self->held->count;
    child_limits limits = choose_limits(self, chosen);
    while (!status && self->runner_count < most && self->runner_count < MOST_SUPERVISORS)
        status = start_supervisor(&self->runners[self->runner_count++], limits);
    return status;
}

exit_status hold_contest(contest *self, const options *chosen, const jg_judge *judge) {
    option_value memory = chosen->values[SOLVER_OPTION(MEMORY_LIMIT)];
    if (memory.text && memory.number < MEGABYTE)
        return complain(
            EXIT_BAD_INPUT,
            "no program fits in %.0f bytes: for megabytes, write --memory-limit as in 256M",
            memory.number);
    /* A teacher's own tests are few, and each may count for marks. */
    scheduler run = {self, judge, given(chosen, SOLVER_OPTION(OPTIMAL)),
                     .may_skip = !given(chosen, OPT_TESTS)};
    exit_status status = start_runners(&run, chosen);
    status = status ? status : make_trials(chosen, judge, self->usual_trials, &self->trials);
    status = status ? status : run_all(&run);
    while (run.runner_count)
        stop_supervisor(&run.runners[--run.runner_count]);
    return status;
}
