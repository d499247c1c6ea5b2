/* Drives a search in short slices. Limits, cancellation and progress are all handled here, between
 * slices, so that no search has to know of them. */
#include "search/solver.h"

#include "board/error.h"
#include "search/planner.h"
#include "search/small.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

static const double SLICE_SECONDS = 0.01;
static const jg_result NO_ANSWER = {.status = JG_STATUS_UNKNOWN, .length = -1};

jg_solver *jg_solver_new(void) {
    jg_solver *solver = calloc(1, sizeof *solver);
    if (!solver)
        return NULL;
    solver->options.heuristic = JG_HEURISTIC_LINEAR_CONFLICT;
    solver->task.shared = &solver->shared;
    solver->task.memory = &solver->shared.memory;
    solver->task.result = NO_ANSWER;
    return solver;
}

static void drop_board(jg_solver *solver) {
    jg_search_end(&solver->running, &solver->task);
    solver->how = NULL;
}

void jg_solver_free(jg_solver *solver) {
    if (!solver)
        return;
    drop_board(solver);
    jg_free_distance_tables(&solver->shared);
    free(solver->task.moves);
    free(solver->start);
    free(solver->goal);
    free(solver);
}

void jg_solver_on_progress(jg_solver *solver, jg_progress_fn report, void *user) {
    solver->report = report;
    solver->user = user;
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
        free(solver->start);
        free(solver->goal);
        solver->start = malloc(size);
        solver->goal = malloc(size);
        solver->board_capacity = solver->start && solver->goal ? board_cells(start) : 0;
        if (!solver->board_capacity)
            return false;
    }
    memcpy(solver->start, start, size);
    memcpy(solver->goal, goal ? goal : start, size);
    if (!goal)
        jg_fill_goal(solver->goal, JG_GOAL_LAST);
    return true;
}

jg_code jg_solver_begin(jg_solver *solver, const jg_board *start, const jg_board *goal,
                        jg_error *error) {
    if (!solver || !start)
        return jg_fail(error, JG_ERROR_INPUT, "a solver and a board are needed");
    job *task = &solver->task;
    drop_board(solver);
    task->result = NO_ANSWER;
    if (goal && (goal->rows != start->rows || goal->cols != start->cols))
        return jg_fail(error, JG_ERROR_INPUT, "the start is %dx%d but the goal is %dx%d",
                       start->rows, start->cols, goal->rows, goal->cols);
    if (!copy_boards(solver, start, goal))
        return jg_fail_memory(error);
    task->start = solver->start;
    task->goal = solver->goal;
    task->options = solver->options;
    const method *how = jg_plan(task);
    if (!jg_solvable(task->start, task->goal)) {
        task->result.status = JG_STATUS_UNSOLVABLE;
        task->result.lower_bound = -1;
    } else if (jg_board_equal(task->start, task->goal)) {
        if (!jg_job_prove(task, 0))
            return jg_fail_memory(error);
        task->result.status = JG_STATUS_OPTIMAL;
    } else {
        task->result.lower_bound = 1;
        solver->how = how;
    }
    return JG_OK;
}

static void report(jg_solver *solver, jg_event event, const char *message) {
    if (solver->report)
        solver->report(solver->user,
                       &(jg_progress){event, &solver->task.result, solver->task.fraction, message});
}

static outcome run_slice(jg_solver *solver, double *now, double end) {
    job *task = &solver->task;
    jg_result *result = &task->result;
    double began = *now, allowed = task->options.time_limit - result->seconds;
    task->deadline = began + (allowed < SLICE_SECONDS ? allowed : SLICE_SECONDS);
    task->deadline = end < task->deadline ? end : task->deadline;
    task->activity = JG_EVENT_SEARCHING;
    task->fraction = -1;
    int length_before = result->length;

    outcome sliced = jg_search_step(&solver->running, solver->how, task);
    *now = jg_now();
    result->seconds += *now - began;
    if (result->length >= 0)
        result->status =
            result->length == result->lower_bound ? JG_STATUS_OPTIMAL : JG_STATUS_SOLVED;
    if (task->note[0])
        report(solver, JG_EVENT_NOTE, task->note);
    task->note[0] = '\0';
    if (result->length != length_before)
        report(solver, JG_EVENT_IMPROVED, NULL);
    if (sliced == MORE)
        report(solver, task->activity, NULL);
    return sliced;
}

static jg_code finish(jg_solver *solver, jg_stop stopped_by) {
    solver->task.result.stopped_by = stopped_by;
    drop_board(solver);
    return JG_OK;
}

jg_code jg_solver_step(jg_solver *solver, double seconds, jg_error *error) {
    if (!solver->how)
        return JG_OK;
    const job *task = &solver->task;
    double now = jg_now(), end = now + (seconds > 0 ? seconds : 0);
    do {
        if (solver->cancelled) {
            solver->cancelled = false;
            return finish(solver, JG_STOP_CANCELLED);
        }
        switch (run_slice(solver, &now, end)) {
        case DONE:
            return finish(solver, JG_STOP_NONE);
        case MORE:
            break;
        case OVER_LIMIT:
            return finish(solver, JG_STOP_MEMORY);
        case NO_MEMORY:
            drop_board(solver);
            return jg_fail_memory(error);
        case BROKEN:
            drop_board(solver);
            return jg_fail(error, JG_ERROR_INTERNAL,
                           "a self-check failed; please report the board");
        }
        if (task->result.seconds >= task->options.time_limit)
            return finish(solver, JG_STOP_TIME);
    } while (now < end);
    return JG_AGAIN;
}

const jg_result *jg_solve(jg_solver *solver, const jg_board *start, const jg_board *goal,
                          jg_error *error) {
    if (jg_solver_begin(solver, start, goal, error) || jg_solver_step(solver, INFINITY, error))
        return NULL;
    return &solver->task.result;
}
