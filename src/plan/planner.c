#include "plan/planner.h"

#include "base/error.h"
#include "board/custom/solvability.h"
#include "engines/small/small_idastar.h"
#include "engines/textbook/heuristic.h"
#include "plan/algorithms.h"
#include "plan/methods.h"
#include "plan/proof_method.h"

static const double DEFAULT_SECONDS = 1; /* where no proof is expected */

/* A hint can make do without a proof, and these cannot. */
static bool needs_every_path(const settings *options) {
    return options->order[0] || options->count_solutions || options->on_solution;
}

bool jg_asks_about_all_solutions(const settings *options) {
    return needs_every_path(options) || options->next_moves;
}

const char *jg_obstacle_to_proof(const settings *options) {
    const algorithm_row *algorithm = jg_algorithm_row((int)options->algorithm);
    if (!heeds(algorithm, JG_OPTION_OPTIMAL))
        return algorithm->about.name;
    if (heeds(algorithm, JG_OPTION_HEURISTIC) && options->callers_heuristic)
        return _("a search with the caller's heuristic");
    if (heeds(algorithm, JG_OPTION_WEIGHT) && options->weight > 1)
        return _("a search with a weight above 1");
    return NULL;
}

static search_limits limits_given(const settings *options, bool proof_is_quick) {
    bool only_shortest = options->algorithm != JG_ALGORITHM_AUTO && !jg_obstacle_to_proof(options);
    search_limits limits = {.seconds = options->time_limit,
                            .nodes = options->node_limit > 0 ? options->node_limit : INFINITY,
                            .upper_bound = NO_UPPER_BOUND};
    limits.proof_required = options->optimal || needs_every_path(options) || only_shortest;
    limits.proof_expected = limits.proof_required || proof_is_quick;
    if (limits.seconds == 0)
        limits.seconds = options->node_limit > 0        ? INFINITY
                         : options->default_seconds > 0 ? options->default_seconds
                         : limits.proof_expected        ? INFINITY
                                                        : DEFAULT_SECONDS;
    return limits;
}

search_limits jg_limits_for(const settings *options, int cells) {
    bool multi = options->metric == JG_METRIC_MULTI;
    search_limits limits =
        limits_given(options, cells <= (multi ? ALWAYS_PROVEN_MULTI_CELLS : ALWAYS_PROVEN_CELLS));
    /* On the smallest boards, with no limit, a proof comes as soon as any solution would. */
    limits.needs_solution =
        options->algorithm == JG_ALGORITHM_AUTO &&
        (cells > SMALL_CELLS || isfinite(limits.seconds) || isfinite(limits.nodes));
    return limits;
}

jg_code jg_check_has_tables(const jg_board *goal, jg_metric metric, jg_error *error) {
    if (jg_plan_tier(jg_frame_of(goal).puzzle, metric, 0, &(tier_plan){0}))
        return JG_OK;
    return jg_fail(
        error, JG_ERROR_INPUT,
        "tables cover boards of up to %d cells, or 12 to %d cells in the multi-tile metric, "
        "and this is %dx%d",
        TABLE_CELLS, LABELLED_CELLS, goal->rows, goal->cols);
}

jg_code jg_check_table_options(const job *task, jg_error *error) {
    const jg_board *goal = task->problem.goal;
    if (task->options.heuristic == JG_HEURISTIC_TABLES && board_cells(goal) > TABLE_CELLS)
        return jg_fail(error, JG_ERROR_INPUT,
                       "the tables heuristic covers up to %d cells, and this is %dx%d", TABLE_CELLS,
                       goal->rows, goal->cols);
    return task->options.tables ? jg_check_has_tables(goal, task->options.metric, error) : JG_OK;
}

static jg_code check_options(const job *task, const algorithm_row *algorithm, jg_error *error) {
    if (job_is_multi(task) && !heeds(algorithm, JG_OPTION_METRIC))
        return jg_fail(error, JG_ERROR_INPUT,
                       "the algorithm %s does not know the multi-tile metric; auto does",
                       algorithm->about.name);
    if (jg_check_table_options(task, error))
        return JG_ERROR_INPUT;
    const char *obstacle = task->limits.proof_required || task->options.next_moves
                               ? jg_obstacle_to_proof(&task->options)
                               : NULL;
    if (obstacle)
        return jg_fail(error, JG_ERROR_INPUT,
                       "%s cannot prove an answer shortest, and the options need a proof",
                       obstacle);
    return JG_OK;
}

