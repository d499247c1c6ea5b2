/* Decides whether a judge would accept some output. Spacing is not held against it. */
#include "api/judge/judges.h"
#include "api/solver.h"
#include "base/error.h"
#include "board/board.h"

#include <stdio.h>
#include <string.h>

typedef struct {
    char text[512];
    size_t size;
} answer;

static void append(void *user, const char *text, size_t size) {
    answer *to = user;
    snprintf(to->text + to->size, sizeof to->text - to->size, "%.*s", (int)size, text);
    to->size = strlen(to->text);
}

/* The next word's length, with `*text` moved to its start. */
static size_t next_word(const char **text) {
    *text += strspn(*text, " \t\r\n");
    return strcspn(*text, " \t\r\n");
}

static const char *fault_in_path(const judge_rules *rules, jg_board *board, const jg_board *goal,
                                 const char *path, size_t length, int shortest) {
    for (size_t i = 0; i < length; i++) {
        const char *letter = strchr(rules->letters, path[i]);
        if (!letter)
            return "the answer is not a path in this judge's letters";
        if (!jg_board_apply(board, &"udlr"[letter - rules->letters], 1))
            return "the path takes the blank off the board";
    }
    if (!jg_board_equal(board, goal))
        return "the path does not end on the goal";
    return length == (size_t)shortest ? NULL : "the path is not a shortest one";
}

/* Takes one case's words from `*output`. `board` is spoilt. */
static const char *fault_in_case(const judge_rules *rules, jg_board *board, const jg_board *goal,
                                 int shortest, const char *expected, const char **output) {
    bool any_path = rules->letters && !rules->facts.order && shortest > 0;
    for (size_t wanted; (wanted = next_word(&expected)); expected += wanted) {
        size_t length = next_word(output);
        const char *word = *output;
        *output += length;
        if (!length)
            return "the output ends too soon";
        if (any_path)
            return fault_in_path(rules, board, goal, word, length, shortest);
        if (length != wanted || memcmp(word, expected, length) != 0)
            return "the answer is wrong";
    }
    return NULL;
}

typedef struct {
    const jg_judge *judge;
    jg_solver *solver;
    const char *output;
    jg_write_fn write;
    void *user;
    size_t cases;
    const char *fault;
} comparison;

static jg_code compare_case(comparison *self, const jg_item *item, jg_error *error) {
    jg_board *board = jg_board_copy(item->board, NULL);
    jg_board *goal =
        item->goal ? jg_board_copy(item->goal, NULL)
                   : jg_board_goal(item->board->rows, item->board->cols, self->judge->goal, NULL);
    jg_code code =
        board && goal ? jg_solver_begin(self->solver, board, goal, error) : jg_fail_memory(error);
    code = code ? code : jg_solver_step(self->solver, 1e9, error);
    const jg_result *result = jg_solver_result(self->solver);
    if (!code && result->stopped_by)
        code = jg_fail(error, JG_ERROR_STOPPED, "stopped before the right answer was known");
    if (!code) {
        answer expected = {0};
        jg_judge_answer(self->judge, self->cases++, result, append, &expected);
        if (self->write)
            self->write(self->user, expected.text, expected.size);
        if (!self->fault)
            self->fault = fault_in_case(rules_of(self->judge), board, goal, result->length,
                                        expected.text, &self->output);
    }
    jg_board_free(board);
    jg_board_free(goal);
    return code;
}

jg_code jg_judge_compare(const jg_judge *judge, jg_solver *solver, const char *input,
                         const char *output, const char **fault, jg_write_fn write, void *user,
                         jg_error *error) {
    if (!judge || !solver || !input || !output || !fault)
        return jg_fail_null(error,
                            "a judge, a solver, an input, an output and a place for the fault");
    jg_reader *reader = jg_reader_new();
    if (!reader)
        return jg_fail_memory(error);
    jg_solver_enter(solver);
    jg_code code = jg_solver_set_text(solver, JG_OPTION_ORDER, judge->order, error);
    if (judge->rows)
        jg_reader_set_size(reader, judge->rows, judge->cols, NULL);
    jg_reader_set_pairs(reader, judge->pairs);
    comparison self = {judge, solver, output, write, user, 0, NULL};
    for (const jg_item *item; !code && (item = jg_reader_next(reader))->kind != JG_ITEM_END;) {
        if (item->code) {
            code = jg_fail(error, item->code, "line %d: %s", (int)item->line, item->message);
        } else if (item->kind == JG_ITEM_BOARD) {
            code = compare_case(&self, item, error);
        } else if (item->kind == JG_ITEM_HUNGRY) {
            jg_reader_feed(reader, input, strlen(input));
            input = "";
        }
    }
    jg_reader_free(reader);
    *fault = !self.fault && next_word(&self.output) ? "there is more output than was asked for"
                                                    : self.fault;
    return jg_solver_leave(solver, code);
}
