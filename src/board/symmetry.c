#include "board/symmetry.h"

frame jg_frame_of(const jg_board *goal) {
    int rows = goal->rows, cols = goal->cols, blank = 0;
    /* In a list whose goals vary, a loop that stopped at the blank would be mispredicted. */
    for (int cell = 0; cell < rows * cols; cell++)
        blank = goal->tiles[cell] ? blank : cell;
    int row = blank / cols, col = blank % cols;
    bool flip_rows = 2 * row >= rows, flip_cols = 2 * col >= cols;
    if (flip_rows)
        row = rows - 1 - row;
    if (flip_cols)
        col = cols - 1 - col;
    bool transpose = cols > rows || (cols == rows && row > col);

    int row_step = transpose ? 1 : cols, col_step = transpose ? rows : 1;
    frame view = {
        .puzzle = {transpose ? cols : rows, transpose ? rows : cols,
                   row * row_step + col * col_step},
        .origin = (flip_rows ? (rows - 1) * row_step : 0) + (flip_cols ? (cols - 1) * col_step : 0),
        .row_stride = flip_rows ? -row_step : row_step,
        .col_stride = flip_cols ? -col_step : col_step,
    };
    for (int move = 0; move < DIRECTIONS; move++) {
        int turned = move ^ (transpose ? 2 : 0);
        view.letters[move] = move_letter(turned ^ (turned < LEFT ? flip_rows : flip_cols));
    }
    return view;
}

SPECIALISED int frame_tiles(const frame *view, int rows, int cols, const jg_board *start,
                            const jg_board *goal, uint16_t *homes, uint16_t *scratch) {
    int blank = 0;
    const uint16_t *tile = goal->tiles;
    for (int row = 0; row < rows; row++) {
        int cell = view->origin + row * view->row_stride;
        for (int col = 0; col < cols; col++, cell += view->col_stride)
            scratch[*tile++] = (uint16_t)cell;
    }
    tile = start->tiles;
    for (int row = 0; row < rows; row++) {
        int cell = view->origin + row * view->row_stride;
        for (int col = 0; col < cols; col++, cell += view->col_stride) {
            blank = *tile ? blank : cell;
            homes[cell] = scratch[*tile++];
        }
    }
    return blank;
}

/* Compiled twice: long lists are mostly of 3x3 boards. */
int jg_frame_tiles(const frame *view, const jg_board *start, const jg_board *goal, uint16_t *homes,
                   uint16_t *scratch) {
    return goal->rows == 3 && goal->cols == 3
               ? frame_tiles(view, 3, 3, start, goal, homes, scratch)
               : frame_tiles(view, goal->rows, goal->cols, start, goal, homes, scratch);
}
