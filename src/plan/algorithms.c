/* The table of algorithms. The options, the help, the manual, the man page and the JavaScript types
 * are all derived from it. */
#include "plan/algorithms.h"

#include "base/translation.h"
#include "engines/textbook/observer.h"
#include "plan/methods.h"
#include "plan/proof_method.h"
#include "search/bfs_layers.h"
#include "search/pdb_store.h"

#include <string.h>

/* Sets of options. */
enum {
    PROOFS = 1 << JG_OPTION_OPTIMAL | 1 << JG_OPTION_ORDER | 1 << JG_OPTION_COUNT_SOLUTIONS,
    TEXTBOOK = 1 << JG_OPTION_EXPAND_ORDER | 1 << JG_OPTION_TRACE_LIMIT,
    ONE_WAY = TEXTBOOK | 1 << JG_OPTION_GOAL_TEST,
    INFORMED = ONE_WAY | 1 << JG_OPTION_HEURISTIC | 1 << JG_OPTION_TABLES,
    WEIGHTED = INFORMED | 1 << JG_OPTION_WEIGHT,
    BATCHED = 1 << JG_OPTION_BATCH_SIZE
};

/* clang-format off */
static const algorithm_row algorithms[] = {
    [JG_ALGORITHM_AUTO] = {
        {"auto", N_("the fastest method for the board")},
        .options = PROOFS | 1 << JG_OPTION_METRIC | 1 << JG_OPTION_TABLES},
    [JG_ALGORITHM_BFS] = {
        {"bfs", N_("breadth-first search, with an array indexed by Cantor rank where that fits")},
        &jg_method_graph_search, PROOFS | ONE_WAY, .tests_early = true},
    [JG_ALGORITHM_BFS_SET] = {
        {"bfs-set", N_("the same search, with an AVL tree of visited boards")},
        &jg_method_graph_search, PROOFS | ONE_WAY, .tests_early = true},
    [JG_ALGORITHM_BIBFS] = {
        {"bibfs", N_("bfs from both ends, until they meet")},
        &jg_method_bidirectional, .options = PROOFS | TEXTBOOK},
    [JG_ALGORITHM_ASTAR] = {
        {"astar", N_("A*: the board with the least f = g + h first")},
        &jg_method_graph_search, .options = PROOFS | WEIGHTED | BATCHED},
    [JG_ALGORITHM_IDASTAR] = {
        {"idastar", N_("iterative-deepening A*, which holds only the current path")},
        &jg_method_deepening, .options = PROOFS | WEIGHTED},
    [JG_ALGORITHM_DFS] = {
        {"dfs", N_("depth-first graph search; its answers can be very long")},
        &jg_method_graph_search, .options = ONE_WAY},
    [JG_ALGORITHM_IDDFS] = {
        {"iddfs", N_("depth-first search to each depth in turn, which holds only the current path")},
        &jg_method_deepening, .options = PROOFS | ONE_WAY},
    [JG_ALGORITHM_UCS] = {
        {"ucs", N_("uniform-cost search: the board with the least g first")},
        &jg_method_graph_search, .options = PROOFS | ONE_WAY},
    [JG_ALGORITHM_GREEDY] = {
        {"greedy", N_("greedy best-first search: the board with the least h first; seldom shortest")},
        &jg_method_graph_search, .options = INFORMED | BATCHED},
};
/* clang-format on */

const algorithm_row *jg_algorithm_row(int algorithm) {
    return (size_t)algorithm < sizeof algorithms / sizeof *algorithms ? &algorithms[algorithm]
                                                                      : NULL;
}

/* ---- A textbook search on tables: it begins again whenever stronger ones are due ---- */

static void end_textbook_search(void *running, job *task) {
    jg_search_end(running, task);
}

/* One that is observed keeps its tables, so that its expansions make one tree. */
static outcome step_on_tables(void *state, job *task) {
    search *running = state;
    pdb_store *store;
    TRY(jg_pdb_store_find(task->problem.goal, task, &store));
    job_pay_into(task, &store->account);
    if (!running->state || !(task->options.on_expansion || task->options.trace_limit)) {
        outcome updated = jg_pdb_store_update(store, true, task);
        if (store->account.fetching != NO_TIER && updated == MORE)
            jg_search_end(running, task);
        TRY(updated);
        jg_pdb_store_note_use(store, task);
    }
    return jg_search_step(running, algorithms[task->options.algorithm].how, task);
}

static const method on_tables = {sizeof(search), NULL, step_on_tables, end_textbook_search};

/* ---- Choosing the method ---- */

/* A faster engine than the row's, or NULL. Those are only for a search that nobody observes and
 * that keeps the usual order and goal test. */
static const method *tuned_engine(const algorithm_row *row, const job *task) {
    const settings *options = &task->options;
    int cells = board_cells(task->problem.start);
    if (is_observed(task) || strcmp(options->expand_order, USUAL_ORDER) != 0 ||
        (options->goal_test == JG_GOAL_TEST_EARLY) != row->tests_early)
        return NULL;
    switch (options->algorithm) {
    case JG_ALGORITHM_BFS:
        return jg_rank_map_fits(cells, task->memory) ? &jg_method_bfs_array : NULL;
    case JG_ALGORITHM_BFS_SET:
        return &jg_method_bfs_tree;
    case JG_ALGORITHM_BIBFS:
        return jg_rank_map_fits(cells, task->memory) ? &jg_method_bibfs_array : NULL;
    case JG_ALGORITHM_IDASTAR: /* with the caller's heuristic, the planner has set that to NONE */
        if (options->weight > 1 || options->heuristic == JG_HEURISTIC_NONE ||
            options->heuristic == JG_HEURISTIC_EUCLIDEAN)
            return NULL;
        return options->heuristic == JG_HEURISTIC_TABLES ? &jg_method_tiered_proof
                                                         : &jg_method_idastar;
    default:
        return NULL;
    }
}

const method *jg_algorithm_method(const job *task) {
    const algorithm_row *row = &algorithms[task->options.algorithm];
    if (task->problem.goal->is_custom)
        return &jg_method_custom_plan;
    if (!row->how)
        return task->limits.needs_solution ? &jg_method_anytime : jg_proof_method(task);
    if (task->options.batch_heuristic && heeds(row, JG_OPTION_BATCH_SIZE) && !is_observed(task))
        return &jg_method_batch_search;
    const method *tuned = tuned_engine(row, task);
    return tuned ? tuned : task->options.heuristic == JG_HEURISTIC_TABLES ? &on_tables : row->how;
}

outcome jg_prove_length(search *proof, job *task) {
    const method *how = proof->how ? proof->how : jg_algorithm_method(task);
    outcome proven = job_is_settled(task) ? DONE : jg_search_step(proof, how, task);
    if (!is_fatal(proven) && task->options.next_moves && task->answer.moves.size > 1) {
        const char *moves = task->answer.moves.data;
        TRY(jg_job_set_next(task, moves, move_steps(moves, task->options.metric)));
    }
    if (proven == DONE)
        jg_search_end(proof, task);
    return proven;
}
