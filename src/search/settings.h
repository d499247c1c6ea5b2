/* The values of a solver's options. api/options.c has the table that names and sets them. */
#ifndef JG_SEARCH_SETTINGS_H
#define JG_SEARCH_SETTINGS_H

#include "board/board.h"

typedef struct {
    jg_algorithm algorithm;
    jg_heuristic heuristic;
    jg_metric metric;
    double time_limit, memory_limit;
    int threads, host_shares;
    bool optimal, length_only, no_cache, count_solutions, next_moves;
    char order[DIRECTIONS + 1]; /* empty if any shortest solution will do */
    char *cache_folder;         /* owned by the solver that it was set on; NULL for the default */
    jg_solution_fn on_solution;
    void *solution_user;
} settings;

#endif
