#include "search/planner.h"

#include "board/error.h"
#include "search/small.h"

#include <math.h>

const method *jg_exact_method(const jg_board *start) {
    return board_cells(start) <= SMALL_CELLS   ? &jg_method_small
           : board_cells(start) <= TABLE_CELLS ? &jg_method_ladder
                                               : &jg_method_idastar;
}

const method *jg_plan(job *task, jg_error *error) {
    static const method *const named[] = {
        [JG_ALGORITHM_BFS] = &jg_method_bfs,         [JG_ALGORITHM_BFS_SET] = &jg_method_bfs_set,
        [JG_ALGORITHM_BIBFS] = &jg_method_bibfs,     [JG_ALGORITHM_ASTAR] = &jg_method_astar,
        [JG_ALGORITHM_IDASTAR] = &jg_method_idastar,
    };
    settings *options = &task->options;
    int cells = board_cells(task->start);
    task->result.proof_required = options->optimal || options->algorithm != JG_ALGORITHM_AUTO;
    task->aims_at_proof = task->result.proof_required || cells <= ALWAYS_PROVEN_CELLS;
    task->must_answer = false;
    if (options->time_limit == 0)
        options->time_limit = task->aims_at_proof ? INFINITY : 1;
    if (options->algorithm == JG_ALGORITHM_AUTO) {
        options->heuristic = JG_HEURISTIC_LINEAR_CONFLICT;
        task->must_answer = cells > SMALL_CELLS || isfinite(options->time_limit);
        return task->must_answer ? &jg_method_anytime : &jg_method_small;
    }
    if (options->heuristic != JG_HEURISTIC_TABLES || options->algorithm < JG_ALGORITHM_ASTAR)
        return named[options->algorithm];
    if (cells <= TABLE_CELLS)
        return options->algorithm == JG_ALGORITHM_ASTAR ? &jg_method_astar : &jg_method_ladder;
    jg_fail(error, JG_ERROR_INPUT, "the tables heuristic covers up to %d cells, and this is %dx%d",
            TABLE_CELLS, task->start->rows, task->start->cols);
    return NULL;
}

bool jg_worth_sharing(const settings *options, const jg_board *start) {
    return options->algorithm == JG_ALGORITHM_AUTO && board_cells(start) > SMALL_CELLS &&
           board_cells(start) <= ALWAYS_PROVEN_CELLS;
}
