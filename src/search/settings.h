/* The values of a solver's options. api/options.c has the table that names and sets them. */
#ifndef JG_SEARCH_SETTINGS_H
#define JG_SEARCH_SETTINGS_H

#include "board/board.h"

#define USUAL_ORDER "udlr"

typedef struct {
    jg_algorithm algorithm;
    jg_heuristic heuristic;
    jg_metric metric;
    jg_table_set tables;
    double time_limit, node_limit, memory_limit;
    double default_seconds; /* if not 0, the time limit of any board that is given no limit */
    int threads, host_shares;
    bool optimal, length_only, no_cache, count_solutions, next_moves, replay_only;
    char order[DIRECTIONS + 1]; /* empty if any shortest solution will do */
    char *cache_folder;         /* owned by the solver that it was set on; NULL for the default */
    char *only;                 /* likewise owned; NULL if the whole goal matters */
    jg_label label;
    jg_moves known; /* its text is likewise owned; NULL if there is none */
    jg_solution_fn on_solution;
    void *solution_user;

    /* For the textbook searches. */
    double weight;
    jg_goal_test goal_test;
    char expand_order[DIRECTIONS + 1];
    int trace_limit, batch_size;
    jg_expansion_fn on_expansion;
    jg_heuristic_fn callers_heuristic;
    jg_batch_heuristic_fn batch_heuristic; /* if set, `callers_heuristic` calls it for one board */
    void *expansion_user, *heuristic_user, *batch_user;
} settings;

static inline bool loosens_goal(const settings *options) {
    return options->only || options->label != JG_LABEL_NONE;
}

#endif
