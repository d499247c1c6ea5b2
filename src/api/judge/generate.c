/* Test inputs for a judge. The seed picks the kind of case, so that consecutive seeds cover them
 * all. */
#include "api/judge/judges.h"
#include "api/solver.h"
#include "base/error.h"
#include "base/random.h"
#include "board/board.h"

#include <string.h>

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
    MOST_CASES = 6
};

typedef struct {
    const judge_rules *rules;
    jg_solver *solver;
    int rows, cols;
    uint64_t seed;
    jg_board *start, *goal;
    jg_error fault;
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

static void make_case(maker *self, int kind) {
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
                                     : 2 + (int)random_under(&self->seed, (uint32_t)farthest - 4);
    self->start =
        unsolvable ? jg_scramble(self->goal, false, &self->seed, &self->fault)
                   : jg_scramble_at(self->solver, self->goal, distance, &self->seed, &self->fault);
}

static void write_board(const judge_rules *rules, const jg_board *board, jg_write_fn write,
                        void *user) {
    static const char *const marks[][4] = {/* first, between cells, between rows, last */
                                           [PACKED] = {"", "", "", "\n"},
                                           [SPACED] = {"", " ", " ", "\n"},
                                           [GRID] = {"", " ", "\n", "\n"},
                                           [BRACKETED] = {"[[", ",", "],[", "]]\n"}};
    const char *const *mark = marks[rules->style];
    for (int cell = 0; cell < board_cells(board); cell++) {
        const char *before = mark[!cell ? 0 : cell % board->cols ? 1 : 2];
        if (board->tiles[cell])
            jg_write_text(write, user, "%s%d", before, board->tiles[cell]);
        else
            jg_write_text(write, user, "%s%c", before, rules->blank);
    }
    write(user, mark[3], strlen(mark[3]));
}

jg_code jg_judge_generate(const jg_judge *judge, jg_solver *solver, int side, uint64_t seed,
                          jg_write_fn write, void *user, jg_error *error) {
    if (!judge || !solver || !write)
        return jg_fail_null(error, "a judge, a solver and a function");
    const judge_rules *rules = rules_of(judge);
    if (side && side != (judge->rows ? judge->rows : 3) &&
        !(side == 4 && rules->farthest && !judge->rows))
        return jg_fail(error, JG_ERROR_INPUT, "%s has no %dx%d cases", judge->name, side, side);
    side = side ? side : rules->usual_side;
    maker self = {rules, solver, judge->rows ? judge->rows : side, judge->rows ? judge->cols : side,
                  .seed = seed};
    /* Where a judge takes several cases at once, every third run of kinds does too. */
    int cases = rules->many && seed / KINDS % 3 == 2 ? 2 + (int)(seed % (MOST_CASES - 1)) : 1;
    jg_solver_enter(solver);
    if (rules->counted)
        jg_write_text(write, user, "%d\n", cases);
    for (int i = 0; i < cases && !self.fault.code; i++) {
        make_case(&self, (int)(i ? random_under(&self.seed, KINDS) : seed % KINDS));
        if (!self.start || !self.goal)
            break;
        if (rules->spaced_out)
            write(user, "\n", 1);
        write_board(rules, self.start, write, user);
        if (judge->pairs)
            write_board(rules, self.goal, write, user);
    }
    jg_board_free(self.start);
    jg_board_free(self.goal);
    jg_solver_leave(solver, JG_OK);
    return self.fault.code ? jg_fail(error, self.fault.code, "%s", self.fault.message) : JG_OK;
}
