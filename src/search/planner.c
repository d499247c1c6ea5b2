#include "search/planner.h"

#include "search/small.h"

#include <math.h>

enum {
    ALWAYS_PROVEN_CELLS = 16
};

const method *jg_plan(job *task) {
    static const method *const named[] = {
        [JG_ALGORITHM_BFS] = &jg_method_bfs,         [JG_ALGORITHM_BFS_SET] = &jg_method_bfs_set,
        [JG_ALGORITHM_BIBFS] = &jg_method_bibfs,     [JG_ALGORITHM_ASTAR] = &jg_method_astar,
        [JG_ALGORITHM_IDASTAR] = &jg_method_idastar,
    };
    settings *options = &task->options;
    int cells = board_cells(task->start);
    task->result.proof_required = options->optimal || options->algorithm != JG_ALGORITHM_AUTO;
    if (options->time_limit == 0)
        options->time_limit =
            task->result.proof_required || cells <= ALWAYS_PROVEN_CELLS ? INFINITY : 1;
    if (options->algorithm != JG_ALGORITHM_AUTO)
        return named[options->algorithm];
    options->heuristic = JG_HEURISTIC_LINEAR_CONFLICT;
    return cells <= SMALL_CELLS ? &jg_method_small : &jg_method_idastar;
}
