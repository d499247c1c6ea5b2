/* Finds the board that some moves solve. Taking them back from the last would mean storing them
 * all. Instead the text is read twice from its start: the moves only swap things, so their effect
 * can be worked out on any board and then inverted.
 *
 * Where no board suits, the move to blame is the last that cannot be taken back from the goal. */
#include "base/error.h"
#include "text/moves.h"

#include <stdlib.h>

typedef struct {
    const jg_board *goal;
    const char *text;
    size_t size;
    jg_notation notation;
    uint16_t *origins, *start; /* one for each cell, or for each tile */
    size_t illegal_at;         /* from 1, or 0 */
} unsolving;

static void swap(uint16_t *items, int a, int b) {
    uint16_t item = items[a];
    items[a] = items[b];
    items[b] = item;
}

/* Letters swap cells. `origins` says, for each cell, where its tile began. */
static jg_code undo_letters(unsolving *self, jg_error *error) {
    const jg_board *goal = self->goal;
    int64_t sides[2] = {goal->rows, goal->cols};
    int64_t at[2] = {board_blank(goal) / goal->cols, board_blank(goal) % goal->cols};
    move_reader moves;
    jg_moves_open(&moves, goal, self->text, self->size, self->notation);
    while (jg_moves_next(&moves))
        at[moves.step >= LEFT] -= moves.step & 1 ? moves.repeats : -moves.repeats;
    if (jg_moves_close(&moves, error))
        return moves.fault.code;

    jg_moves_open(&moves, goal, self->text, self->size, self->notation);
    while (jg_moves_next(&moves)) {
        for (int i = 1, axis = moves.step >= LEFT; i <= moves.repeats; i++) {
            int64_t from = at[0] * goal->cols + at[1];
            if (at[0] < 0 || at[0] >= sides[0] || at[1] < 0 || at[1] >= sides[1])
                self->illegal_at = moves.steps_before + (size_t)i;
            at[axis] += moves.step & 1 ? 1 : -1;
            if (!self->illegal_at && at[axis] >= 0 && at[axis] < sides[axis])
                swap(self->origins, (int)from, (int)from + move_offset(goal->cols, moves.step));
        }
    }
    for (int cell = 0; cell < board_cells(goal); cell++)
        self->start[self->origins[cell]] = goal->tiles[cell];
    return jg_moves_close(&moves, error);
}

/* The tile that a move names; 0 if there is none on this board. */
static int tile_of(const move_reader *moves, const jg_board *board) {
    int tile = tile_named(moves->step, board->blank_number, board_cells(board));
    return tile < board_cells(board) ? tile : 0;
}

/* Numbers swap a tile with the blank. `origins` says, for each tile, whose first cell it is in. */
static jg_code undo_numbers(unsolving *self, jg_error *error) {
    const jg_board *goal = self->goal;
    move_reader moves;
    jg_moves_open(&moves, goal, self->text, self->size, self->notation);
    while (jg_moves_next(&moves))
        swap(self->origins, 0, tile_of(&moves, goal));
    if (jg_moves_close(&moves, error))
        return moves.fault.code;
    for (int cell = 0; cell < board_cells(goal); cell++)
        self->start[cell] = self->origins[goal->tiles[cell]];

    uint16_t *cells = self->origins; /* now each tile's cell */
    for (int cell = 0; cell < board_cells(goal); cell++)
        cells[self->start[cell]] = (uint16_t)cell;
    jg_moves_open(&moves, goal, self->text, self->size, self->notation);
    while (jg_moves_next(&moves)) {
        int tile = tile_of(&moves, goal), a = cells[0], b = cells[tile], cols = goal->cols;
        if (abs(a / cols - b / cols) + abs(a % cols - b % cols) != 1)
            self->illegal_at = moves.steps_before + 1;
        swap(cells, 0, tile);
    }
    return jg_moves_close(&moves, error);
}

jg_board *jg_board_from_solution(const jg_board *goal, const char *moves, size_t size,
                                 jg_notation notation, jg_error *error) {
    jg_board *start = jg_check_ordinary(goal, error) ? NULL : jg_board_copy(goal, error);
    jg_board *origins = start ? jg_board_goal(goal->rows, goal->cols, JG_GOAL_FIRST, error) : NULL;
    jg_code code = JG_ERROR_INPUT;
    if (origins) {
        unsolving self = {goal, moves, size, notation, origins->tiles, start->tiles, 0};
        code = (notation == JG_NOTATION_NUMBERS ? undo_numbers : undo_letters)(&self, error);
        if (!code && self.illegal_at)
            code = jg_fail(error, JG_ERROR_INPUT,
                           "these moves solve no %dx%d board in this notation: move %zu is illegal",
                           goal->rows, goal->cols, self.illegal_at);
    }
    jg_board_free(origins);
    if (!code)
        return start;
    jg_board_free(start);
    return NULL;
}
