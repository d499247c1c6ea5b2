/* What graph_search.c shares with batch_search.c. */
#ifndef JG_TEXTBOOK_GRAPH_SEARCH_H
#define JG_TEXTBOOK_GRAPH_SEARCH_H

#include "engines/textbook/frontier.h"
#include "engines/textbook/heuristic.h"
#include "search/board_set.h"
#include "search/method.h"

enum {
    G_LINK = 1,     /* the link of a stored_board that holds its moves from the start */
    FLAG_CLOSED = 1 /* its flag, once it has been expanded */
};

typedef struct {
    frontier_kind kind;
    double g_weight, h_weight; /* in f; both 0 if the search has no f */
    bool reopens;              /* a board that is reached by a shorter path */
} strategy;

typedef struct {
    strategy how;
    search_heuristic heuristic;
    move_order order;
    board_set set;
    frontier waiting;
    int64_t open; /* the frontier's boards, not counting entries that a shorter path outdated */
    double last_bounding_f; /* the f that last raised the lower bound */
    buffer steps;           /* for the observer */
} graph_search;

/* Its state is a graph_search. */
extern const method jg_method_graph_search;

static inline open_board scored(const graph_search *self, uint32_t board, int64_t g, double h) {
    return (open_board){board, g, h, self->how.g_weight * (double)g + self->how.h_weight * h};
}

outcome jg_open_start(graph_search *self, job *task);

/* Keeps the set's candidate, or gives a known board its shorter path, and sets `child->board` to
 * its number. That stays 0 if the candidate is of no use. */
outcome jg_admit(graph_search *self, open_board *child, job *task);

/* Some board must be open. */
open_board jg_take_next(graph_search *self);

#endif
