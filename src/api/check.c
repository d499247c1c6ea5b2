/* Grades somebody's moves against the best that the solver can find. */
#include "api/replay.h"
#include "base/error.h"
#include "plan/proof_method.h"

#include <string.h>

static void empty_grading(void *state, budget *memory) {
    grading *self = state;
    jg_board_free(self->reached);
    jg_budget_free(&self->letters, memory);
    *self = (grading){0};
}

/* A move is wasted if it is on no shortest solution. No later move can make up for that, so the
 * first wasted one is found by binary search. */
typedef struct {
    const char *moves;
    int shortest;
    int sound,
        wasteful; /* lengths of prefixes that are known to waste no move, and to waste some */
    jg_board *board;
    subsearch query;
} waste_search;

static outcome find_waste(void *state, job *task) {
    waste_search *self = state;
    while (self->wasteful - self->sound > 1) {
        int middle = (self->sound + self->wasteful) / 2, distance;
        if (!subsearch_is_running(&self->query)) {
            const char *end = self->moves;
            for (int i = 0; i < middle; i++)
                end += move_steps(end, task->options.metric);
            memcpy(self->board, task->problem.start, board_bytes(board_cells(self->board)));
            jg_board_apply(self->board, self->moves, (size_t)(end - self->moves));
        }
        TRY(jg_query_distance(&self->query, task, self->board, self->shortest - middle, 0,
                              &distance));
        *(distance <= self->shortest - middle ? &self->sound : &self->wasteful) = middle;
    }
    return DONE;
}

static jg_code grade_waste(jg_solver *solver, grading *graded, int made, jg_error *error) {
    const job *task = &solver->task;
    jg_grade *grade = &graded->grade;
    waste_search self = {.moves = graded->letters.data,
                         .shortest = grade->shortest,
                         .sound = grade->solved && made == grade->shortest ? made : 0,
                         .wasteful = 1 + (made < grade->shortest ? made : grade->shortest)};
    if (graded->cut_short &&
        count_moves(self.moves, graded->letters.size, task->options.metric) < (size_t)self.wasteful)
        return JG_OK;
    if (!(self.board = jg_board_copy(task->problem.start, error)))
        return JG_ERROR_MEMORY;
    jg_code code =
        jg_solver_run(solver, find_waste, &self, job_time_left(task), job_nodes_left(task), error);
    jg_subsearch_free(&self.query);
    jg_board_free(self.board);
    grade->waste_known = !code;
    grade->wasted_at = !code && self.wasteful <= made ? self.wasteful : 0;
    return code == JG_ERROR_STOPPED ? JG_OK : code;
}

static jg_code compare_with_best(jg_solver *solver, grading *graded, jg_error *error) {
    job *task = &solver->task;
    jg_grade *grade = &graded->grade;
    int made = job_is_multi(task) ? grade->length_multi : grade->length_single;
    /* The moves may be better than anything that the solver finds in its time. */
    outcome offered = grade->solved && !graded->cut_short
                          ? jg_job_offer(task, grade->moves, graded->letters.size)
                          : DONE;
    jg_job_result(task, &solver->result);
    jg_code code =
        is_fatal(offered) ? jg_code_of(offered, error) : jg_solver_step(solver, INFINITY, error);
    const jg_result *best = &solver->result;
    grade->solvable = best->status != JG_STATUS_UNSOLVABLE;
    grade->lower_bound = best->lower_bound;
    grade->best_length =
        grade->solved && (best->length < 0 || made < best->length) ? made : best->length;
    grade->shortest = grade->best_length == grade->lower_bound ? grade->best_length : -1;
    return code || grade->shortest < 0 ? code : grade_waste(solver, graded, made, error);
}

/* Takes the buffer if the text lies in it. */
static void take_if_source(buffer *owner, const char *text, buffer *taken) {
    if ((uintptr_t)text - (uintptr_t)owner->data < owner->capacity) {
        *taken = *owner;
        *owner = (buffer){0};
    }
}

const jg_grade *jg_check(jg_solver *solver, const jg_board *start, const jg_board *goal,
                         const char *moves, size_t size, jg_notation notation, jg_error *error) {
    static const kept_kind last_grading = {sizeof(grading), empty_grading, NULL};
    if (!solver || !start)
        return null_after(jg_fail_null(error, "a solver and a board"));
    grading *self = jg_kept_state(&solver->own, &last_grading, ONLY_KEY);
    if (!self)
        return null_after(jg_fail_memory(error));
    /* The arguments may be parts of the last result or grade, which are about to go. */
    budget *memory = solver->task.memory;
    buffer text = {0};
    take_if_source(&solver->task.answer.moves, moves, &text);
    take_if_source(&self->letters, moves, &text);
    jg_solver_enter(solver);
    jg_code code = jg_solver_begin(solver, start, goal, error);
    empty_grading(self, memory);
    code = code ? code : jg_replay(solver, self, moves, size, notation, error);
    jg_budget_free(&text, memory);
    code = code ? code : compare_with_best(solver, self, error);
    if (code)
        jg_solver_drop_board(solver);
    if (code || (solver->options.length_only && self->letters.size > SMALL_BYTES)) {
        jg_budget_free(&self->letters, memory);
        self->grade.moves = NULL;
    }
    return jg_solver_leave(solver, code) ? NULL : &self->grade;
}
