/* Every heuristic behind one interface, the caller's included; and the lower bounds that follow
 * from one. */
#ifndef JG_TEXTBOOK_HEURISTIC_H
#define JG_TEXTBOOK_HEURISTIC_H

#include "board/heuristics.h"
#include "board/symmetry.h"
#include "engines/textbook/move_order.h"
#include "pdb/lookup/node.h"
#include "search/answer.h"

/* Starts out zeroed. */
typedef struct {
    estimator classic;
    const pdb_heuristic *tables; /* with that heuristic, once they are there */
    frame view;
    buffer board; /* "the board in hand", which the search sets; at first the start */
} search_heuristic;

/* Notes the heuristic's value for the start, unless that needs tables. */
outcome jg_estimate_start(job *task);

outcome jg_heuristic_begin(search_heuristic *self, job *task);
void jg_heuristic_free(search_heuristic *self, budget *memory);

/* Gets the tables, if they are wanted, and so may be MORE. `*h` is the start's estimate. */
outcome jg_heuristic_prepare(search_heuristic *self, job *task, double *h);

/* The estimate after each of the moves, by direction, given that of the board in hand. */
outcome jg_estimate_successors(const search_heuristic *self, int blank, double h,
                               const move_list *onward, double after[DIRECTIONS], job *task);

/* With tables, a search can keep each board's node, which is far quicker than the function above.
 * The first gives that of the board in hand, and the second those of its successors, by direction.
 */
outcome jg_table_node(const search_heuristic *self, const job *task, node *found);
void jg_table_successors(const search_heuristic *self, node *parent, node_room children[DIRECTIONS],
                         double after[DIRECTIONS]);

/* Raises the lower bound to what linear conflicts show, for a search that proves little itself. */
outcome jg_bound_by_conflicts(job *task);

/* For a search that orders boards by f = g + W * h, and has none left below `f`. */
void jg_raise_bound_to_f(job *task, double f);

/* Checks a value of the caller's heuristic. A learned one may give a little less than 0. */
static inline outcome accept_estimate(double *h) {
    bool is_estimate = isfinite(*h) && *h <= 1e9;
    *h = *h > 0 ? *h : 0;
    return is_estimate ? DONE : BAD_ESTIMATE;
}

static inline jg_board *board_in_hand(const search_heuristic *self) {
    return self->board.data;
}

/* An estimate as an expansion shows it. */
static inline double shown_estimate(const job *task, double h) {
    return task->stats.estimate == NO_FIGURE ? NO_FIGURE : h;
}

#endif
