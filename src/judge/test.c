/* Reads and solves a judge's input, so that any number of outputs can be checked against it. */
#include "judge/test.h"

#include "api/solver.h"
#include "base/error.h"
#include "judge/cards.h"

#include <inttypes.h>
#include <math.h>
#include <stdio.h>
#include <string.h>

static void append_answer(void *user, const char *text, size_t size) {
    jg_test *test = user;
    test->out_of_memory |= jg_buffer_append(&test->answer, text, size) != DONE;
}

static void append_input(void *user, const char *text, size_t size) {
    jg_test *test = user;
    test->out_of_memory |= jg_buffer_append(&test->input, text, size) != DONE;
}

static void keep_input(jg_test *test, const jg_item *item, const jg_board *usual_goal) {
    const judge_rules *rules = test->rules;
    const jg_board *start = item->board, *goal = item->goal ? item->goal : usual_goal;
    bool has_goal =
        rules->facts.pairs || rules->facts.is_custom || jg_board_equal(goal, usual_goal);
    if (!has_goal || !jg_has_shape(rules, start->rows, start->cols))
        test->foreign_line = item->line;
    writer out;
    writer_open(&out, append_input, test);
    jg_put_case(&out, rules, start, goal);
    jg_writer_flush(&out);
}

static jg_code add_case(jg_test *test, const jg_item *item, jg_solver *solver, jg_error *error) {
    const jg_judge *judge = &test->rules->facts;
    const jg_board *start = item->board;
    jg_board *usual = jg_board_goal(start->rows, start->cols, judge->goal, NULL);
    jg_code code = usual ? jg_solver_begin(solver, start, item->goal ? item->goal : usual, error)
                         : jg_fail_memory(error);
    if (!code)
        keep_input(test, item, usual);
    jg_board_free(usual);
    if (code || (code = jg_solver_step(solver, INFINITY, error)))
        return code;
    const jg_result *result = &solver->result;
    if (result->stopped_by || result->status == JG_STATUS_SOLVED)
        return jg_fail(error, JG_ERROR_STOPPED, "stopped before the right answer was known");
    test_case added = {.length = result->length, .line = item->line};
    for (int cell = 0; judge->wants_moves && cell < judge->rows * judge->cols; cell++) {
        added.start[cell] = (uint8_t)solver->task.problem.start->tiles[cell];
        added.goal[cell] = (uint8_t)solver->task.problem.goal->tiles[cell];
    }
    jg_judge_answer(judge, case_count(test), result, append_answer, test);
    return jg_buffer_append(&test->cases, &added, sizeof added) == DONE ? JG_OK
                                                                        : jg_fail_memory(error);
}

static jg_code read_cards(jg_test *test, const char *input, size_t size, jg_solver *solver,
                          jg_error *error) {
    decoder lines = {
        .raw = (const uint8_t *)input, .raw_end = (const uint8_t *)input + size, .ended = true};
    jg_code code = JG_OK;
    for (bool more = true; more && !code;) {
        jg_board *boards[2] = {NULL, NULL};
        code = jg_cards_read(&lines, boards, error);
        if ((more = !code && boards[0]))
            code = add_case(test,
                            &(jg_item){.line = lines.line, .board = boards[0], .goal = boards[1]},
                            solver, error);
        jg_board_free(boards[0]);
        jg_board_free(boards[1]);
    }
    jg_decoder_free(&lines);
    return code || case_count(test) ? code : jg_fail(error, JG_ERROR_INPUT, "no board was found");
}

static jg_code read_boards(jg_test *test, const char *input, size_t size, jg_solver *solver,
                           jg_error *error) {
    const jg_judge *judge = &test->rules->facts;
    jg_reader *reader = jg_reader_new();
    jg_code code = reader ? JG_OK : jg_fail_memory(error);
    if (judge->rows)
        jg_reader_set_size(reader, judge->rows, judge->cols, NULL);
    jg_reader_set_pairs(reader, judge->pairs);
    if (!code && !judge->pairs)
        code = jg_reader_set(reader, "goal", "", error);
    for (const jg_item *item; !code && (item = jg_reader_next(reader))->kind != JG_ITEM_END;) {
        if (item->code) {
            code =
                jg_fail(error, item->code, "line %" PRId64 ": %s", item->line, item->translation);
        } else if (item->kind == JG_ITEM_BOARD) {
            code =
                item->only || item->label
                    ? jg_fail(error, JG_ERROR_INPUT, "a judge takes the whole goal")
                    : jg_check_ordinary_problem(item->board, item->goal, &solver->options, error);
            code = code ? code : add_case(test, item, solver, error);
        } else if (item->kind == JG_ITEM_HUNGRY) {
            jg_reader_feed(reader, input, size);
            size = 0;
        }
    }
    jg_reader_free(reader);
    return code;
}

