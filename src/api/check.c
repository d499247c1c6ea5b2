/* Grades somebody's moves. */
#include "api/solver.h"
#include "base/error.h"
#include "plan/distance_query.h"
#include "text/reader/moves.h"

#include <math.h>
#include <string.h>

/* Once a move has been wasted, no later one makes up for it, so the first is found by bisection. */
typedef struct {
    const char *moves;
    int shortest;
    int sound, wasteful; /* numbers of moves known to waste none, and to waste some */
    jg_board *board;
    bool asking;
    distance_query query;
} audit;

static outcome find_waste(void *state, job *task) {
    audit *self = state;
    while (self->wasteful - self->sound > 1) {
        int middle = (self->sound + self->wasteful) / 2, distance;
        if (!self->asking) {
            const char *end = self->moves;
            for (int i = 0; i < middle; i++)
                end += move_steps(end, task->options.metric);
            memcpy(self->board, task->start, board_bytes(board_cells(task->start)));
            jg_board_apply(self->board, self->moves, (size_t)(end - self->moves));
        }
        self->asking = true;
        TRY(jg_query_distance(&self->query, task, self->board, self->shortest - middle, &distance));
        self->asking = false;
        *(distance <= self->shortest - middle ? &self->sound : &self->wasteful) = middle;
    }
    return DONE;
}

static jg_code audit_moves(jg_solver *solver, jg_grade *grade, jg_error *error) {
    const job *task = &solver->task;
    int made = task->options.metric == JG_METRIC_MULTI ? grade->length_multi : grade->length_single;
    audit self = {.moves = grade->moves,
                  .shortest = grade->shortest,
                  .sound = grade->solved && made == grade->shortest ? made : 0,
                  .wasteful = 1 + (made < grade->shortest ? made : grade->shortest),
                  .board = solver->replayed};
    jg_code code = jg_solver_run(solver, find_waste, &self,
                                 task->options.time_limit - task->result.seconds, error);
    jg_query_free(&self.query);
    grade->waste_known = !code;
    grade->wasted_at = !code && self.wasteful <= made ? self.wasteful : 0;
    return code == JG_ERROR_STOPPED ? JG_OK : code;
}

static jg_code compare_with_best(jg_solver *solver, jg_grade *grade, jg_error *error) {
    job *task = &solver->task;
    /* The moves may be better than anything that the solver finds in its time. */
    if (grade->solved && jg_job_offer(task, grade->moves, (size_t)grade->length_single, false))
        return jg_fail_memory(error);
    task->must_answer = task->must_answer && !grade->solved;
    jg_code code = jg_solver_step(solver, INFINITY, error);
    grade->solvable = task->result.status != JG_STATUS_UNSOLVABLE;
    grade->lower_bound = task->result.lower_bound;
    grade->best_length = task->result.length;
    grade->shortest = job_is_settled(task) ? task->result.length : -1;
    return code || grade->shortest < 0 ? code : audit_moves(solver, grade, error);
}

/* Plays the moves from the start, leaving the board reached in the solver. */
static size_t play(jg_solver *solver, const move_list *list, char *letters) {
    memcpy(solver->reached, solver->start, board_bytes(board_cells(solver->start)));
    return jg_play_moves(list, solver->reached, false, letters, &solver->illegality);
}

static void flip(move_list *list) {
    uint16_t *steps = list->steps.data;
    for (size_t i = 0; i < list->count; i++)
        steps[i] = (uint16_t)opposite(steps[i]);
}

static jg_code replay(jg_solver *solver, move_list *list, jg_grade *grade, jg_error *error) {
    jg_board_free(solver->reached);
    free(solver->graded_moves);
    solver->reached = jg_board_copy(solver->start, NULL);
    char *letters = solver->graded_moves = calloc(list->count + 1, 1);
    if (!solver->reached || !letters)
        return jg_fail_memory(error);
    bool opposite_solves = false;
    if (list->notation != JG_NOTATION_NUMBERS) {
        flip(list);
        opposite_solves = play(solver, list, NULL) == list->count &&
                          jg_board_equal(solver->reached, solver->goal);
        flip(list);
    }
    size_t made = play(solver, list, letters);
    bool legal = made == list->count,
         solved = legal && jg_board_equal(solver->reached, solver->goal);
    *grade = (jg_grade){.legal = legal,
                        .solved = solved,
                        .opposite_solves = opposite_solves && !solved,
                        .illegal_at = legal ? 0 : (int)made + 1,
                        .illegality = legal ? NULL : solver->illegality.message,
                        .moves = letters,
                        .reached = solver->reached,
                        .length_single = (int)made,
                        .length_multi = (int)count_moves(letters, made, JG_METRIC_MULTI)};
    return JG_OK;
}

const jg_grade *jg_check(jg_solver *solver, const jg_board *start, const jg_board *goal,
                         const char *moves, size_t size, jg_notation notation, jg_error *error) {
    move_list list = {0};
    jg_code code = jg_read_moves(&list, moves, size, notation, error);
    code = code ? code : jg_solver_begin(solver, start, goal, error);
    code = code ? code : replay(solver, &list, &solver->grade, error);
    free(list.steps.data);
    code = code ? code : compare_with_best(solver, &solver->grade, error);
    return code ? NULL : &solver->grade;
}
