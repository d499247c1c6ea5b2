/* The array of visited boards that bfs and bibfs share. */
#ifndef JG_TEXTBOOK_VISITED_ARRAY_H
#define JG_TEXTBOOK_VISITED_ARRAY_H

#include "search/bfs_layers.h"

#include <stdio.h>

/* The array outgrows memory long before the search would, so a refusal comes with advice. */
static inline outcome new_visited_array(rank_map *map, job *task) {
    const jg_board *start = task->problem.start;
    time_slice *slice = &task->context->slice;
    outcome made = jg_rank_map_new(map, start->rows, start->cols, task);
    if (made == OVER_BUDGET)
        snprintf(slice->note, sizeof slice->note,
                 "this algorithm keeps a byte for each of the %d! arrangements, which is beyond "
                 "the memory limit; bfs-set keeps only those it visits",
                 board_cells(start));
    return made;
}

#endif
