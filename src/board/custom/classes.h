/* The one description of a custom puzzle, which is all that its engines see: a pair of class
 * boards.
 *
 * A class is a set of interchangeable tiles. In class boards, each tile is its class's number, from
 * 1, in the order that the goal first asks for them. The tiles that the goal never asks for make
 * one last class, the filler. Blanks and walls stay as they were, and the goal has JG_CELL_FREE
 * wherever anything will do. So tiles' names, `only` and labels all end here.
 *
 * If the puzzle turns out to be an ordinary one, so are its class boards. */
#ifndef JG_BOARD_CUSTOM_CLASSES_H
#define JG_BOARD_CUSTOM_CLASSES_H

#include "base/buffer.h"
#include "board/board.h"

#define ONLY_SEPARATORS ", \t"
#define ONLY_VALUES _("first-row, first-column, first-fringe, or tiles such as 1,2,5 or 1-10")

/* The values of JG_OPTION_ONLY, or NULL, and JG_OPTION_LABEL. */
typedef struct {
    const char *only;
    jg_label label;
} loosening;

/* Starts out zeroed, and may be used again. */
typedef struct {
    buffer start, goal; /* each holds a jg_board */
    buffer scratch;
} class_boards;

/* JG_ERROR_INPUT if the boards and the loosening do not make a puzzle. */
jg_code jg_classify(class_boards *self, const jg_board *start, const jg_board *goal, loosening how,
                    jg_error *error);

static inline void class_boards_free(class_boards *self) {
    buffer_free(&self->start);
    buffer_free(&self->goal);
    buffer_free(&self->scratch);
}

static inline bool has_free_cells(const jg_board *goal) {
    return goal->is_custom && count_cells_with(goal, JG_CELL_FREE);
}

/* Makes a board with no walls ordinary, by numbering all cells in order but the first blank's. */
static inline void number_tiles(const jg_board *custom, jg_board *ordinary) {
    int blank = board_blank(custom);
    *ordinary = (jg_board){.rows = custom->rows, .cols = custom->cols};
    for (int cell = 0; cell < board_cells(custom); cell++)
        ordinary->tiles[cell] = (uint16_t)(cell == blank ? 0 : cell + (cell < blank));
}

/* For two class boards, or two ordinary ones. */
static inline bool meets_goal(const jg_board *board, const jg_board *goal) {
    if (!goal->is_custom)
        return jg_board_equal(board, goal);
    for (int cell = 0; cell < board_cells(goal); cell++)
        if (goal->tiles[cell] != JG_CELL_FREE && goal->tiles[cell] != board->tiles[cell])
            return false;
    return true;
}

#endif
