#ifndef JG_SEARCH_SOLVER_H
#define JG_SEARCH_SOLVER_H

#include "search/job.h"

struct jg_solver {
    settings options;
    resources shared;
    jg_progress_fn report;
    void *user;
    atomic_bool cancelled;

    jg_board *start, *goal;
    int board_capacity; /* cells that those two have room for */
    job task;
    const method *how; /* NULL unless a board is in hand */
    search running;
};

#endif
