/* jiugong judge --against: runs a program on generated inputs, the smallest first, and shows the
 * first failure of each kind. */
#include "commands/judge_modes.h"
#include "commands/solver_setup.h"
#include "output/print.h"
#include "platform/child.h"
#include "platform/terminal.h"

#include <inttypes.h>
#include <math.h>
#include <stdarg.h>
#include <stdlib.h>
#include <string.h>

enum {
    DEFAULT_TRIALS = 192,
    SHOWN_BYTES = 2000,
    MOST_KINDS = 32,
    /* Where the judge's own limits are not known. */
    ASSUMED_SECONDS = 1,
    ASSUMED_MEGABYTES = 256
};

static const double MEGABYTE = 1 << 20;

typedef struct {
    made_test made;
    uint64_t seed;
    int length; /* of its last board's solution, or -1 */
} trial;

typedef struct {
    const char *kind; /* the same for failures that are alike; NULL if the program passed */
    char text[160];
    bool is_costly; /* it broke a limit, as larger inputs would too */
} failure;

typedef struct {
    const jg_judge *judge;
    bool shortest;
    double memory_limit;
    supervisor runner;

    int tried, failed, kind_count;
    const char *kinds[MOST_KINDS];
    double most_seconds, most_bytes;
} session;

/* ---- The inputs ---- */

/* An unsolvable board sorts as if it took 2 moves, and so just after the trivial ones. */
static int difficulty(const trial *each) {
    return each->length < 0 ? 2 : each->length;
}

static int by_size(const void *a, const void *b) {
    const trial *x = a, *y = b;
    if (x->made.size != y->made.size)
        return x->made.size < y->made.size ? -1 : 1;
    return difficulty(x) != difficulty(y) ? difficulty(x) - difficulty(y)
           : x->seed < y->seed            ? -1
                                          : 1;
}

static exit_status prepare(const options *chosen, const jg_judge *judge, trial *trials, int count) {
    options own = *chosen; /* without the limits, which are the program's */
    own.values[SOLVER_OPTION(TIME_LIMIT)] = (option_value){"", INFINITY};
    own.values[SOLVER_OPTION(MEMORY_LIMIT)] = (option_value){0};
    jg_solver *solver;
    exit_status status = open_solver(&own, &solver);
    draw_progress("making the inputs");
    for (int i = 0; i < count && !status; i++) {
        trials[i].seed = whole_value(chosen, OPT_SEED, 0) + (uint64_t)i;
        status = make_test(chosen, judge, solver, trials[i].seed, 0, 0, &trials[i].made);
        trials[i].length = jg_solver_result(solver)->length;
    }
    close_solver(solver);
    qsort(trials, (size_t)count, sizeof *trials, by_size);
    return status;
}

/* ---- One run ---- */

static failure fail(const char *kind, bool is_costly, const char *wording, ...) PRINTF_LIKE(3, 4);

static failure fail(const char *kind, bool is_costly, const char *wording, ...) {
    failure found = {kind, "", is_costly};
    va_list arguments;
    va_start(arguments, wording);
    vsnprintf(found.text, sizeof found.text, wording, arguments);
    va_end(arguments);
    return found;
}

static failure judge_run(const session *self, const trial *each) {
    const supervisor *runner = &self->runner;
    const child_run *run = runner->run;
    if (run->ending == CHILD_OVER_CPU_TIME)
        return fail("time", true, "it took more than %g s of CPU time", runner->cpu_seconds);
    if (run->ending == CHILD_OVER_WALL_TIME)
        return fail("hang", true, "it took more than %g s by the clock, and was stopped",
                    runner->wall_seconds);
    if (run->ending == CHILD_PRINTED_TOO_MUCH)
        return fail("flood", true, "it printed far too much");
    if (run->peak_bytes > self->memory_limit)
        return fail("memory", true, "it used %.1f MB of memory, and the limit is %g MB",
                    run->peak_bytes / MEGABYTE, self->memory_limit / MEGABYTE);
    if (run->ending == CHILD_CRASHED)
        return fail("crash", false, "it crashed: %s", describe_crash(run->code));
    if (run->code)
        return fail("status", false, "it exited with status %d", run->code);
    const jg_verdict *verdict =
        jg_test_check(each->made.test, run->output, run->size, self->shortest);
    if (!verdict->kind)
        return (failure){0};
    return verdict->cases > 1
               ? fail(verdict->reason, false, "in case %zu, %s", verdict->at_case, verdict->reason)
               : fail(verdict->reason, false, "%s", verdict->reason);
}

static void print_section(const char *title, const char *text, size_t size) {
    printf("%s:\n", title);
    char shown[SHOWN_BYTES + 1];
    snprintf(shown, sizeof shown, "%.*s", size < SHOWN_BYTES ? (int)size : SHOWN_BYTES, text);
    jg_text_write(shown, "\n\r\t", write_out, NULL);
    size_t count = strlen(shown);
    fputs(count < size              ? "...\n"
          : !count                  ? "(nothing)\n"
          : text[count - 1] != '\n' ? "\n"
                                    : "",
          stdout);
}

