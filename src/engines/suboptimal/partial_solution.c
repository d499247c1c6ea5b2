#include "engines/suboptimal/partial_solution.h"

outcome jg_partial_begin(partial_solution *self, const jg_board *start, const jg_board *goal,
                         budget *memory) {
    int cells = board_cells(start);
    TRY(budget_reserve(&self->storage, memory, 2 * (size_t)cells * sizeof(uint16_t)));
    self->rows = start->rows;
    self->cols = start->cols;
    self->open = (rectangle){0, 0, start->rows, start->cols};
    self->blank = board_blank(start);
    self->home = board_blank(goal);
    self->length = 0;
    self->tiles = self->storage.data;
    self->cells = self->tiles + cells;
    for (int cell = 0; cell < cells; cell++)
        self->cells[goal->tiles[cell]] = (uint16_t)cell;
    for (int cell = 0; cell < cells; cell++)
        self->tiles[cell] = self->cells[start->tiles[cell]];
    for (int cell = 0; cell < cells; cell++)
        self->cells[self->tiles[cell]] = (uint16_t)cell;
    return DONE;
}

void jg_partial_free(partial_solution *self, budget *memory) {
    jg_budget_free(&self->moves, memory);
    jg_budget_free(&self->storage, memory);
}

int jg_partial_distance(const partial_solution *self) {
    rectangle open = self->open;
    int sum = -cells_apart(self->cols, self->blank, self->home);
    for (int row = open.top; row < open.top + open.rows; row++)
        for (int cell = row * self->cols + open.left, left = open.cols; left; left--, cell++)
            sum += cells_apart(self->cols, cell, self->tiles[cell]);
    return sum;
}

static bool is_settled(const partial_solution *self, rectangle part) {
    for (int row = part.top; row < part.top + part.rows; row++)
        for (int cell = row * self->cols + part.left, left = part.cols; left; left--, cell++)
            if (self->tiles[cell] != cell || cell == self->home)
                return false;
    return true;
}

void jg_partial_trim(partial_solution *self) {
    rectangle *open = &self->open;
    for (; open->rows > 3 && is_settled(self, (rectangle){open->top, open->left, 2, open->cols});
         open->rows--)
        open->top++;
    while (open->rows > 3 &&
           is_settled(self, (rectangle){open->top + open->rows - 2, open->left, 2, open->cols}))
        open->rows--;
    for (; open->cols > 3 && is_settled(self, (rectangle){open->top, open->left, open->rows, 2});
         open->cols--)
        open->left++;
    while (open->cols > 3 &&
           is_settled(self, (rectangle){open->top, open->left + open->cols - 2, open->rows, 2}))
        open->cols--;
}
