/* What tells a textbook search where to look: any of the heuristics behind one interface, and the
 * order of the moves. */
#ifndef JG_TEXTBOOK_GUIDANCE_H
#define JG_TEXTBOOK_GUIDANCE_H

#include "board/heuristics.h"
#include "board/symmetry.h"
#include "pdb/node.h"
#include "search/answer.h"

typedef struct {
    uint8_t count, moves[DIRECTIONS];
} move_list;

/* Starts out zeroed. */
typedef struct {
    estimator classic;
    const pdb_heuristic *tables; /* with that heuristic, once they are there */
    frame view;
    buffer board; /* "the board in hand", which the search sets; at first the start */
    move_list in_order[1 << DIRECTIONS]; /* by a set of moves, a bit each */
} guidance;

/* Notes the heuristic's value for the start, unless that needs tables. */
outcome jg_estimate_start(job *task);

/* Raises the lower bound to what linear conflicts show, for a search that proves little itself. */
outcome jg_bound_by_conflicts(job *task);

outcome jg_guidance_begin(guidance *self, job *task);
void jg_guidance_free(guidance *self, budget *memory);

/* Gets the tables, if they are wanted, and so may be MORE. `*h` is the start's estimate. */
outcome jg_guidance_prepare(guidance *self, job *task, double *h);

/* The estimate after each of the moves, by direction, given that of the board in hand. */
outcome jg_estimate_successors(const guidance *self, int blank, double h, const move_list *onward,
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

/* The moves from `blank` in the order to explore them, without the one that undoes `last`. That is
 * DIRECTIONS if there was none. */
static inline move_list onward_moves(const guidance *self, int blank, int last) {
    const estimator *shape = &self->classic;
    place at = shape->places[blank];
    unsigned moves =
        (unsigned)(at.at[0] > 0) << UP | (unsigned)(at.at[0] + 1 < shape->sides[0]) << DOWN |
        (unsigned)(at.at[1] > 0) << LEFT | (unsigned)(at.at[1] + 1 < shape->sides[1]) << RIGHT;
    return self->in_order[moves & ~(1U << opposite(last))];
}

#endif
