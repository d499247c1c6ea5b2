/* The public census. engines/small/census.h has the search. */
#include "engines/small/census.h"

#include "api/solver.h"
#include "base/error.h"

#include <math.h>

const uint64_t *jg_census(jg_solver *solver, const jg_board *goal, int *farthest, jg_error *error) {
    /* It holds the counts that are returned. */
    static const kept_kind last_census = {.size = sizeof(census)};
    if (!solver || !goal || !farthest)
        return null_after(jg_fail_null(error, "a solver, a goal and a place for the result"));
    if (jg_check_ordinary_problem(NULL, goal, &solver->options, error))
        return NULL;
    if (board_cells(goal) > CENSUS_CELLS)
        return null_after(jg_fail(error, JG_ERROR_INPUT,
                                  "a census covers up to %d cells, and %dx%d has %d", CENSUS_CELLS,
                                  goal->rows, goal->cols, board_cells(goal)));
    census *all = jg_kept_state(&solver->own, &last_census, ONLY_KEY);
    if (!all)
        return null_after(jg_fail_memory(error));
    *all = (census){.goal = goal, .last_distance = MOST_DISTANCES};
    jg_solver_enter(solver);
    jg_solver_clear(solver);
    jg_code code = jg_solver_leave(
        solver, jg_solver_run(solver, jg_census_step, all, INFINITY, INFINITY, error));
    jg_pages_free(&all->marks, solver->task.memory);
    *farthest = all->distance;
    return code ? NULL : all->counts;
}
