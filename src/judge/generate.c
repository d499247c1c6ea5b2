/* Test inputs for a judge: single ones, whose seed picks the kind of case so that consecutive seeds
 * cover them all, and graded sets. */
#include "api/solver.h"
#include "base/error.h"
#include "base/random.h"
#include "board/board.h"
#include "judge/cards.h"
#include "judge/judges.h"
#include "text/writer/writer.h"

#include <math.h>

/* Boards on which published solvers went wrong. A goal of NULL is `last`. */
static const char *const pitfalls[][2] = {
    {"123456780", "123456708"}, {"123456780", "213456780"}, {"123405678", "123405678"},
    {"763508241", "123804765"}, {"102345678", "012345678"}, {"381654027", NULL},
    {"134802765", NULL},        {"724506831", NULL},        {"647850321", NULL},
    {"123/054", NULL},          {"123456789AB0DEFC", NULL}, {"287B504FD9E31A6C", NULL},
};

enum {
    EQUAL,
    ONE_MOVE,
    UNSOLVABLE,
    HARDEST,
    FIRST_PITFALL,
    FIRST_RANDOM = FIRST_PITFALL + sizeof pitfalls / sizeof *pitfalls,
    KINDS = 32,
    ROUNDS = 3,          /* of seeds through the kinds; the last has several cases per input */
    FEW_CASES = 6,       /* the most in such an input */
    ASSUMED_CASES = 1000 /* the most, for a judge that states no bound */
};

typedef struct {
    const judge_rules *rules;
    jg_solver *solver;
    int rows, cols;
    uint64_t seed;
    jg_board *start, *goal;
    jg_error fault;
    writer out;
} maker;

static void replace(jg_board **board, jg_board *with) {
    jg_board_free(*board);
    *board = with;
}

static int farthest_for(const maker *self) {
    int cells = self->rows * self->cols;
    if (cells == 9)
        return board_blank(self->goal) == 4 ? 30 : 31;
    return cells == 6 ? 21 : self->rules->farthest;
}

/* Leaves no start if the pitfall is not one that this judge could ask. */
static void use_pitfall(maker *self, const char *const pair[2]) {
    jg_board *start = jg_board_parse(pair[0], &self->fault), *goal = NULL;
    if (start)
        goal = pair[1] ? jg_board_parse(pair[1], &self->fault)
                       : jg_board_goal(start->rows, start->cols, JG_GOAL_LAST, &self->fault);
    if (goal && goal->rows == self->rows && goal->cols == self->cols &&
        (self->rules->facts.pairs || jg_board_equal(goal, self->goal)) &&
        (!self->rules->only_solvable || jg_solvable(start, goal))) {
        replace(&self->start, start);
        replace(&self->goal, goal);
        return;
    }
    jg_board_free(start);
    jg_board_free(goal);
}

/* A random case is hard by `difficulty`, from 0 to 1; with 0 it may be at any distance. */
static void make_case(maker *self, int kind, double difficulty) {
    const judge_rules *rules = self->rules;
    replace(&self->start, NULL);
    replace(&self->goal, jg_board_goal(self->rows, self->cols, rules->facts.goal, &self->fault));
    if (self->goal && rules->facts.pairs)
        replace(&self->goal, jg_scramble(self->goal, self->seed % 2, &self->seed, &self->fault));
    if (self->goal && kind >= FIRST_PITFALL && kind < FIRST_RANDOM)
        use_pitfall(self, pitfalls[kind - FIRST_PITFALL]);
    if (self->start || !self->goal || self->fault.code)
        return;
    bool unsolvable = (kind == UNSOLVABLE || kind == KINDS - 1) && !rules->only_solvable;
    int farthest = farthest_for(self);
    int distance = kind <= ONE_MOVE  ? kind
                   : kind == HARDEST ? farthest
                   : difficulty > 0  ? 2 + (int)(difficulty * (farthest - 6))
                                     : 2 + (int)random_under(&self->seed, (uint32_t)farthest - 4);
    self->start =
        unsolvable ? jg_scramble(self->goal, false, &self->seed, &self->fault)
                   : jg_scramble_at(self->solver, self->goal, distance, &self->seed, &self->fault);
}

/* The first case is of that kind, and the rest of any. */
static void write_input(maker *self, int cases, int kind, double difficulty) {
    const judge_rules *rules = self->rules;
    if (rules->counted)
        jg_put_formatted(&self->out, "%d\n", cases);
    for (int i = 0; i < cases && !self->fault.code; i++) {
        make_case(self, i ? (int)random_under(&self->seed, KINDS) : kind, difficulty);
        if (!self->start || !self->goal)
            break;
        jg_put_case(&self->out, rules, self->start, self->goal);
    }
}

