/* The table of algorithms. The options, the help, the manual, the man page and the JavaScript types
 * are all derived from it. */
#include "plan/algorithms.h"

#include "engines/textbook/idastar.h"
#include "plan/anytime.h"
#include "plan/proof_method.h"
#include "plan/tiered_proof.h"

/* An engine that only this table uses needs no header. */
extern const method jg_method_bfs, jg_method_bfs_set, jg_method_bibfs, jg_method_astar;

static const algorithm_row algorithms[] = {
    [JG_ALGORITHM_AUTO] = {{"auto", "the fastest method for the board; any shape"},
                           .options = 1 << JG_OPTION_METRIC},
    [JG_ALGORITHM_BFS] = {{"bfs", "breadth-first search, with an array indexed by Cantor rank; "
                                  "about 12 cells, at a byte per arrangement"},
                          &jg_method_bfs,
                          .only_shortest = true},
    [JG_ALGORITHM_BFS_SET] = {{"bfs-set",
                               "breadth-first search, with an AVL tree of visited boards; "
                               "any shape, while memory lasts"},
                              &jg_method_bfs_set,
                              .only_shortest = true},
    [JG_ALGORITHM_BIBFS] = {{"bibfs", "bfs from both ends, until they meet; the same sizes as bfs"},
                            &jg_method_bibfs,
                            .only_shortest = true},
    [JG_ALGORITHM_ASTAR] = {{"astar", "A*; any shape, while memory lasts"},
                            &jg_method_astar,
                            .on_tables = &jg_method_astar,
                            .options = 1 << JG_OPTION_HEURISTIC,
                            .only_shortest = true},
    [JG_ALGORITHM_IDASTAR] = {{"idastar",
                               "iterative-deepening A*; any shape, holding only the current path"},
                              &jg_method_idastar,
                              .on_tables = &jg_method_tiered_proof,
                              .options = 1 << JG_OPTION_HEURISTIC,
                              .only_shortest = true},
};

const algorithm_row *jg_algorithm_row(int algorithm) {
    return (size_t)algorithm < sizeof algorithms / sizeof *algorithms ? &algorithms[algorithm]
                                                                      : NULL;
}

const method *jg_algorithm_method(const job *task) {
    const algorithm_row *row = &algorithms[task->options.algorithm];
    if (row->on_tables && task->options.heuristic == JG_HEURISTIC_TABLES)
        return row->on_tables;
    if (row->how)
        return row->how;
    return task->limits.needs_solution ? &jg_method_anytime : jg_proof_method(task);
}
