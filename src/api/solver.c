/* Drives a search in short slices. Limits, cancellation and progress are all handled here, between
 * slices, so that no search has to know of them. */
#include "api/solver.h"

#include "base/error.h"
#include "engines/multi/perimeter_search.h"
#include "engines/small/distance_table.h"
#include "plan/planner.h"
#include "search/pdb_store.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

static const jg_result NO_ANSWER = {.status = JG_STATUS_UNKNOWN, .length = -1};

static jg_solver *new_solver(resources *masters) {
    jg_solver *solver = calloc(1, sizeof *solver);
    if (!solver)
        return NULL;
    solver->options.heuristic = JG_HEURISTIC_LINEAR_CONFLICT;
    job *task = &solver->task;
    task->shared = solver->shared = masters ? masters : &solver->own;
    task->memory = task->slice.memory = &solver->shared->memory;
    task->slice.pool = &solver->shared->pool;
    task->exclusive = !masters;
    task->result = NO_ANSWER;
    return solver;
}

jg_solver *jg_solver_new(void) {
    return new_solver(NULL);
}

jg_solver *jg_solver_helper(jg_solver *solver, int number) {
    jg_solver *last = solver;
    for (int i = 0; last && i <= number; i++, last = last->helper)
        if (!last->helper)
            last->helper = new_solver(solver->shared);
    if (last)
        last->options = solver->options;
    return last;
}

void jg_solver_drop_board(jg_solver *solver) {
    jg_search_end(&solver->running, &solver->task);
    solver->how = NULL;
}

static void free_boards(jg_solver *solver) {
    free(solver->start);
    free(solver->goal);
    free(solver->replayed);
}

void jg_solver_free(jg_solver *solver) {
    if (!solver)
        return;
    jg_solver_free(solver->helper);
    jg_solver_drop_board(solver);
    jg_pages_free(&solver->task.workspace, solver->task.memory);
    jg_free_distance_tables(&solver->own);
    jg_budget_free(&solver->task.next_text, solver->task.memory);
    jg_budget_free(&solver->task.solutions_text, solver->task.memory);
    jg_budget_free(&solver->task.census_counts, solver->task.memory);
    jg_pdb_idastar_end(&solver->borrowed, &solver->task);
    jg_budget_free(&solver->borrowed_guide, solver->task.memory);
    buffer_free(&solver->message);
    jg_solver_drop_census(solver);
    jg_board_free(solver->reached);
    free(solver->graded_moves);
    jg_free_perimeter(&solver->own);
    jg_free_pdb_stores(&solver->own);
    jg_thread_pool_free(solver->own.pool);
    free(solver->own.cache.folder);
    free(solver->task.moves);
    free_boards(solver);
    free(solver);
}

void jg_solver_on_progress(jg_solver *solver, jg_progress_fn report, void *user) {
    solver->report = report;
    solver->user = user;
}

void jg_solver_on_solution(jg_solver *solver, jg_solution_fn receive, void *user) {
    solver->options.on_solution = receive;
    solver->options.solution_user = user;
}

void jg_solver_cancel(jg_solver *solver) {
    solver->cancelled = true;
}

const jg_result *jg_solver_result(const jg_solver *solver) {
    return &solver->task.result;
}

static bool copy_boards(jg_solver *solver, const jg_board *start, const jg_board *goal) {
    size_t size = board_bytes(board_cells(start));
    if (solver->board_capacity < board_cells(start)) {
        free_boards(solver);
        solver->start = malloc(size);
        solver->goal = malloc(size);
        solver->replayed = malloc(size);
        solver->board_capacity =
            solver->start && solver->goal && solver->replayed ? board_cells(start) : 0;
        if (!solver->board_capacity)
            return false;
    }
    memcpy(solver->start, start, size);
    memcpy(solver->goal, goal ? goal : start, size);
    if (!goal)
        jg_fill_goal(solver->goal, JG_GOAL_LAST);
    return true;
}

jg_code jg_solver_set_boards(jg_solver *solver, const jg_board *start, const jg_board *goal,
                             jg_error *error) {
    if (!solver || !start) {
        jg_fail(error, JG_ERROR_INPUT, "a solver and a board are needed");
        return JG_ERROR_INPUT;
    }
    job *task = &solver->task;
    jg_solver_drop_board(solver);
    if (task->proof)
        jg_pdb_idastar_end(task->proof, task);
    task->result = NO_ANSWER;
    task->resumed = false;
    task->nodes_elsewhere = 0;
    task->saved_units = NULL;
    if (goal && (goal->rows != start->rows || goal->cols != start->cols))
        return jg_fail(error, JG_ERROR_INPUT, "the start is %dx%d but the goal is %dx%d",
                       start->rows, start->cols, goal->rows, goal->cols);
    if (!copy_boards(solver, start, goal))
        return jg_fail_memory(error);
    task->start = solver->start;
    task->goal = solver->goal;
    task->options = solver->options;
    return JG_OK;
}

jg_code jg_solver_begin(jg_solver *solver, const jg_board *start, const jg_board *goal,
                        jg_error *error) {
    jg_code code = jg_solver_set_boards(solver, start, goal, error);
    if (code)
        return code;
    job *task = &solver->task;
    const method *how = jg_plan(task, error);
    if (!how)
        return JG_ERROR_INPUT;
    if (!jg_solvable(task->start, task->goal)) {
        task->result.status = JG_STATUS_UNSOLVABLE;
        task->result.lower_bound = -1;
        task->result.solutions = task->options.count_solutions ? "0" : NULL;
    } else if (jg_board_equal(task->start, task->goal)) {
        if (!jg_job_prove(task, 0))
            return jg_fail_memory(error);
        task->result.status = JG_STATUS_OPTIMAL;
        task->must_answer = false;
        solver->how = how == &jg_method_all_solutions ? how : NULL;
    } else {
        task->result.lower_bound = 1;
        solver->how = how;
    }
    return JG_OK;
}

