/* A* on a custom puzzle's tables. */
#ifndef JG_CUSTOM_ASTAR_H
#define JG_CUSTOM_ASTAR_H

#include "search/method.h"

extern const method jg_method_custom_astar;

/* Finds every position that lies on a shortest solution of a settled job with one blank. */
extern const method jg_method_custom_paths;

/* Once that search is DONE: whether a shortest solution reaches the board after `depth` moves.
 * It may store the board. */
outcome jg_is_on_custom_path(search *paths, const jg_board *board, int depth, bool *is_on,
                             job *task);

#endif
