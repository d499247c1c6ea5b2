#include "plan/proof_method.h"

#include "board/custom/classes.h"
#include "engines/custom/astar.h"
#include "engines/multi/perimeter_search.h"
#include "engines/small/small_idastar.h"
#include "pdb/custom/abstraction.h"
#include "pdb/labelled/labellings.h"
#include "plan/custom/every_completion.h"
#include "plan/methods.h"

/* The most positions for a quick proof. Several blanks make solutions short, and so allow more. */
static const double MOST_WITH_TABLES = 0x1p30, MOST_WITH_SEVERAL_BLANKS = 4e9,
                    MOST_WITHOUT_TABLES = 0x1p22;

static double count_positions(const jg_board *start) {
    uint16_t counts[JG_MAX_CUSTOM_CELLS + 1];
    int places = 0;
    double positions = 1;
    memset(counts, 0, (size_t)(board_cells(start) + 1) * sizeof *counts);
    for (int cell = 0; cell < board_cells(start); cell++)
        if (start->tiles[cell] != JG_CELL_WALL)
            positions *= (double)++places / ++counts[start->tiles[cell]];
    return positions;
}

bool jg_custom_proof_is_quick(const job *task) {
    const jg_board *start = task->problem.start;
    int places = board_cells(start) - count_cells_with(start, JG_CELL_WALL);
    double positions = count_positions(start);
    if (has_several_blanks(start) && places <= TABLE_PLACES)
        return positions <= MOST_WITH_SEVERAL_BLANKS;
    return positions <= (places <= TABLE_PLACES ? MOST_WITH_TABLES : MOST_WITHOUT_TABLES) ||
           places <= (job_is_multi(task) ? ALWAYS_PROVEN_MULTI_CELLS : ALWAYS_PROVEN_CELLS);
}

static bool has_tables(const job *task) {
    int cells = board_cells(task->problem.start);
    return cells > SMALL_CELLS && cells <= (job_is_multi(task) ? LABELLED_CELLS : TABLE_CELLS);
}

static const method *custom_proof_method(const job *task) {
    bool is_multi = job_is_multi(task);
    double completions = has_tables(task) ? jg_count_completions(task->problem) : INFINITY;
    /* A* visits roughly the square root of the positions. */
    if (completions <= (is_multi ? MOST_MULTI_COMPLETIONS : MOST_COMPLETIONS) &&
        completions * completions <= count_positions(task->problem.start))
        return &jg_method_every_completion;
    /* Multi-tile tables beat a search from both ends only if each covers much of the board. Classes
     * are numbered from 1. */
    bool has_strong_tables = board_cells(task->problem.start) <= LABELLED_CELLS &&
                             !count_cells_with(task->problem.start, MOST_MULTI_CLASSES + 1);
    return is_multi && !has_strong_tables && !has_free_cells(task->problem.goal)
               ? &jg_method_custom_meeting
               : &jg_method_custom_astar;
}

const method *jg_proof_method(const job *task) {
    if (task->problem.goal->is_custom)
        return custom_proof_method(task);
    if (task->options.tables || has_tables(task))
        return &jg_method_tiered_proof;
    return job_is_multi(task)                                ? &jg_method_perimeter_search
           : board_cells(task->problem.start) <= SMALL_CELLS ? &jg_method_distance_table
                                                             : &jg_method_idastar;
}

outcome jg_query_distance(subsearch *query, job *task, const jg_board *board, int upper_bound,
                          char useless_step, int *distance) {
    if (!subsearch_is_running(query))
        TRY(jg_subsearch_begin(query, task, (search_problem){board, task->problem.goal},
                               upper_bound));
    query->task.limits.useless_step = useless_step;
    TRY(jg_subsearch_step(query, jg_proof_method(&query->task), task));
    assert(job_is_settled(&query->task));
    *distance = job_length_to_beat(&query->task);
    return DONE;
}
