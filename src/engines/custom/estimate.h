/* An admissible heuristic for a custom puzzle: the larger of what its tables say, and what the
 * tokens' distances from home do. */
#ifndef JG_CUSTOM_ESTIMATE_H
#define JG_CUSTOM_ESTIMATE_H

#include "engines/custom/table_store.h"

enum {
    DEAD_END = -1 /* a table shows that the goal cannot be reached */
};

/* `tables` may be NULL. */
typedef int (*custom_heuristic_fn)(const custom_puzzle *game, const table_tier *tables,
                                   const position *at);

/* The fastest on this processor. */
custom_heuristic_fn jg_custom_heuristic(void);

#endif
