/* The exact searches for a custom puzzle. Each proves that there is no solution, too, if it runs
 * out of positions. */
#ifndef JG_CUSTOM_EXACT_H
#define JG_CUSTOM_EXACT_H

#include "search/method.h"

extern const method jg_method_custom_astar;

/* Bidirectional breadth-first search, for a goal with no free cells. */
extern const method jg_method_custom_meeting;

/* For a search that has left out only the paths that are too long to be of use. */
static inline void job_note_exhausted(job *task) {
    if (job_length_to_beat(task) > NO_UPPER_BOUND)
        task->answer.unsolvable = true;
    else
        job_raise_bound(task, job_length_to_beat(task));
}

#endif