static int most_cases(const judge_rules *rules) {
    return !rules->many ? 1 : rules->most_cases ? rules->most_cases : ASSUMED_CASES;
}

static jg_code begin(maker *self, const jg_judge *judge, jg_solver *solver, int side, uint64_t seed,
                     jg_write_fn write, void *user, jg_error *error) {
    if (!judge || !solver || !write)
        return jg_fail_null(error, "a judge, a solver and a function");
    const judge_rules *rules = rules_of(judge);
    int usual = side ? side : rules->usual_side;
    *self = (maker){rules, solver, judge->rows ? judge->rows : usual,
                    judge->rows ? judge->cols : usual, .seed = seed};
    writer_open(&self->out, write, user);
    if (jg_check_ordinary_problem(NULL, NULL, &solver->options, error))
        return JG_ERROR_INPUT;
    if (side && !jg_has_shape(rules, side, judge->rows ? judge->cols : side))
        return jg_fail(error, JG_ERROR_INPUT, "%s has no %dx%d cases", judge->name, side, side);
    jg_solver_enter(solver);
    return JG_OK;
}

static jg_code end(maker *self, jg_error *error) {
    jg_writer_flush(&self->out);
    jg_board_free(self->start);
    jg_board_free(self->goal);
    jg_solver_leave(self->solver, JG_OK);
    return self->fault.code ? jg_fail(error, self->fault.code, "%s", self->fault.message) : JG_OK;
}

static int cases_for_seed(const judge_rules *rules, uint64_t seed) {
    if (!rules->many || seed / KINDS % ROUNDS != ROUNDS - 1)
        return 1;
    /* With neither figure known, failing a program on the largest input would be a mere guess. */
    bool can_test_speed = rules->most_cases || rules->facts.seconds > 0;
    return seed % KINDS == KINDS - 1 && can_test_speed ? most_cases(rules)
                                                       : 2 + (int)(seed % (FEW_CASES - 1));
}

jg_code jg_judge_generate(const jg_judge *judge, jg_solver *solver, int side, uint64_t seed,
                          jg_write_fn write, void *user, jg_error *error) {
    maker self;
    if (begin(&self, judge, solver, side, seed, write, user, error))
        return JG_ERROR_INPUT;
    if (judge->is_custom)
        jg_cards_generate(solver, seed, -1, write, user, &self.fault);
    else
        write_input(&self, cases_for_seed(self.rules, seed), (int)(seed % KINDS), 0);
    return end(&self, error);
}

/* Lists the kinds of edge case that this judge could ask, and returns how many. */
static int list_edge_cases(maker *self, int kinds[KINDS]) {
    int count = 0;
    for (int kind = EQUAL; kind < HARDEST; kind++)
        if (kind != UNSOLVABLE || !self->rules->only_solvable)
            kinds[count++] = kind;
    for (int kind = FIRST_PITFALL; kind < FIRST_RANDOM; kind++) {
        replace(&self->start, NULL);
        replace(&self->goal,
                jg_board_goal(self->rows, self->cols, self->rules->facts.goal, &self->fault));
        if (self->goal)
            use_pitfall(self, pitfalls[kind - FIRST_PITFALL]);
        if (self->start)
            kinds[count++] = kind;
    }
    return count;
}

jg_code jg_judge_generate_set(const jg_judge *judge, jg_solver *solver, int side, uint64_t seed,
                              int index, int count, jg_write_fn write, void *user,
                              jg_error *error) {
    if (index < 0 || index >= count)
        return jg_fail(error, JG_ERROR_INPUT, "a set of %d has no input %d", count, index);
    maker self;
    if (begin(&self, judge, solver, side, random_word(&seed) + (uint64_t)index, write, user, error))
        return JG_ERROR_INPUT;
    if (judge->is_custom) {
        double grade = count > 1 ? (double)index / (count - 1) : 1;
        jg_cards_generate(solver, random_word(&self.seed), grade, write, user, &self.fault);
        return end(&self, error);
    }
    /* Edge cases take up to half of a set, but even a small one gets the first three. */
    int kinds[KINDS], edges = list_edge_cases(&self, kinds);
    edges = (int)fmin(fmin(edges, count - 1), fmax(3, floor(count / 2.0)));
    if (index < edges) {
        write_input(&self, 1, kinds[index], 0);
    } else {
        double grade = (double)(index - edges + 1) / (count - edges); /* the last has 1 */
        write_input(&self, (int)lround(pow(most_cases(self.rules), grade)),
                    index == count - 1 ? HARDEST : FIRST_RANDOM, grade);
    }
    return end(&self, error);
}