/* Gives the options that the algorithm does not heed, or that leave it the choice, their values. */
static void settle_options(settings *options, const algorithm_row *algorithm) {
    if (!heeds(algorithm, JG_OPTION_HEURISTIC)) {
        options->callers_heuristic = NULL;
        options->heuristic = algorithm->how ? JG_HEURISTIC_NONE : JG_HEURISTIC_LINEAR_CONFLICT;
    } else if (options->callers_heuristic) {
        options->heuristic = JG_HEURISTIC_NONE;
    }
    if (algorithm->how && options->heuristic != JG_HEURISTIC_TABLES)
        options->tables = JG_SET_AUTO;
    if (!heeds(algorithm, JG_OPTION_WEIGHT))
        options->weight = 1;
    if (!heeds(algorithm, JG_OPTION_GOAL_TEST) || options->goal_test == JG_GOAL_TEST_AUTO)
        options->goal_test = algorithm->tests_early ? JG_GOAL_TEST_EARLY : JG_GOAL_TEST_LATE;
}

static const method *plan_custom(job *task, jg_error *error) {
    const settings *options = &task->options;
    bool several = has_several_blanks(task->problem.start);
    const char *obstacle =
        options->algorithm != JG_ALGORITHM_AUTO ? _("only the algorithm auto knows partial goals, "
                                                    "equal tiles, walls and several blanks")
        : options->tables
            ? _("a custom board, or a partial or labelled goal, has no named sets of tables")
        : several && options->metric == JG_METRIC_MULTI
            ? _("the multi-tile metric needs a board with one blank")
        : several && needs_every_path(options)
            ? _("listing, counting or ordering solutions needs a board with one blank")
            : NULL;
    if (obstacle) {
        jg_fail(error, JG_ERROR_INPUT, "%s", obstacle);
        return NULL;
    }
    task->limits = limits_given(options, jg_custom_proof_is_quick(task));
    return !jg_asks_about_all_solutions(options) ? &jg_method_custom_plan
           : several                             ? &jg_method_first_moves
                                                 : &jg_method_all_solutions;
}

const method *jg_plan(job *task, jg_error *error) {
    if (task->problem.goal->is_custom)
        return plan_custom(task, error);
    settings *options = &task->options;
    const algorithm_row *algorithm = jg_algorithm_row((int)options->algorithm);
    task->limits = jg_limits_for(options, board_cells(task->problem.start));
    settle_options(options, algorithm);
    if (check_options(task, algorithm, error))
        return NULL;
    if (!jg_asks_about_all_solutions(options))
        return jg_algorithm_method(task);
    options->length_only &= !needs_every_path(options);
    return &jg_method_all_solutions;
}

/* The figures of a textbook search that has not begun. */
static outcome assess_for_textbook(job *task) {
    const settings *options = &task->options;
    /* The prover counts only the nodes that it generates. */
    task->stats.counted = jg_algorithm_method(task) != &jg_method_tiered_proof;
    if (heeds(jg_algorithm_row((int)options->algorithm), JG_OPTION_HEURISTIC))
        TRY(jg_estimate_start(task));
    if (task->answer.unsolvable)
        return DONE;
    job_note_frontier(task, 1);
    job_note_depth(task, 0);
    return jg_obstacle_to_proof(options) ? jg_bound_by_conflicts(task) : DONE;
}

outcome jg_assess_problem(job *task) {
    const search_problem *problem = &task->problem;
    if (problem->goal->is_custom)
        TRY(jg_rule_out(problem->start, problem->goal, &task->answer.unsolvable));
    else
        task->answer.unsolvable = !jg_solvable(problem->start, problem->goal);
    if (!task->answer.unsolvable)
        TRY(jg_job_compare_boards(task));
    if (task->options.algorithm != JG_ALGORITHM_AUTO)
        return assess_for_textbook(task);
    /* A limit may come before the named tables do. */
    bool needs_bound = task->options.tables && !job_is_multi(task) && !task->answer.unsolvable;
    return needs_bound ? jg_bound_by_conflicts(task) : DONE;
}

bool jg_suits_thread_per_board(const settings *options, const jg_board *start) {
    return options->algorithm == JG_ALGORITHM_AUTO && options->metric == JG_METRIC_SINGLE &&
           !start->is_custom && !loosens_goal(options) && !options->on_solution &&
           !options->known.text && board_cells(start) <= ALWAYS_PROVEN_CELLS;
}
