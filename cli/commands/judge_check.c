/* jiugong judge --check: a checker with testlib's arguments, exit statuses and first words. */
#include "commands/judge_modes.h"
#include "commands/solver_setup.h"
#include "input/whole_file.h"
#include "output/print.h"
#include "platform/console.h"
#include "platform/input_file.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static void print_mistake(const char *first_words, const jg_verdict *verdict) {
    char line[512];
    snprintf(line, sizeof line, "%s case %zu: %s (expected '%s', found '%s')\n", first_words,
             verdict->at_case, verdict->reason, verdict->expected, verdict->found);
    small_text shown = {0};
    jg_text_write(line, "\n", append_text, &shown);
    write_message(shown.text);
}

exit_status solve_input(const options *chosen, const jg_judge *judge, const char *name,
                        jg_test **test) {
    whole_text input;
    jg_solver *solver = NULL;
    jg_error error;
    exit_status status = read_whole_file("input", name, &input);
    status = status ? status : open_solver(chosen, &solver);
    jg_solver_set(solver, JG_OPTION_OPTIMAL, 1, NULL);
    if (!status && !(*test = jg_test_new(judge, solver, input.text, input.size, &error)))
        status = complain(usage_status(chosen), "the input %s: %s", name, error.message);
    close_solver(solver);
    free(input.text);
    return status;
}

/* NULL if the file cannot be read. */
static const jg_verdict *check_file(const options *chosen, jg_test *test, const char *role,
                                    const char *name) {
    whole_text output;
    const jg_verdict *verdict =
        read_whole_file(role, name, &output)
            ? NULL
            : jg_test_check(test, output.text, output.size, given(chosen, SOLVER_OPTION(OPTIMAL)));
    free(output.text);
    return verdict;
}

static bool is_missing(const char *name) {
    int file = open_input(name);
    close_input(file);
    return file < 0 && means_no_such_file(errno);
}

static exit_status check_files(const options *chosen, jg_test *test) {
    const jg_verdict *verdict;
    if (chosen->word_count > 3) {
        verdict = check_file(chosen, test, "answer", chosen->words[3]);
        if (verdict && verdict->kind)
            print_mistake("FAIL the ANSWER file,", verdict);
        if (!verdict || verdict->kind)
            return EXIT_CHECKER_FAILED;
    }
    const char *output = chosen->words[2];
    verdict = check_file(chosen, test, "output", output);
    if (!verdict) /* testlib blames the contestant for a missing file */
        return is_missing(output) ? (exit_status)JG_VERDICT_WRONG_FORMAT : EXIT_CHECKER_FAILED;
    if (verdict->kind)
        print_mistake(verdict->kind == JG_VERDICT_WRONG_ANSWER ? "wrong answer"
                                                               : "wrong output format",
                      verdict);
    else
        fprintf(stderr, "ok %zu case%s\n", verdict->cases, plural(verdict->cases));
    return (exit_status)verdict->kind;
}

exit_status check_output(const options *chosen, const jg_judge *judge) {
    if (chosen->word_count < 3 || chosen->word_count > 4)
        return complain(EXIT_CHECKER_FAILED,
                        "--check takes the files INPUT OUTPUT [ANSWER] after NAME");
    jg_test *test = NULL;
    exit_status status = solve_input(chosen, judge, chosen->words[1], &test)
                             ? EXIT_CHECKER_FAILED
                             : check_files(chosen, test);
    jg_test_free(test);
    return status;
}
