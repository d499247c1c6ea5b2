/* Grades somebody's moves. */
#include "api/solver.h"
#include "base/error.h"
#include "plan/distance_query.h"
#include "text/moves.h"

#include <math.h>
#include <string.h>

/* What a grade points into. The solver keeps it until the next check. */
typedef struct {
    jg_grade grade;
    jg_error illegality;
    jg_board *reached;
    char *letters;
} grading;

static void empty_grading(void *state, budget *memory) {
    (void)memory;
    grading *self = state;
    jg_board_free(self->reached);
    free(self->letters);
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
        TRY(jg_query_distance(&self->query, task, self->board, self->shortest - middle, &distance));
        *(distance <= self->shortest - middle ? &self->sound : &self->wasteful) = middle;
    }
    return DONE;
}

static jg_code grade_waste(jg_solver *solver, jg_grade *grade, jg_error *error) {
    const job *task = &solver->task;
    int made = task->options.metric == JG_METRIC_MULTI ? grade->length_multi : grade->length_single;
    waste_search self = {.moves = grade->moves,
                         .shortest = grade->shortest,
                         .sound = grade->solved && made == grade->shortest ? made : 0,
                         .wasteful = 1 + (made < grade->shortest ? made : grade->shortest),
                         .board = jg_board_copy(task->problem.start, NULL)};
    if (!self.board)
        return jg_fail_memory(error);
    jg_code code =
        jg_solver_run(solver, find_waste, &self, task->limits.seconds - task->stats.seconds, error);
    jg_subsearch_free(&self.query);
    jg_board_free(self.board);
    grade->waste_known = !code;
    grade->wasted_at = !code && self.wasteful <= made ? self.wasteful : 0;
    return code == JG_ERROR_STOPPED ? JG_OK : code;
}

static jg_code compare_with_best(jg_solver *solver, jg_grade *grade, jg_error *error) {
    /* The moves may be better than anything that the solver finds in its time. */
    jg_code code = grade->solved
                       ? jg_solver_offer(solver, grade->moves, (size_t)grade->length_single, error)
                       : JG_OK;
    code = code ? code : jg_solver_step(solver, INFINITY, error);
    const jg_result *best = &solver->result;
    grade->solvable = best->status != JG_STATUS_UNSOLVABLE;
    grade->lower_bound = best->lower_bound;
    grade->best_length = best->length;
    grade->shortest = best->status == JG_STATUS_OPTIMAL ? best->length : -1;
    return code || grade->shortest < 0 ? code : grade_waste(solver, grade, error);
}

/* Plays the moves from the start, into `self->reached`. Returns how many were legal. */
static size_t play(grading *self, const jg_board *start, const move_list *list, char *letters) {
    memcpy(self->reached, start, board_bytes(board_cells(start)));
    return jg_play_moves(list, self->reached, false, letters, &self->illegality);
}

/* Turns one letter notation into the other. */
static void flip(move_list *list) {
    uint16_t *steps = list->steps.data;
    for (size_t i = 0; i < list->count; i++)
        steps[i] = (uint16_t)opposite(steps[i]);
}

static jg_code replay(grading *self, search_problem problem, move_list *list, jg_error *error) {
    empty_grading(self, NULL);
    self->reached = jg_board_copy(problem.start, NULL);
    self->letters = calloc(list->count + 1, 1);
    if (!self->reached || !self->letters)
        return jg_fail_memory(error);
    bool opposite_solves = false;
    if (list->notation != JG_NOTATION_NUMBERS) {
        flip(list);
        opposite_solves = play(self, problem.start, list, NULL) == list->count &&
                          jg_board_equal(self->reached, problem.goal);
        flip(list);
    }
    size_t made = play(self, problem.start, list, self->letters);
    bool legal = made == list->count, solved = legal && jg_board_equal(self->reached, problem.goal);
    self->grade =
        (jg_grade){.legal = legal,
                   .solved = solved,
                   .opposite_solves = opposite_solves && !solved,
                   .illegal_at = legal ? 0 : (int)made + 1,
                   .illegality = legal ? NULL : self->illegality.message,
                   .moves = self->letters,
                   .reached = self->reached,
                   .length_single = (int)made,
                   .length_multi = (int)count_moves(self->letters, made, JG_METRIC_MULTI)};
    return JG_OK;
}

/* NULL on failure. */
static const jg_grade *grade_moves(jg_solver *solver, move_list *list, jg_error *error) {
    static const kept_kind last_grading = {sizeof(grading), empty_grading};
    grading *self = jg_kept_state(&solver->own, &last_grading, ANY_PUZZLE);
    if (!self) {
        jg_fail_memory(error);
        return NULL;
    }
    if (replay(self, solver->task.problem, list, error) ||
        compare_with_best(solver, &self->grade, error))
        return NULL;
    return &self->grade;
}

const jg_grade *jg_check(jg_solver *solver, const jg_board *start, const jg_board *goal,
                         const char *moves, size_t size, jg_notation notation, jg_error *error) {
    move_list list = {.zero_is_tile = start && start->blank_number};
    const jg_grade *grade = NULL;
    if (!jg_read_moves(&list, moves, size, notation, error) &&
        !jg_solver_begin(solver, start, goal, error))
        grade = grade_moves(solver, &list, error);
    buffer_free(&list.steps);
    return grade;
}
