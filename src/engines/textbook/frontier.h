/* The frontier, or open list, of graph_search.c: the boards that are waiting to be expanded. The
 * order in which it gives them back is all that sets one search apart from another. */
#ifndef JG_TEXTBOOK_FRONTIER_H
#define JG_TEXTBOOK_FRONTIER_H

#include "os/budget.h"

typedef enum {
    QUEUE, /* oldest first. Boards must come numbered 1, 2, 3 ..., so nothing is stored. */
    STACK, /* newest first */
    HEAP,  /* least f first, and of equals the newest */
    /* As HEAP, with a stack for each value of f. That must be a whole number, equal to g + h, and
     * at most 2 above that of the last board taken. */
    BUCKETS
} frontier_kind;

typedef struct {
    uint32_t board; /* its number in the board_set */
    int64_t g;      /* from a HEAP or BUCKETS, as it was when the board was put in */
    double h, f;    /* likewise */
} open_board;

enum {
    BUCKET_COUNT = 3
};

/* Starts out zeroed, but for `kind`. */
typedef struct {
    frontier_kind kind;
    uint64_t serial;            /* QUEUE: how many were taken. HEAP: how many were put in. */
    int least_f;                /* BUCKETS */
    buffer lists[BUCKET_COUNT]; /* all but BUCKETS use the first; `size` is in bytes */
} frontier;

/* Of these, and other things being equal, the first will be taken first. */
outcome jg_frontier_put(frontier *self, const open_board *added, int count, budget *memory);

/* It must not be empty. */
open_board jg_frontier_take(frontier *self);

void jg_frontier_free(frontier *self, budget *memory);

#endif
