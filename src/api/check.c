/* Grades somebody's moves. */
#include "api/solver.h"
#include "base/error.h"
#include "plan/distance_query.h"
#include "text/moves.h"

#include <math.h>
#include <string.h>

enum {
    UNINTERRUPTED_STEPS = 1 << 26 /* so many are replayed even after a cancellation */
};

/* What a grade points into. The solver keeps it until the next check. */
typedef struct {
    jg_grade grade;
    jg_error illegality;
    jg_board *reached;
    buffer letters; /* the legal steps; or only the first, if the memory limit has cut them short */
    bool cut_short;
} grading;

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
        TRY(jg_query_distance(&self->query, task, self->board, self->shortest - middle, &distance));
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
        jg_solver_run(solver, find_waste, &self, task->limits.seconds - task->stats.seconds, error);
    jg_subsearch_free(&self.query);
    jg_board_free(self.board);
    grade->waste_known = !code;
    grade->wasted_at = !code && self.wasteful <= made ? self.wasteful : 0;
    return code == JG_ERROR_STOPPED ? JG_OK : code;
}

static jg_code compare_with_best(jg_solver *solver, grading *graded, jg_error *error) {
    job *task = &solver->task;
    jg_grade *grade = &graded->grade;
    int made = task->options.metric == JG_METRIC_MULTI ? grade->length_multi : grade->length_single;
    /* The moves may be better than anything that the solver finds in its time. */
    outcome offered = grade->solved && !graded->cut_short
                          ? jg_job_offer(task, grade->moves, (size_t)grade->length_single)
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

/* A board on which moves are made, until one is illegal. */
typedef struct {
    jg_board *board;
    int blank;
    bool stuck;
} player;

/* Returns how many of the steps were legal. */
static int play(player *self, int move, int repeats) {
    jg_board *board = self->board;
    int made = 0;
    for (; !self->stuck && made < repeats; made++) {
        int cell = neighbour(board->rows, board->cols, self->blank, move);
        if ((self->stuck = cell < 0))
            break;
        board->tiles[self->blank] = board->tiles[cell];
        board->tiles[self->blank = cell] = 0;
    }
    return made;
}

static outcome note_letters(grading *self, int move, size_t count, budget *memory) {
    buffer *letters = &self->letters;
    if (self->cut_short)
        return DONE;
    outcome reserved = jg_budget_reserve_leniently(letters, memory, letters->size + count + 1);
    if (reserved == OVER_BUDGET) {
        self->cut_short = true;
        letters->size = letters->size < SMALL_BYTES ? letters->size : SMALL_BYTES;
        count = 0;
        reserved = jg_budget_resize(letters, memory, letters->size + 1);
    }
    TRY(reserved);
    char *end = (char *)letters->data + letters->size;
    memset(end, move_letter(move), count);
    end[count] = '\0';
    letters->size += count;
    return DONE;
}

/* `mirror` plays the same letters in the other notation. */
static jg_code replay(jg_solver *solver, grading *self, move_reader *moves, player *mirror,
                      jg_error *error) {
    jg_grade *grade = &self->grade;
    player given = {self->reached, mirror->blank, false};
    outcome noted = note_letters(self, UP, 0, solver->task.memory);
    for (int last = -1; noted == DONE && jg_moves_next(moves);) {
        if (moves->steps_before > UNINTERRUPTED_STEPS && solver->cancelled)
            return jg_fail(error, JG_ERROR_STOPPED, "cancelled");
        if (!mirror->stuck)
            play(mirror, opposite(moves->step), moves->repeats);
        if (given.stuck)
            continue; /* the rest must still be moves */
        int move = jg_moves_direction(moves, given.board, given.blank);
        int made = play(&given, move, moves->repeats);
        grade->length_single += made;
        grade->length_multi += made && move != last;
        last = move;
        if (made)
            noted = note_letters(self, move, (size_t)made, solver->task.memory);
        if (given.stuck)
            jg_moves_explain(moves, given.board, (size_t)grade->length_single + 1,
                             &self->illegality);
    }
    const jg_board *goal = solver->task.problem.goal;
    grade->legal = !given.stuck;
    grade->solved = grade->legal && jg_board_equal(self->reached, goal);
    grade->opposite_solves =
        !grade->solved && !mirror->stuck && jg_board_equal(mirror->board, goal);
    grade->illegal_at = grade->legal ? 0 : grade->length_single + 1;
    grade->illegality = grade->legal ? NULL : self->illegality.message;
    grade->moves = self->cut_short ? NULL : self->letters.data;
    grade->reached = self->reached;
    return jg_code_of(noted, error);
}

static jg_code grade_moves(jg_solver *solver, grading *self, const char *text, size_t size,
                           jg_notation notation, jg_error *error) {
    const jg_board *start = solver->task.problem.start;
    player mirror = {jg_board_copy(start, NULL), board_blank(start),
                     notation == JG_NOTATION_NUMBERS};
    self->reached = jg_board_copy(start, NULL);
    move_reader moves;
    jg_moves_open(&moves, start, text, size, notation);
    jg_code code = mirror.board && self->reached ? replay(solver, self, &moves, &mirror, error)
                                                 : jg_fail_memory(error);
    jg_board_free(mirror.board);
    if (jg_moves_close(&moves, error))
        return moves.fault.code;
    return !code && self->cut_short && !solver->options.length_only ? jg_code_of(OVER_BUDGET, error)
                                                                    : code;
}

const jg_grade *jg_check(jg_solver *solver, const jg_board *start, const jg_board *goal,
                         const char *moves, size_t size, jg_notation notation, jg_error *error) {
    static const kept_kind last_grading = {sizeof(grading), empty_grading, NULL};
    if (!solver || !start) {
        jg_fail_null(error, "a solver and a board");
        return NULL;
    }
    grading *self = jg_kept_state(&solver->own, &last_grading, ONLY_KEY);
    if (!self) {
        jg_fail_memory(error);
        return NULL;
    }
    jg_solver_enter(solver);
    grading last = *self; /* the arguments may point into it */
    *self = (grading){0};
    jg_code code = jg_solver_begin(solver, start, goal, error);
    code = code ? code : grade_moves(solver, self, moves, size, notation, error);
    empty_grading(&last, solver->task.memory);
    code = code ? code : compare_with_best(solver, self, error);
    if (code)
        jg_solver_drop_board(solver);
    return jg_solver_leave(solver, code) ? NULL : &self->grade;
}