static void print_failure(const session *self, const trial *each, const failure *found) {
    const jg_judge *judge = self->judge;
    const char *answer = jg_test_answer(each->made.test);
    clear_progress();
    fputs(self->kind_count ? "\n" : "", stdout);
    use_colour(RED);
    printf("Failed on the input of seed %" PRIu64 ": %s.", each->seed, found->text);
    use_colour(PLAIN);
    putchar('\n');
    print_section("Input", each->made.input, each->made.size);
    print_section(!judge->wants_moves || judge->order  ? "Expected"
                  : judge->any_path && !self->shortest ? "Expected (or any other path)"
                                                       : "Expected (or any other shortest path)",
                  answer, strlen(answer));
    print_section("Actual", self->runner.run->output, self->runner.run->size);
    fflush(stdout);
}

static void note_failure(session *self, const trial *each, const failure *found) {
    self->failed++;
    self->runner.is_quiet = true; /* or the same complaint would bury the report */
    for (int i = 0; i < self->kind_count; i++)
        if (strcmp(self->kinds[i], found->kind) == 0)
            return;
    print_failure(self, each, found);
    if (self->kind_count < MOST_KINDS)
        self->kinds[self->kind_count++] = found->kind;
}

/* ---- All the runs ---- */

/* After a costly failure, inputs of that class are passed over. Unsolvable ones are a class of
 * their own, since many programs are slow only there. */
static exit_status try_all(session *self, const trial *trials, int count) {
    bool gave_up_on_solvable = false, gave_up_on_unsolvable = false;
    const child_run *run = self->runner.run;
    for (const trial *each = trials; each < trials + count; each++) {
        bool *gave_up = each->length < 0 ? &gave_up_on_unsolvable : &gave_up_on_solvable;
        if (*gave_up)
            continue;
        char line[64];
        snprintf(line, sizeof line, "input %d of %d, %d failed", (int)(each - trials) + 1, count,
                 self->failed);
        draw_progress(line);
        exit_status status = run_child(&self->runner, each->made.input, each->made.size);
        if (status)
            return status;
        if (!self->tried && run->ending == CHILD_NOT_FOUND)
            return complain(EXIT_BAD_INPUT, "the shell could not run '%s'", self->runner.command);
        self->tried++;
        self->most_seconds = fmax(self->most_seconds, run->cpu_seconds);
        self->most_bytes = fmax(self->most_bytes, run->peak_bytes);
        failure found = judge_run(self, each);
        if (found.kind)
            note_failure(self, each, &found);
        *gave_up = found.is_costly;
    }
    return EXIT_DONE;
}

static exit_status print_summary(const session *self, int count) {
    char time[32];
    clear_progress();
    if (!self->failed)
        printf("Passed all %d input%s.\n", count, plural((uint64_t)count));
    else
        complain(EXIT_NO, "failed %d of the %d input%s tried%s", self->failed, self->tried,
                 plural((uint64_t)self->tried),
                 self->tried < count ? "; after it broke a limit, larger ones were left out" : "");
    return complain(self->failed ? EXIT_NO : EXIT_DONE,
                    "at most, it took %s of CPU time and %.1f MB",
                    describe_seconds(self->most_seconds, time), self->most_bytes / MEGABYTE);
}

/* Sets `*limit`, and returns where it came from. */
static const char *choose_limit(const options *chosen, option_id id, double judges, double assumed,
                                double *limit) {
    *limit = given(chosen, id) ? chosen->values[id].number : judges > 0 ? judges : assumed;
    return given(chosen, id) ? "as given" : judges > 0 ? "the judge's" : "assumed";
}

static void set_limits(session *self, const options *chosen) {
    supervisor *runner = &self->runner;
    const char *time_source = choose_limit(chosen, SOLVER_OPTION(TIME_LIMIT), self->judge->seconds,
                                           ASSUMED_SECONDS, &runner->cpu_seconds);
    const char *memory_source =
        choose_limit(chosen, SOLVER_OPTION(MEMORY_LIMIT), self->judge->megabytes * MEGABYTE,
                     ASSUMED_MEGABYTES * MEGABYTE, &self->memory_limit);
    runner->wall_seconds = 3 * runner->cpu_seconds + 2; /* enough for a busy machine */
    complain(EXIT_DONE, "the limits are %g s of CPU time (%s) and %g MB (%s)", runner->cpu_seconds,
             time_source, self->memory_limit / MEGABYTE, memory_source);
}

exit_status test_program(const options *chosen, const jg_judge *judge) {
    int count;
    if (count_tests(chosen, DEFAULT_TRIALS, &count))
        return EXIT_BAD_INPUT;
    trial *trials = calloc((size_t)count, sizeof *trials);
    if (!trials)
        return complain_of_memory();
    session self = {judge, given(chosen, SOLVER_OPTION(OPTIMAL)),
                    .runner.command = chosen->values[OPT_AGAINST].text};
    set_limits(&self, chosen);
    exit_status status = start_supervisor(&self.runner);
    status = status ? status : prepare(chosen, judge, trials, count);
    status = status ? status : try_all(&self, trials, count);
    status = status ? status : print_summary(&self, count);
    stop_supervisor(&self.runner);
    for (int i = 0; i < count; i++)
        free_test(&trials[i].made);
    free(trials);
    return status;
}