static jg_code read_cases(jg_test *test, const char *input, size_t size, jg_solver *solver,
                          jg_error *error) {
    const jg_judge *judge = &test->rules->facts;
    jg_code code = jg_check_ordinary_problem(NULL, NULL, &solver->options, error);
    char own_order[sizeof solver->options.order];
    memcpy(own_order, solver->options.order, sizeof own_order);
    code = code ? code : jg_solver_set_text(solver, JG_OPTION_ORDER, judge->order, error);
    code = code ? code
                : (judge->is_custom ? read_cards : read_boards)(test, input, size, solver, error);
    memcpy(solver->options.order, own_order, sizeof own_order);
    append_answer(test, "", 1);
    return !code && test->out_of_memory ? jg_fail_memory(error) : code;
}

jg_test *jg_test_solve(const jg_judge *judge, jg_solver *solver, const char *input, size_t size,
                       jg_error *error) {
    if (!judge || !solver || !input)
        return null_after(jg_fail_null(error, "a judge, a solver and an input"));
    jg_test *test = calloc(1, sizeof *test);
    if (test)
        test->rules = rules_of(judge);
    jg_solver_enter(solver);
    jg_code code = test ? read_cases(test, input, size, solver, error) : jg_fail_memory(error);
    if (!jg_solver_leave(solver, code))
        return test;
    jg_test_free(test);
    return NULL;
}

/* The statement gives no right output for a case that breaks its promises. */
static jg_code check_promises(const jg_test *test, jg_error *error) {
    const judge_rules *rules = test->rules;
    if (rules->most_cases && case_count(test) > (size_t)rules->most_cases)
        return jg_fail(error, JG_ERROR_INPUT, "there are %zu cases, and %s promises at most %d",
                       case_count(test), rules->facts.name, rules->most_cases);
    for (size_t i = 0; i < case_count(test); i++) {
        const test_case *each = case_at(test, i);
        if (each->length < 0 && rules->only_solvable)
            return jg_fail(error, JG_ERROR_INPUT,
                           "line %" PRId64 ": this is unsolvable, and %s promises a solution",
                           each->line, rules->facts.name);
        if (rules->most_moves && each->length > rules->most_moves)
            return jg_fail(error, JG_ERROR_INPUT,
                           "line %" PRId64 ": this takes %d moves, and %s allows only %d",
                           each->line, each->length, rules->facts.name, rules->most_moves);
    }
    return JG_OK;
}

/* The reader takes a count that equals the boards' width for their size, and so can miss this. */
static jg_code check_count(const jg_test *test, const char *input, size_t size, jg_error *error) {
    char top[32], *end;
    snprintf(top, sizeof top, "%.*s", (int)(size < sizeof top ? size : sizeof top), input);
    unsigned long long count = strtoull(top, &end, 10);
    if (!test->rules->counted || end == top || end[strspn(end, " \t\r")] != '\n' ||
        count != (unsigned)test->rules->facts.cols || count == case_count(test))
        return JG_OK;
    return jg_fail(error, JG_ERROR_INPUT, "the count is %llu, but the number of cases is %zu",
                   count, case_count(test));
}

jg_test *jg_test_new(const jg_judge *judge, jg_solver *solver, const char *input, size_t size,
                     jg_error *error) {
    jg_test *test = jg_test_solve(judge, solver, input, size, error);
    if (!test || !(check_count(test, input, size, error) || check_promises(test, error)))
        return test;
    jg_test_free(test);
    return NULL;
}

void jg_test_free(jg_test *test) {
    if (!test)
        return;
    buffer_free(&test->cases);
    buffer_free(&test->answer);
    buffer_free(&test->input);
    free(test);
}

const char *jg_test_answer(const jg_test *test) {
    return test ? test->answer.data : NULL;
}

jg_code jg_test_write_input(const jg_test *test, jg_write_fn write, void *user, jg_error *error) {
    if (!test || !write)
        return jg_fail_null(error, "a test and a function");
    const judge_rules *rules = test->rules;
    if (!rules->many && case_count(test) > 1)
        return jg_fail(error, JG_ERROR_INPUT, "there are %zu cases, and %s promises at most %d",
                       case_count(test), rules->facts.name, 1);
    if (test->foreign_line)
        return jg_fail(error, JG_ERROR_INPUT,
                       "line %" PRId64 ": %s has no case of this shape or goal", test->foreign_line,
                       rules->facts.name);
    writer out;
    writer_open(&out, write, user);
    if (rules->counted)
        jg_put_formatted(&out, "%zu\n", case_count(test));
    jg_writer_flush(&out);
    write(user, test->input.data, test->input.size);
    return JG_OK;
}
