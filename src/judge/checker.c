/* Decides whether a judge would accept some output. It goes line by line, beside a right output.
 * Only spaces at the end of a line, and empty lines at the very end, make no difference. */
#include "api/solver.h"
#include "base/error.h"
#include "judge/test.h"
#include "text/charset.h"

#include <stdio.h>
#include <string.h>

typedef struct {
    jg_verdict_kind kind;
    const char *reason;
} finding;

#define ACCEPTED ((finding){JG_VERDICT_ACCEPTED, NULL})
#define WRONG(reason) ((finding){JG_VERDICT_WRONG_ANSWER, reason})
#define MALFORMED(reason) ((finding){JG_VERDICT_WRONG_FORMAT, reason})

#define HAS_NO_SOLUTION WRONG("the answer is wrong, since there is no solution")
#define HAS_A_SOLUTION WRONG("the answer is wrong, since there is a solution")

typedef struct {
    const judge_rules *rules;
    bool shortest;
    bool has_right_line_count;
    span expected, found;           /* the lines in hand */
    span expected_rest, found_rest; /* and what follows them */
} checker;

/* ---- Lines ---- */

static const char SPACING[] = " \t\r\n";

/* Past the end, every line is empty. */
static span take_line(span *text) {
    const char *end = memchr(text->start, '\n', span_size(*text));
    span line = {text->start, end ? end : text->end};
    text->start = end ? end + 1 : text->end;
    return without_last(line, SPACING);
}

static size_t count_lines(span text) {
    size_t count = 0;
    for (; span_size(text); take_line(&text))
        count++;
    return count;
}

static void next_lines(checker *self) {
    self->expected = take_line(&self->expected_rest);
    self->found = take_line(&self->found_rest);
}

static bool begins_with(span text, span beginning) {
    return span_size(text) >= span_size(beginning) &&
           memcmp(text.start, beginning.start, span_size(beginning)) == 0;
}

/* ---- Answers ---- */

/* ACCEPTED here means only that the line's contents are worth reading. */
static finding check_layout(const checker *self, bool may_be_empty) {
    if (span_size(self->found))
        return is_one_of(*self->found.start, SPACING) ? MALFORMED("the line begins with a space")
                                                      : ACCEPTED;
    if (may_be_empty)
        return ACCEPTED;
    return span_size(self->found_rest) ? MALFORMED("an empty line stands where an answer should")
                                       : MALFORMED("the output ends too soon");
}

/* As a judge prints one: no plus sign, and no leading zero. */
static bool is_number(span text) {
    text.start += span_size(text) > 1 && text.start[0] == '-' && text.start[1] != '0';
    return has_only(text, "0123456789") &&
           (span_size(text) == 1 || (span_size(text) && *text.start != '0'));
}

static finding check_count(span expected, span found) {
    if (span_equals(expected, found))
        return ACCEPTED;
    const char *space = memchr(found.start, ' ', span_size(found));
    if (space && is_number((span){found.start, space}))
        return MALFORMED("the line goes on after the number");
    if (!is_number(found))
        return MALFORMED("the answer is not a plain whole number");
    return *expected.start == '-' ? HAS_NO_SOLUTION
           : *found.start == '-'  ? HAS_A_SOLUTION
                                  : WRONG("the answer is wrong");
}

/* "Case 2: 8" */
static finding check_numbered_count(const checker *self) {
    span label = self->expected;
    label.end = (const char *)memchr(label.start, ':', span_size(label)) + 2;
    if (!begins_with(self->found, label))
        return MALFORMED("the line does not begin with 'Case', its number, a colon and a space");
    return check_count((span){label.end, self->expected.end},
                       (span){self->found.start + span_size(label), self->found.end});
}

/* The path has only the judge's letters. */
static finding replay(const judge_rules *rules, test_case played, span path) {
    int rows = rules->facts.rows, cols = rules->facts.cols, blank = 0;
    while (played.start[blank])
        blank++;
    for (const char *at = path.start; at < path.end; at++) {
        int cell =
            neighbour(rows, cols, blank, (int)(strchr(rules->letters, *at) - rules->letters));
        if (cell < 0)
            return WRONG("the path takes the blank off the board");
        played.start[blank] = played.start[cell];
        played.start[blank = cell] = 0;
    }
    return memcmp(played.start, played.goal, sizeof played.goal) == 0
               ? ACCEPTED
               : WRONG("the path does not end on the goal");
}

