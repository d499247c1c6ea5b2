#include "plan/proof_method.h"

#include "board/custom/classes.h"
#include "engines/multi/perimeter_search.h"
#include "engines/small/small_idastar.h"
#include "pdb/custom/abstraction.h"
#include "pdb/labelled/labellings.h"
#include "plan/methods.h"

/* The most positions for a quick proof. Several blanks make solutions short, and so allow more. */
static const double MOST_WITH_TABLES = 0x1p30, MOST_WITH_SEVERAL_BLANKS = 4e9,
                    MOST_WITHOUT_TABLES = 0x1p22;

bool jg_custom_proof_is_quick(const job *task) {
    const jg_board *start = task->problem.start;
    uint16_t counts[JG_MAX_CUSTOM_CELLS + 1] = {0};
    int places = 0;
    double positions = 1;
    for (int cell = 0; cell < board_cells(start); cell++)
        if (start->tiles[cell] != JG_CELL_WALL)
            positions *= (double)++places / ++counts[start->tiles[cell]];
    if (counts[0] > 1 && places <= TABLE_PLACES)
        return positions <= MOST_WITH_SEVERAL_BLANKS;
    return positions <= (places <= TABLE_PLACES ? MOST_WITH_TABLES : MOST_WITHOUT_TABLES) ||
           places <= (job_is_multi(task) ? ALWAYS_PROVEN_MULTI_CELLS : ALWAYS_PROVEN_CELLS);
}

const method *jg_proof_method(const job *task) {
    int cells = board_cells(task->problem.start);
    /* Additive tables do not hold in the multi-tile metric, and the others are weaker than a search
     * from both ends. */
    if (task->problem.goal->is_custom)
        return job_is_multi(task) && !has_free_cells(task->problem.goal) ? &jg_method_custom_meeting
                                                                         : &jg_method_custom_astar;
    if (task->options.tables)
        return &jg_method_tiered_proof;
    if (job_is_multi(task))
        return cells > SMALL_CELLS && cells <= LABELLED_CELLS ? &jg_method_tiered_proof
                                                              : &jg_method_perimeter_search;
    return cells <= SMALL_CELLS   ? &jg_method_distance_table
           : cells <= TABLE_CELLS ? &jg_method_tiered_proof
                                  : &jg_method_idastar;
}

outcome jg_query_distance(subsearch *query, job *task, const jg_board *board, int upper_bound,
                          int *distance) {
    if (!subsearch_is_running(query))
        TRY(jg_subsearch_begin(query, task, (search_problem){board, task->problem.goal},
                               upper_bound));
    TRY(jg_subsearch_step(query, jg_proof_method(&query->task), task));
    assert(job_is_settled(&query->task));
    *distance = job_length_to_beat(&query->task);
    return DONE;
}
