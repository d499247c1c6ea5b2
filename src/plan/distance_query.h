/* A side question that a job asks of the exact search: how far is another board from the goal? */
#ifndef JG_PLAN_DISTANCE_QUERY_H
#define JG_PLAN_DISTANCE_QUERY_H

#include "search/subsearch.h"

/* Call it with the same board until it is DONE. If the distance is at most `upper_bound`,
 * `*distance` is then exact, and the sub-search's answer has a shortest path; if not, it is above
 * `upper_bound`. The board must be able to reach the goal. */
outcome jg_query_distance(subsearch *query, job *task, const jg_board *board, int upper_bound,
                          int *distance);

#endif
