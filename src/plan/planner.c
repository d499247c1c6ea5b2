#include "plan/planner.h"

#include "base/error.h"
#include "engines/multi/perimeter_search.h"
#include "engines/small/distance_table.h"

#include <math.h>

const method *jg_proof_method(const job *task) {
    const jg_board *start = task->start;
    if (task->options.metric == JG_METRIC_MULTI)
        return &jg_method_perimeter_search;
    return board_cells(start) <= SMALL_CELLS   ? &jg_method_distance_table
           : board_cells(start) <= TABLE_CELLS ? &jg_method_tiered_proof
                                               : &jg_method_idastar;
}

static bool needs_every_path(const settings *options) {
    return options->order[0] || options->count_solutions || options->on_solution;
}

static const method *plan_search(job *task, jg_error *error) {
    static const method *const named[] = {
        [JG_ALGORITHM_BFS] = &jg_method_bfs,         [JG_ALGORITHM_BFS_SET] = &jg_method_bfs_set,
        [JG_ALGORITHM_BIBFS] = &jg_method_bibfs,     [JG_ALGORITHM_ASTAR] = &jg_method_astar,
        [JG_ALGORITHM_IDASTAR] = &jg_method_idastar,
    };
    settings *options = &task->options;
    int cells = board_cells(task->start);
    bool multi = options->metric == JG_METRIC_MULTI;
    task->result.proof_required =
        options->optimal || needs_every_path(options) || options->algorithm != JG_ALGORITHM_AUTO;
    task->aims_at_proof = task->result.proof_required ||
                          cells <= (multi ? ALWAYS_PROVEN_MULTI_CELLS : ALWAYS_PROVEN_CELLS);
    task->must_answer = false;
    if (options->time_limit == 0)
        options->time_limit = task->aims_at_proof ? INFINITY : 1;
    if (options->algorithm == JG_ALGORITHM_AUTO) {
        options->heuristic = JG_HEURISTIC_LINEAR_CONFLICT;
        task->must_answer = cells > SMALL_CELLS || isfinite(options->time_limit);
        return task->must_answer ? &jg_method_anytime : jg_proof_method(task);
    }
    if (multi) {
        jg_fail(error, JG_ERROR_INPUT, "only the algorithm auto knows the multi-tile metric");
        return NULL;
    }
    if (options->heuristic != JG_HEURISTIC_TABLES || options->algorithm < JG_ALGORITHM_ASTAR)
        return named[options->algorithm];
    if (cells <= TABLE_CELLS)
        return options->algorithm == JG_ALGORITHM_ASTAR ? &jg_method_astar
                                                        : &jg_method_tiered_proof;
    jg_fail(error, JG_ERROR_INPUT, "the tables heuristic covers up to %d cells, and this is %dx%d",
            TABLE_CELLS, task->start->rows, task->start->cols);
    return NULL;
}

const method *jg_plan(job *task, jg_error *error) {
    task->inner = plan_search(task, error);
    if (!task->inner || !(needs_every_path(&task->options) || task->options.next_moves))
        return task->inner;
    task->options.length_only = false;
    return &jg_method_all_solutions;
}

bool jg_worth_sharing(const settings *options, const jg_board *start) {
    return options->algorithm == JG_ALGORITHM_AUTO && options->metric == JG_METRIC_SINGLE &&
           !needs_every_path(options) && !options->next_moves && board_cells(start) > SMALL_CELLS &&
           board_cells(start) <= ALWAYS_PROVEN_CELLS;
}