void jg_solver_report(const jg_solver *solver, const job *task, jg_event event,
                      const char *message) {
    if (solver->report)
        solver->report(solver->user, &(jg_progress){event, &task->result, task->slice.fraction,
                                                    message, task->seconds_left});
}

static bool answer_replays(const jg_solver *solver) {
    const jg_result *result = &solver->task.result;
    size_t steps = strlen(result->moves);
    memcpy(solver->replayed, solver->start, board_bytes(board_cells(solver->start)));
    return jg_board_apply(solver->replayed, result->moves, steps) == steps &&
           jg_board_equal(solver->replayed, solver->goal) && result->lower_bound <= result->length;
}

/* `*now` is the time, before and after. */
static outcome run_slice(jg_solver *solver, step_fn work, void *state, double *now, double end) {
    job *task = &solver->task;
    jg_result *result = &task->result;
    double began = *now, allowed = task->options.time_limit - result->seconds;
    double deadline = began + (allowed < SLICE_SECONDS ? allowed : SLICE_SECONDS);
    task->slice.deadline = end < deadline ? end : deadline;
    task->slice.threads = task->exclusive ? task->options.threads : 1;
    task->slice.fraction = task->seconds_left = -1;
    task->activity = JG_EVENT_SEARCHING;
    int length_before = result->length;

    outcome sliced = work(state, task);
    bool improved = result->length != length_before;
    if (improved && result->moves && !answer_replays(solver))
        return BROKEN;
    *now = jg_now();
    result->seconds += *now - began;
    if (result->length >= 0)
        result->status = job_is_settled(task) ? JG_STATUS_OPTIMAL : JG_STATUS_SOLVED;
    if (task->slice.note[0])
        jg_solver_report(solver, task, JG_EVENT_NOTE, task->slice.note);
    task->slice.note[0] = '\0';
    if (improved)
        jg_solver_report(solver, task, JG_EVENT_IMPROVED, NULL);
    if (sliced == MORE)
        jg_solver_report(solver, task, task->activity, NULL);
    return sliced;
}

static jg_code stop(jg_solver *solver, jg_stop stopped_by) {
    solver->task.result.stopped_by = stopped_by;
    return JG_OK;
}

static jg_code drive(jg_solver *solver, step_fn work, void *state, double seconds,
                     jg_error *error) {
    const job *task = &solver->task;
    double now = jg_now(), end = now + (seconds > 0 ? seconds : 0);
    do {
        if (solver->cancelled && !task->must_answer) {
            solver->cancelled = false;
            return stop(solver, JG_STOP_CANCELLED);
        }
        switch (run_slice(solver, work, state, &now, end)) {
        case DONE:
            return stop(solver, JG_STOP_NONE);
        case MORE:
        case OUT_OF_TIME:
            break;
        case OVER_BUDGET:
            return stop(solver, JG_STOP_MEMORY);
        case NO_MEMORY:
            return jg_fail_memory(error);
        case BROKEN:
            return jg_fail(error, JG_ERROR_INTERNAL,
                           "a self-check failed; please report the board");
        }
        /* A cancellation that had to wait must not be left for the next board. */
        if (task->result.seconds >= task->options.time_limit && !task->must_answer)
            return stop(solver, atomic_exchange(&solver->cancelled, false) ? JG_STOP_CANCELLED
                                                                           : JG_STOP_TIME);
    } while (now < end && !task->wants_exclusive);
    return JG_AGAIN;
}

static outcome search_board(void *state, job *task) {
    jg_solver *solver = state;
    task->wants_exclusive = false;
    return jg_search_step(&solver->running, solver->how, task);
}

jg_code jg_solver_advance(jg_solver *solver, double seconds, jg_error *error) {
    return solver->how ? drive(solver, search_board, solver, seconds, error) : JG_OK;
}

jg_code jg_solver_step(jg_solver *solver, double seconds, jg_error *error) {
    jg_code code = jg_solver_advance(solver, seconds, error);
    if (code != JG_AGAIN)
        jg_solver_drop_board(solver);
    return code;
}

jg_code jg_solver_run(jg_solver *solver, step_fn work, void *state, double time_limit,
                      jg_error *error) {
    job *task = &solver->task;
    jg_solver_drop_board(solver);
    task->result = NO_ANSWER;
    task->options = solver->options;
    task->options.time_limit = time_limit;
    task->must_answer = false;
    jg_code code = drive(solver, work, state, INFINITY, error);
    if (code || !task->result.stopped_by)
        return code;
    return jg_fail(error, JG_ERROR_STOPPED, "%s",
                   task->result.stopped_by == JG_STOP_MEMORY
                       ? "the memory limit is too low for this"
                   : task->result.stopped_by == JG_STOP_TIME ? "the time limit was reached"
                                                             : "cancelled");
}

const jg_result *jg_solve(jg_solver *solver, const jg_board *start, const jg_board *goal,
                          jg_error *error) {
    if (jg_solver_begin(solver, start, goal, error) || jg_solver_step(solver, INFINITY, error))
        return NULL;
    return &solver->task.result;
}

const jg_result *jg_hint(jg_solver *solver, const jg_board *start, const jg_board *goal,
                         jg_error *error) {
    if (!solver)
        return jg_solve(solver, start, goal, error);
    bool before = solver->options.next_moves;
    solver->options.next_moves = true;
    const jg_result *result = jg_solve(solver, start, goal, error);
    solver->options.next_moves = before;
    return result;
}
