#include "plan/proof_method.h"

#include "board/custom/classes.h"
#include "engines/custom/exact.h"
#include "engines/multi/perimeter_search.h"
#include "engines/plain/idastar.h"
#include "engines/small/distance_table.h"
#include "pdb/labelled/labellings.h"
#include "plan/tiered_proof.h"

const method *jg_proof_method(const job *task) {
    int cells = board_cells(task->problem.start);
    /* Additive tables do not hold in the multi-tile metric, and the others are weaker than a search
     * from both ends. */
    if (task->problem.goal->is_custom)
        return task->options.metric == JG_METRIC_MULTI && !has_free_cells(task->problem.goal)
                   ? &jg_method_custom_meeting
                   : &jg_method_custom_astar;
    if (task->options.tables)
        return &jg_method_tiered_proof;
    if (task->options.metric == JG_METRIC_MULTI)
        return cells > SMALL_CELLS && cells <= LABELLED_CELLS ? &jg_method_tiered_proof
                                                              : &jg_method_perimeter_search;
    return cells <= SMALL_CELLS   ? &jg_method_distance_table
           : cells <= TABLE_CELLS ? &jg_method_tiered_proof
                                  : &jg_method_idastar;
}
