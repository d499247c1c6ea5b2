/* The moves that a textbook search explores from a board, in the order that the options give. */
#ifndef JG_TEXTBOOK_MOVE_ORDER_H
#define JG_TEXTBOOK_MOVE_ORDER_H

#include "search/job.h"

typedef struct {
    uint8_t count, moves[DIRECTIONS];
} move_list;

typedef struct {
    unsigned rows, cols;
    move_list lists[1 << DIRECTIONS]; /* for each set of moves, at a bit per move */
} move_order;

static inline move_order move_order_of(const job *task) {
    const jg_board *start = task->problem.start;
    move_order made = {.rows = (unsigned)start->rows, .cols = (unsigned)start->cols};
    for (const char *letter = task->options.expand_order; *letter; letter++) {
        int move = letter_move(*letter) & 3;
        for (int set = 0; set < 1 << DIRECTIONS; set++)
            if (set >> move & 1)
                made.lists[set].moves[made.lists[set].count++] = (uint8_t)move;
    }
    return made;
}

/* The legal moves from `blank`, but for the one that undoes `last` (DIRECTIONS if there was none).
 */
static inline move_list onward_moves(const move_order *self, int blank, int last) {
    unsigned row = (unsigned)blank / self->cols, col = (unsigned)blank % self->cols;
    unsigned legal = (unsigned)(row > 0) << UP | (unsigned)(row + 1 < self->rows) << DOWN |
                     (unsigned)(col > 0) << LEFT | (unsigned)(col + 1 < self->cols) << RIGHT;
    return self->lists[legal & ~(1U << opposite(last))];
}

#endif
