#include "plan/planner.h"

#include "base/error.h"
#include "engines/small/small_idastar.h"
#include "plan/algorithms.h"
#include "plan/all_solutions.h"
#include "plan/proof_method.h"

#include <math.h>

static const double DEFAULT_SECONDS = 1; /* where no proof is expected */

/* A hint can make do without a proof, and these cannot. */
static bool needs_every_path(const settings *options) {
    return options->order[0] || options->count_solutions || options->on_solution;
}

bool jg_asks_about_all_solutions(const settings *options) {
    return needs_every_path(options) || options->next_moves;
}

search_limits jg_limits_for(const settings *options, int cells) {
    const algorithm_row *algorithm = jg_algorithm_row((int)options->algorithm);
    bool multi = options->metric == JG_METRIC_MULTI;
    search_limits limits = {.seconds = options->time_limit, .upper_bound = NO_UPPER_BOUND};
    limits.proof_required =
        options->optimal || needs_every_path(options) || algorithm->only_shortest;
    limits.proof_expected =
        limits.proof_required || cells <= (multi ? ALWAYS_PROVEN_MULTI_CELLS : ALWAYS_PROVEN_CELLS);
    if (limits.seconds == 0)
        limits.seconds = limits.proof_expected ? INFINITY : DEFAULT_SECONDS;
    /* On the smallest boards, with no time limit, a proof comes as soon as any solution would. */
    limits.needs_solution = options->algorithm == JG_ALGORITHM_AUTO &&
                            (cells > SMALL_CELLS || isfinite(limits.seconds));
    return limits;
}

static jg_code check_options(const job *task, const algorithm_row *algorithm, jg_error *error) {
    const jg_board *start = task->problem.start;
    if (task->options.metric == JG_METRIC_MULTI && !(algorithm->options >> JG_OPTION_METRIC & 1))
        return jg_fail(error, JG_ERROR_INPUT,
                       "the algorithm %s does not know the multi-tile metric; auto does",
                       algorithm->about.name);
    if (task->options.heuristic == JG_HEURISTIC_TABLES && board_cells(start) > TABLE_CELLS)
        return jg_fail(error, JG_ERROR_INPUT,
                       "the tables heuristic covers up to %d cells, and this is %dx%d", TABLE_CELLS,
                       start->rows, start->cols);
    return JG_OK;
}

const method *jg_plan(job *task, jg_error *error) {
    settings *options = &task->options;
    const algorithm_row *algorithm = jg_algorithm_row((int)options->algorithm);
    task->limits = jg_limits_for(options, board_cells(task->problem.start));
    if (!(algorithm->options >> JG_OPTION_HEURISTIC & 1))
        options->heuristic = JG_HEURISTIC_LINEAR_CONFLICT;
    if (check_options(task, algorithm, error))
        return NULL;
    if (!jg_asks_about_all_solutions(options))
        return jg_algorithm_method(task);
    options->length_only = false;
    return &jg_method_all_solutions;
}

bool jg_suits_thread_per_board(const settings *options, const jg_board *start) {
    return options->algorithm == JG_ALGORITHM_AUTO && options->metric == JG_METRIC_SINGLE &&
           !jg_asks_about_all_solutions(options) && board_cells(start) > SMALL_CELLS &&
           board_cells(start) <= ALWAYS_PROVEN_CELLS;
}
