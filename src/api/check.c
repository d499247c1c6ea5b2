/* Grades somebody's moves, for one board or a list. replay.c and grading.c do the work. */
#include "api/batch.h"
#include "api/grading.h"
#include "base/error.h"

#include <string.h>

static void discard(void *state) {
    grading *self = state;
    if (!self->memory)
        return;
    jg_replay_free(&self->played, self->memory);
    FREE_BUFFERS(self->memory, &self->waste.places, &self->waste.texts, &self->left);
    self->is_refused = false;
}

static void empty_grading(void *state, budget *memory) {
    (void)memory; /* in a helper, that is not the budget which was charged */
    discard(state);
}

/* NULL if there is no memory. */
static grading *grading_of(jg_solver *solver) {
    static const kept_kind last_grading = {sizeof(grading), empty_grading, NULL};
    return jg_kept_state(&solver->own, &last_grading, ONLY_KEY);
}

/* Takes the buffer if the text lies in it. */
static void take_if_source(buffer *owner, const char *text, buffer *taken) {
    if ((uintptr_t)text - (uintptr_t)owner->data < owner->capacity) {
        *taken = *owner;
        *owner = (buffer){0};
    }
}

static jg_code begin_check(jg_solver *solver, const jg_board *start, const jg_board *goal,
                           jg_moves moves, jg_error *error) {
    grading *self = grading_of(solver);
    if (!self)
        return jg_fail_memory(error);
    /* The arguments may be parts of the last result or grade, which are about to go. */
    buffer text = {0};
    take_if_source(&solver->task.answer.moves, moves.text, &text);
    take_if_source(&self->played.letters, moves.text, &text);
    take_if_source(&self->waste.texts, moves.text, &text);
    bool searches = !solver->options.replay_only;
    jg_code code = (searches ? jg_solver_begin : jg_solver_pose)(solver, start, goal, error);
    discard(self);
    self->memory = solver->task.memory;
    code = code ? code
                : jg_replay(&self->played, moves, &solver->posed, &solver->task, &solver->cancelled,
                            error);
    jg_budget_free(&text, self->memory);
    self->played.grade.searched = searches;
    if (!code && searches)
        code = jg_code_of(jg_grading_begin(self, solver), error);
    if (code) {
        jg_solver_drop_board(solver);
        discard(self);
    }
    return code;
}

/* Adds what the solver has found, however its search ended. */
static grading *conclude(jg_solver *solver) {
    grading *self = grading_of(solver);
    jg_grade *grade = &self->played.grade;
    const jg_result *best = &solver->result;
    int made = moves_made(grade, solver->task.options.metric);
    if (grade->searched) {
        grade->solvable = best->status != JG_STATUS_UNSOLVABLE;
        grade->lower_bound = best->lower_bound;
        grade->best_length =
            grade->solved && (best->length < 0 || made < best->length) ? made : best->length;
        grade->shortest = grade->best_length == grade->lower_bound ? grade->best_length : -1;
        /* Moves that are a shortest solution waste nothing, even if a limit cut the rest short. */
        grade->waste_known |= grade->solved && made == grade->shortest;
    }
    if (solver->options.length_only && self->played.letters.size > SMALL_BYTES) {
        jg_budget_free(&self->played.letters, self->memory);
        grade->moves = NULL;
    }
    return self;
}

const jg_grade *jg_check(jg_solver *solver, const jg_board *start, const jg_board *goal,
                         const char *moves, size_t size, jg_notation notation, jg_error *error) {
    if (!solver || !start)
        return null_after(jg_fail_null(error, "a solver and a board"));
    jg_solver_enter(solver);
    jg_code code = begin_check(solver, start, goal, (jg_moves){moves, size, notation}, error);
    code = code ? code : jg_solver_step(solver, INFINITY, error);
    return jg_solver_leave(solver, code) ? NULL : &conclude(solver)->played.grade;
}

/* ---- Lists ---- */

typedef struct {
    board_list boards;
    const jg_moves *moves;
    jg_grade_fn answer;
    void *user;
} checking_list;

static jg_code begin(const board_list *list, size_t index, jg_solver *solver, jg_error *error) {
    jg_error failure;
    jg_code code = begin_check(solver, list->starts[index], goal_in(list, index),
                               ((const checking_list *)list)->moves[index], &failure);
    if (code == JG_ERROR_INPUT) {
        grading_of(solver)->is_refused = true;
        grading_of(solver)->played.illegality = failure;
        return JG_OK;
    }
    return code ? jg_fail(error, code, "%s", failure.message) : JG_OK;
}

static bool keep(jg_solver *solver, void *kept) {
    grading *made = conclude(solver);
    *(grading *)kept = *made;
    *made = (grading){0};
    return true;
}

static bool deliver(const board_list *list, size_t index, jg_solver *solver, void *kept) {
    const checking_list *self = (const checking_list *)list;
    grading *made = kept ? kept : conclude(solver);
    replay *played = &made->played;
    /* A kept grade has been copied, so its pointer into itself is out of date. */
    played->grade.illegality = played->grade.legal ? NULL : played->illegality.message;
    return self->answer(self->user, index, made->is_refused ? NULL : &played->grade,
                        made->is_refused ? played->illegality.message : NULL);
}

jg_code jg_check_many(jg_solver *solver, size_t count, const jg_board *const *starts,
                      const jg_board *const *goals, const jg_moves *moves, jg_grade_fn answer,
                      void *user, jg_error *error) {
    static const list_kind checking = {sizeof(grading), 0, begin, keep, discard, deliver},
                           replaying = {sizeof(grading), NEVER_SHARED, begin, keep,
                                        discard,         deliver};
    if (!solver || !answer || (count && (!starts || !moves)))
        return jg_fail_null(error, "a solver, boards, moves and a function");
    checking_list all = {
        {solver->options.replay_only ? &replaying : &checking, count, starts, goals},
        moves,
        answer,
        user};
    return jg_run_list(solver, &all.boards, error);
}
