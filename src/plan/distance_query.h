/* A side question that a job asks of the exact search: how far is this other board from the goal?
 */
#ifndef JG_PLAN_DISTANCE_QUERY_H
#define JG_PLAN_DISTANCE_QUERY_H

#include "search/job.h"

/* Starts out zeroed, and may be used again. */
typedef struct {
    job asked;
    search running;
} distance_query;

enum {
    ANY_DISTANCE = INT32_MAX - 1
};

/* Call it with the same board until it is DONE. `*distance` is then exact, with a path in
 * `asked.result`, or above `at_most` if the true one is. The board must be solvable. */
outcome jg_query_distance(distance_query *self, job *task, const jg_board *board, int at_most,
                          int *distance);

/* Gives up the question in hand, if any. */
void jg_query_drop(distance_query *self);
void jg_query_free(distance_query *self);

#endif
