/* Measures of a heuristic: its value for a board, and the branching that it leaves a search. */
#include "api/solver.h"
#include "base/error.h"
#include "engines/textbook/heuristic.h"
#include "plan/planner.h"

#include <math.h>

static outcome estimate_by_tables(void *heuristic, job *task) {
    double h;
    task->options.callers_heuristic = NULL;
    task->options.metric = JG_METRIC_SINGLE;
    if (!jg_solvable(task->problem.start, task->problem.goal))
        return DONE;
    if (!board_in_hand(heuristic))
        TRY(jg_heuristic_begin(heuristic, task));
    return jg_heuristic_prepare(heuristic, task, &h);
}

static bool has_estimator_for(const jg_solver *solver, const jg_board *start,
                              const jg_board *goal) {
    return solver->estimated_goal.size && jg_board_equal(solver->estimated_goal.data, goal) &&
           !goal->is_custom && start && !start->is_custom && start->rows == goal->rows &&
           start->cols == goal->cols && solver->classic.kind == solver->options.heuristic &&
           !loosens_goal(&solver->options) && !solver->options.tables;
}

static outcome keep_estimator(jg_solver *solver, const jg_board *goal) {
    solver->estimated_goal.size = 0;
    jg_budget_free(&solver->classic.storage, &solver->unlimited);
    TRY(jg_estimator_new(&solver->classic, goal, solver->options.heuristic, &solver->unlimited));
    return jg_buffer_append(&solver->estimated_goal, goal, board_size(goal));
}

jg_code jg_solver_estimate(jg_solver *solver, const jg_board *start, const jg_board *goal,
                           double *estimate, jg_error *error) {
    if (!solver || !estimate)
        return jg_fail_null(error, "a solver and a place for the result");
    jg_solver_enter(solver);
    jg_code code = JG_OK;
    bool is_classic = solver->options.heuristic != JG_HEURISTIC_TABLES;
    if (!has_estimator_for(solver, start, goal)) {
        code = jg_solver_set_boards(solver, start, goal, error);
        code = code ? code : jg_check_table_options(&solver->task, error);
        if (!code && is_classic)
            code = jg_code_of(keep_estimator(solver, solver->task.problem.goal), error);
    }
    *estimate = !code && is_classic ? jg_classic_estimate(&solver->classic, start) : NO_FIGURE;
    if (!code && !is_classic) {
        search_heuristic heuristic = {0};
        code = jg_solver_run(solver, estimate_by_tables, &heuristic, INFINITY, INFINITY, error);
        jg_heuristic_free(&heuristic, solver->task.memory);
        *estimate = solver->task.stats.estimate;
    }
    return jg_solver_leave(solver, code);
}

double jg_branching_factor(double nodes, int length) {
    if (length < 1 || !(nodes >= length))
        return -1;
    double low = 1, high = nodes;
    while (high - low > 1e-9 * high) {
        double b = (low + high) / 2;
        if (b * (pow(b, length) - 1) / (b - 1) < nodes)
            low = b;
        else
            high = b;
    }
    return low;
}
