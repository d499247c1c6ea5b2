/* What tells a textbook search where to look: any of the heuristics behind one interface, and the
 * order of the moves. */
#ifndef JG_TEXTBOOK_GUIDANCE_H
#define JG_TEXTBOOK_GUIDANCE_H

#include "board/heuristics.h"
#include "board/symmetry.h"
#include "pdb/node.h"
#include "search/answer.h"

/* Starts out zeroed. */
typedef struct {
    estimator classic;
    const pdb_heuristic *tables; /* with that heuristic, once they are there */
    frame view;
    buffer board; /* "the board in hand", which the search sets; at first the start */
    int order[DIRECTIONS];
} guidance;

/* Notes the heuristic's value for the start, unless that needs tables. */
outcome jg_estimate_start(job *task);

/* Raises the lower bound to what linear conflicts show, for a search that proves little itself. */
outcome jg_bound_by_conflicts(job *task);

outcome jg_guidance_begin(guidance *self, job *task);
void jg_guidance_free(guidance *self, budget *memory);

/* Gets the tables, if they are wanted, and so may be MORE. `*h` is the start's estimate. */
outcome jg_guidance_prepare(guidance *self, job *task, double *h);

/* The estimate after each of the `moves` (a bit each), given that of the board in hand. */
outcome jg_estimate_successors(const guidance *self, int blank, double h, unsigned moves,
                               double after[DIRECTIONS], job *task);

/* For a search that orders boards by f = g + W * h, and has none left below `f`. */
void jg_raise_bound_to_f(job *task, double f);

static inline jg_board *board_in_hand(const guidance *self) {
    return self->board.data;
}

static inline int boards_per_clock_check(const job *task) {
    return 4096 / board_cells(task->problem.start) + 1;
}

/* An estimate as an expansion shows it. */
static inline double shown_estimate(const job *task, double h) {
    return task->stats.estimate == NO_FIGURE ? NO_FIGURE : h;
}

/* The moves from `blank`, a bit each, without the one that undoes `last` (DIRECTIONS if none). */
static inline unsigned onward_moves(const jg_board *board, int blank, int last) {
    int col = blank % board->cols;
    unsigned moves = (unsigned)(blank >= board->cols) << UP |
                     (unsigned)(blank + board->cols < board_cells(board)) << DOWN |
                     (unsigned)(col > 0) << LEFT | (unsigned)(col + 1 < board->cols) << RIGHT;
    return moves & ~(1U << opposite(last));
}

#endif
