/* jiugong judge --against, for one program: shows its first failure of each kind. */
#include "commands/judge/contest.h"
#include "output/print.h"
#include "platform/terminal.h"

#include <inttypes.h>
#include <string.h>

enum {
    USUAL_TRIALS = 192,
    MOST_CAUSES = 32
};

typedef struct {
    const char *expected; /* its title */
    int cause_count;
    const char *causes[MOST_CAUSES];
} report;

/* `text` may be only the beginning of `size` bytes. */
static void print_section(const char *title, const char *text, size_t size) {
    printf(_("%s:\n"), title);
    char shown[SHOWN_BYTES + 1];
    snprintf(shown, sizeof shown, "%s", text);
    jg_text_write(shown, "\n\r\t", write_out, NULL);
    size_t count = strlen(shown);
    fputs(count < size              ? "...\n"
          : !count                  ? _("(nothing)\n")
          : text[count - 1] != '\n' ? "\n"
                                    : "",
          stdout);
}

static void print_failure(const report *self, const failure *found) {
    const trial *on = found->on;
    const char *answer = jg_test_answer(on->made.test);
    char line[1024];
    if (on->file)
        snprintf(line, sizeof line, _("Failed on %s: %s."), on->file, found->text);
    else
        snprintf(line, sizeof line, _("Failed on the input of seed %" PRIu64 ": %s."), on->seed,
                 found->text);
    clear_progress();
    fputs(self->cause_count ? "\n" : "", stdout);
    use_colour(RED);
    print_name(line);
    use_colour(PLAIN);
    putchar('\n');
    print_section(_("Input"), on->made.input, on->made.size);
    print_section(self->expected, answer, strlen(answer));
    print_section(_("Actual"), found->output, found->output_size);
    fflush(stdout);
}

static void note_failure(void *user, const failure *found) {
    report *self = user;
    for (int i = 0; i < self->cause_count; i++)
        if (strcmp(self->causes[i], found->cause) == 0)
            return;
    print_failure(self, found);
    if (self->cause_count < MOST_CAUSES)
        self->causes[self->cause_count++] = found->cause;
}

static exit_status print_summary(const entrant *program, int count) {
    char time[32];
    int failed = program->tried - program->passed;
    if (program->first.kind == NOT_RUN)
        return complain(EXIT_BAD_INPUT, "the shell could not run '%s'", program->command);
    if (!failed)
        printf(_("Passed all %d input%s.\n"), count, plural((uint64_t)count));
    else
        complain(EXIT_NO, "failed %d of the %d input%s tried%s", failed, program->tried,
                 plural((uint64_t)program->tried),
                 program->tried < count ? _("; after it broke a limit, larger ones were left out")
                                        : "");
    return complain(failed ? EXIT_NO : EXIT_DONE, "at most, it took %s of CPU time and %.1f MB",
                    describe_seconds(program->most_seconds, time), program->most_bytes / MEGABYTE);
}

exit_status test_program(const options *chosen, const jg_judge *judge) {
    bool takes_any = judge->any_path && !given(chosen, SOLVER_OPTION(OPTIMAL));
    report shown = {.expected = !judge->wants_moves || judge->order ? _("Expected")
                                : takes_any ? _("Expected (or any other path)")
                                            : _("Expected (or any other shortest path)")};
    entrant program = {.command = chosen->programs[0]};
    contest held = {&program, 1, USUAL_TRIALS, note_failure, .user = &shown};
    exit_status status = hold_contest(&held, chosen, judge);
    status = status ? status : print_summary(&program, held.trials.count);
    free_trials(&held.trials);
    return status;
}
