/* jiugong judge --check: a checker with testlib's arguments, exit statuses, first words and report.
 */
#include "commands/judge/modes.h"
#include "commands/solver_setup.h"
#include "input/folder.h"
#include "input/whole_file.h"
#include "output/print.h"
#include "platform/console.h"
#include "platform/input_file.h"
#include "platform/output_file.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* The places of the words that follow `judge`. */
enum {
    NAME,
    INPUT,
    OUTPUT,
    ANSWER,
    REPORT,
    APPES,
    MOST_WORDS
};

/* By exit status. */
static const struct {
    const char *first_words, *outcome;
} endings[] = {{"ok", "accepted"},
               {"wrong answer", "wrong-answer"},
               {"wrong output format", "presentation-error"},
               {"FAIL", "fail"}};

exit_status solve_input(const options *chosen, const jg_judge *judge, const char *name,
                        jg_test **test) {
    whole_text input;
    jg_solver *solver = NULL;
    jg_error error;
    exit_status status = read_whole_file(_("input"), name, &input);
    status = status ? status : open_solver(chosen, &solver);
    jg_solver_set(solver, JG_OPTION_OPTIMAL, 1, NULL);
    if (!status && !(*test = jg_test_new(judge, solver, input.text, input.size, &error)))
        status = complain(usage_status(chosen), "the input %s: %s", name, error.message);
    close_solver(solver);
    free(input.text);
    return status;
}

/* NULL if the file cannot be read. A setter leaves ANSWER empty where the checker needs none. */
static const jg_verdict *check_file(const options *chosen, jg_test *test, int word) {
    static const jg_verdict not_given = {.kind = JG_VERDICT_ACCEPTED};
    whole_text output;
    const jg_verdict *verdict = NULL;
    if (!read_whole_file(word == ANSWER ? "answer" : "output", chosen->words[word], &output)) {
        verdict =
            jg_test_check(test, output.text, output.size, given(chosen, SOLVER_OPTION(OPTIMAL)));
        if (word == ANSWER && strspn(output.text, " \t\r\n") == output.size)
            verdict = &not_given;
    }
    free(output.text);
    return verdict;
}

static bool is_missing(const char *name) {
    int file = open_input(name);
    close_input(file);
    return file < 0 && means_no_such_file(errno);
}

/* Gives the reason, on standard error and in `message`. */
static exit_status conclude(exit_status status, const char *subject, const jg_verdict *verdict,
                            small_text *message) {
    char line[sizeof message->text + 32];
    if (verdict->kind)
        snprintf(line, sizeof line, "%scase %zu: %s (expected '%s', found '%s')", subject,
                 verdict->at_case, verdict->reason, verdict->expected, verdict->found);
    else
        snprintf(line, sizeof line, "%zu case%s", verdict->cases, plural(verdict->cases));
    jg_text_write(line, NULL, append_text, message);
    snprintf(line, sizeof line, "%s %s\n", endings[status].first_words, message->text);
    write_message(line);
    return status;
}

static exit_status check_files(const options *chosen, jg_test *test, small_text *message) {
    const jg_verdict *verdict;
    if (chosen->word_count > ANSWER) {
        if (!(verdict = check_file(chosen, test, ANSWER)))
            return EXIT_CHECKER_FAILED;
        if (verdict->kind)
            return conclude(EXIT_CHECKER_FAILED, "the ANSWER file, ", verdict, message);
    }
    if ((verdict = check_file(chosen, test, OUTPUT)))
        return conclude((exit_status)verdict->kind, "", verdict, message);
    /* testlib blames the contestant for a missing file. */
    return is_missing(chosen->words[OUTPUT]) ? (exit_status)JG_VERDICT_WRONG_FORMAT
                                             : EXIT_CHECKER_FAILED;
}

/* In ASCII, since the program that reads it may expect any encoding. */
static void append_as_xml(small_text *xml, const char *text) {
    for (; *text; text++) {
        const char *entity = *text == '&'   ? "&amp;"
                             : *text == '<' ? "&lt;"
                             : *text == '>' ? "&gt;"
                             : *text & 0x80 ? "?"
                                            : NULL;
        append_text(xml, entity ? entity : text, entity ? strlen(entity) : 1);
    }
}

static exit_status write_report(const options *chosen, exit_status status, const char *message) {
    small_text escaped = {0};
    char xml[sizeof escaped.text + 128];
    message = *message ? message : "a file is missing or faulty; see the checker's standard error";
    append_as_xml(&escaped, message);
    snprintf(
        xml, sizeof xml,
        "<?xml version=\"1.0\" encoding=\"windows-1251\"?><result outcome = \"%s\">%s</result>\n",
        endings[status].outcome, escaped.text);
    return replace_file(chosen->words[REPORT], chosen->word_count > APPES ? xml : message)
               ? status
               : complain(EXIT_CHECKER_FAILED, "cannot write %s: %s", chosen->words[REPORT],
                          describe_errno(errno));
}

/* As when a wildcard has given one file too many. Of a test's files, only an old report may be
 * replaced. */
static bool would_overwrite_test(char **words) {
    bool is_test = has_ending(words[REPORT], ".in|.out|.ans");
    for (int word = INPUT; word < REPORT; word++)
        is_test |= strcmp(words[word], words[REPORT]) == 0;
    whole_text old = {0};
    bool is_precious = is_test && !is_missing(words[REPORT]) &&
                       !read_whole_file("report", words[REPORT], &old) && old.size &&
                       !strstr(old.text, "case") && !strstr(old.text, "checker");
    free(old.text);
    return is_precious;
}

exit_status check_output(const options *chosen, const jg_judge *judge) {
    int count = chosen->word_count;
    speak_english(); /* since a program reads what a checker says */
    if (count <= OUTPUT || count > MOST_WORDS ||
        (count > APPES && find_choice("-appes|-APPES", chosen->words[APPES]) < 0))
        return complain(EXIT_CHECKER_FAILED,
                        "--check takes INPUT OUTPUT [ANSWER [REPORT [-appes]]] after NAME");
    if (count > REPORT && would_overwrite_test(chosen->words))
        return complain(EXIT_CHECKER_FAILED,
                        "the fourth file is the REPORT, and would overwrite %s",
                        chosen->words[REPORT]);
    jg_test *test = NULL;
    small_text message = {0};
    exit_status status = solve_input(chosen, judge, chosen->words[INPUT], &test)
                             ? EXIT_CHECKER_FAILED
                             : check_files(chosen, test, &message);
    jg_test_free(test);
    return count > REPORT ? write_report(chosen, status, message.text) : status;
}
