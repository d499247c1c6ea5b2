/* A solution in the making: the board as it now stands, the moves so far, and the rectangle that is
 * still "open". Every tile outside that rectangle is home for good, and the blank's home is inside
 * it. */
#ifndef JG_SUBOPTIMAL_PARTIAL_SOLUTION_H
#define JG_SUBOPTIMAL_PARTIAL_SOLUTION_H

#include "board/board.h"
#include "os/budget.h"

#include <stdlib.h>

typedef struct {
    int top, left, rows, cols;
} rectangle;

/* Starts out zeroed. A tile is named after its home cell. */
typedef struct {
    int rows, cols, blank, home;
    rectangle open;
    uint16_t *tiles, *cells; /* by cell, and by tile */
    size_t length;
    buffer moves, storage; /* `moves` holds letters */
} partial_solution;

outcome jg_partial_begin(partial_solution *self, const jg_board *start, const jg_board *goal,
                         budget *memory);
void jg_partial_free(partial_solution *self, budget *memory);

static inline outcome partial_reserve(partial_solution *self, size_t more_moves, budget *memory) {
    return budget_reserve(&self->moves, memory, self->length + more_moves);
}

/* There must be room for it. A step straight back cancels the last. */
static inline void partial_move(partial_solution *self, int move) {
    int next = self->blank + move_offset(self->cols, move);
    uint16_t tile = self->tiles[self->blank] = self->tiles[next];
    self->cells[tile] = (uint16_t)self->blank;
    self->tiles[next] = (uint16_t)self->home;
    self->blank = next;
    char *moves = self->moves.data;
    if (self->length && moves[self->length - 1] == move_letter(opposite(move)))
        self->length--;
    else
        moves[self->length++] = move_letter(move);
}

static inline int cells_apart(int cols, int a, int b) {
    return abs(a / cols - b / cols) + abs(a % cols - b % cols);
}

/* The Manhattan distance left. */
int jg_partial_distance(const partial_solution *self);

/* Closes outer lines that are home already, but leaves one such line open as room to manoeuvre. */
void jg_partial_trim(partial_solution *self);

#endif
