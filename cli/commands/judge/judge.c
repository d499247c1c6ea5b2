/* jiugong judge */
#include "commands/batch.h"
#include "commands/commands.h"
#include "commands/judge/modes.h"
#include "output/print.h"
#include "platform/console.h"
#include "platform/process.h"

typedef struct {
    const jg_judge *judge;
    size_t cases;
} session;

static exit_status print_answer(void *user, const problem *asked, const jg_result *result) {
    (void)asked;
    session *self = user;
    size_t index = self->cases++;
    if (result && !result->stopped_by) {
        jg_judge_answer(self->judge, index, result, write_out, NULL);
        return EXIT_DONE;
    }
    puts(result ? "?" : "invalid");
    return result ? EXIT_LIMIT : EXIT_DONE;
}

static void prompt(const jg_judge *judge) {
    char text[1024];
    if (judge == jg_judge_named("lanqiao"))
        snprintf(text, sizeof text,
                 _("Type the start and then the goal, one per line, with . for the blank:\n"
                   "  12345678.\n  123.46758\n%s %s\n"),
                 how_to_end_input(), how_to_get_help());
    else
        snprintf(text, sizeof text, _("Type the input for %s (%s).\n%s\n"), judge->name,
                 _(judge->summary), how_to_end_input());
    write_message(text);
}

static exit_status answer_whole_input(const options *chosen, const jg_judge *judge) {
    jg_test *test = NULL;
    exit_status status = solve_input(chosen, judge, "-", &test);
    if (!status)
        fputs(jg_test_answer(test), stdout);
    jg_test_free(test);
    return worse(status, output_status());
}

static exit_status answer_input(options *chosen, const jg_judge *judge) {
    if (is_terminal(stdin))
        prompt(judge);
    if (judge->is_custom)
        return answer_whole_input(chosen, judge);
    chosen->word_count = 0;
    chosen->values[SOLVER_OPTION(OPTIMAL)] = (option_value){"", 1};
    chosen->values[OPT_PAIRS].text = judge->pairs ? "" : NULL;
    chosen->values[OPT_GOAL].text = judge->pairs ? NULL : name_of(JG_ENUM_GOAL, judge->goal);
    chosen->values[SOLVER_OPTION(ORDER)].text = judge->order;
    return solve_all(chosen, (answering){.answer = print_answer,
                                         .user = &(session){judge, 0},
                                         .length_only = !judge->wants_moves});
}

static exit_status refuse_name(const options *chosen, const char *name) {
    small_text names = {0};
    for (int i = 0; jg_judge_at(i); i++)
        names.size += (size_t)snprintf(names.text + names.size, sizeof names.text - names.size,
                                       " %s", jg_judge_at(i)->name);
    return complain(usage_status(chosen), "unknown judge '%s'; the judges are:%s", name,
                    names.text);
}

static exit_status run(options *chosen) {
    if (chosen->word_count > 1 && (given(chosen, OPT_AGAINST) || given(chosen, OPT_CLASS)))
        return complain(EXIT_BAD_INPUT,
                        "judge takes one NAME, and not also '%s'; quote a command that has spaces",
                        chosen->words[1]);
    if (!chosen->word_count || (chosen->word_count > 1 && !given(chosen, OPT_CHECK)))
        return complain(
            usage_status(chosen),
            "judge takes one NAME, and reads standard input; see 'jiugong judge --help'");
    const jg_judge *judge = jg_judge_named(chosen->words[0]);
    if (!judge)
        return refuse_name(chosen, chosen->words[0]);
    bool wants_rows =
        given(chosen, OPT_CLASS) || chosen->program_count > 1 || given(chosen, OPT_FORMAT);
    bool making = given(chosen, OPT_GENERATE) || given(chosen, OPT_AGAINST) || wants_rows;
    if (chosen->rows && (judge->rows ? chosen->rows != judge->rows || chosen->cols != judge->cols
                                     : making && chosen->rows != chosen->cols))
        return complain(usage_status(chosen), "%s has no %dx%d cases", judge->name, chosen->rows,
                        chosen->cols);
    if (judge->rows) {
        chosen->rows = judge->rows;
        chosen->cols = judge->cols;
    }
    return (given(chosen, OPT_GENERATE)  ? generate_tests(chosen, judge)
            : wants_rows                 ? test_class(chosen, judge)
            : given(chosen, OPT_AGAINST) ? test_program(chosen, judge)
            : given(chosen, OPT_CHECK)   ? check_output(chosen, judge)
                                         : answer_input(chosen, judge));
}

static void list_judges(void) {
    for (int i = 0; jg_judge_at(i); i++)
        printf("  %-13s  %s\n", jg_judge_at(i)->name, _(jg_judge_at(i)->summary));
}

const command judge_command = {
    JUDGE,
    "judge",
    "NAME",
    N_("Read and answer exactly as an online judge expects."),
    N_("It can also write tests, check an output, and try your program or a whole class's.\n"
       "NAME is one of:\n"),
    "  printf '13524678.\\n46758123.\\n' | jiugong judge lanqiao\n"
    "  jiugong judge hdu3567 --generate --seed 7\n"
    "  jiugong judge uva652 --generate --count 10 --out tests\n"
    "  jiugong judge uva652 --check tests/9.in mine.out tests/9.out\n"
    "  jiugong judge lanqiao --against ./my-solution\n"
    "  jiugong judge lanqiao --class programs --tests tests --format csv\n",
    .run = run,
    .more_details = list_judges,
};
