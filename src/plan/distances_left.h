/* Follows somebody's moves from a board whose distance is proven, and proves the distance after
 * each. A move changes that by 1 at most, so it takes one bounded search; or none, while the moves
 * keep to a shortest path that is known. */
#ifndef JG_PLAN_DISTANCES_LEFT_H
#define JG_PLAN_DISTANCES_LEFT_H

#include "search/subsearch.h"

/* Starts out zeroed. */
typedef struct {
    const char *moves; /* those still to follow */
    const char *guide; /* a shortest path from the board before them, or NULL */
    int followed, distance;
    int moves_to_goal; /* of all the moves, if they solve the board; else -1 */
    buffer board;
    subsearch query;
} distance_walk;

/* The job's answer must be proven. */
outcome jg_distance_walk_begin(distance_walk *self, const char *moves, int moves_to_goal,
                               job *task);

/* Follows one more move, which there must be. */
outcome jg_distance_walk_on(distance_walk *self, job *task);

void jg_distance_walk_end(distance_walk *self, budget *memory);

#endif