/* For a line other than the expected one; so where the judge has an order, it is wrong. */
static finding check_path(const checker *self, const test_case *asked) {
    const judge_rules *rules = self->rules;
    span path = self->found;
    if (*rules->unsolvable && span_equals(path, span_of(rules->unsolvable)))
        return HAS_A_SOLUTION;
    if (!has_only(path, rules->letters))
        return MALFORMED("the answer is not a path in this judge's letters");
    finding replayed = asked->length < 0 ? HAS_NO_SOLUTION : replay(rules, *asked, path);
    if (replayed.kind)
        return replayed;
    if (rules->most_moves && span_size(path) > (size_t)rules->most_moves)
        return WRONG("the path has more moves than this judge allows");
    if (span_size(path) > (size_t)asked->length && (self->shortest || !rules->facts.any_path))
        return WRONG("the path is not a shortest one");
    return rules->facts.order ? WRONG("the path is not the alphabetically first of the shortest")
                              : ACCEPTED;
}

static finding check_case(checker *self, const test_case *asked, bool is_first) {
    const judge_rules *rules = self->rules;
    if (rules->spaced_out && !is_first) {
        next_lines(self);
        if (span_size(self->found))
            return MALFORMED("there is no empty line between two answers");
    }
    if (rules->numbered) {
        next_lines(self);
        finding heading = check_layout(self, false);
        heading = heading.kind ? heading : check_numbered_count(self);
        if (heading.kind)
            return heading;
    }
    next_lines(self);
    if (span_equals(self->expected, self->found))
        return ACCEPTED;
    /* An empty line is a path of no moves, unless the count of lines shows that it is a stray. */
    finding layout = check_layout(self, rules->letters && self->has_right_line_count);
    return layout.kind      ? layout
           : rules->letters ? check_path(self, asked)
                            : check_count(self->expected, self->found);
}

/* ---- The whole output ---- */

static const char *quote_line(span line, char into[QUOTED_BYTES]) {
    const int most = QUOTED_BYTES - (int)sizeof "...";
    bool is_cut = span_size(line) > (size_t)most;
    snprintf(into, QUOTED_BYTES, "%.*s%s", is_cut ? most : (int)span_size(line), line.start,
             is_cut ? "..." : "");
    return into;
}

const jg_verdict *jg_test_check(jg_test *test, const char *output, size_t size, bool shortest) {
    if (!test || !output)
        return NULL;
    span answer = span_of(test->answer.data), all = {output, output + size};
    span byte_order_mark = span_of("\xEF\xBB\xBF"); /* which testlib skips too */
    all.start += begins_with(all, byte_order_mark) ? span_size(byte_order_mark) : 0;
    checker self = {.rules = test->rules,
                    .shortest = shortest,
                    .has_right_line_count = count_lines(all) == count_lines(answer),
                    .expected_rest = answer,
                    .found_rest = without_last(all, SPACING)};
    self.expected = self.found = span_of("");
    finding found = memchr(output, '\0', size)
                        ? MALFORMED("the output has a NUL byte, as text saved in UTF-16 does")
                        : ACCEPTED;
    size_t at_case = 0;
    for (; at_case < case_count(test) && !found.kind; at_case++)
        found = check_case(&self, case_at(test, at_case), at_case == 0);
    while (!found.kind && span_size(self.found_rest)) {
        next_lines(&self);
        if (span_size(self.found))
            found = MALFORMED("there is more output than was asked for");
    }
    test->verdict = (jg_verdict){found.kind,
                                 found.reason,
                                 case_count(test),
                                 at_case ? at_case : 1,
                                 quote_line(self.expected, test->expected),
                                 quote_line(self.found, test->found)};
    return &test->verdict;
}

jg_code jg_judge_compare(const jg_judge *judge, jg_solver *solver, const char *input,
                         const char *output, const char **fault, jg_write_fn write, void *user,
                         jg_error *error) {
    if (!judge || !solver || !input || !output || !fault)
        return jg_fail_null(error,
                            "a judge, a solver, an input, an output and a place for the fault");
    jg_error failure;
    jg_test *test = jg_test_solve(judge, solver, input, strlen(input), &failure);
    if (!test)
        return jg_fail(error, failure.code, "%s", failure.message);
    if (write)
        write(user, test->answer.data, test->answer.size - 1);
    *fault = jg_test_check(test, output, strlen(output), solver->options.optimal)->reason;
    jg_test_free(test);
    return JG_OK;
}
