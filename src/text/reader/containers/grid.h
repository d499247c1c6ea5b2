/* Boards written with a row on each line. Nothing marks where such a grid ends: 1 2 3 and 4 0 5 are
 * both a 2x3 board and the top of a 3x3. So grid.c lets rows wait, and after each new one layout.c
 * decides afresh what the first of them make. Size lines wait too: "3 2" may be a row. */
#ifndef JG_TEXT_READER_CONTAINERS_GRID_H
#define JG_TEXT_READER_CONTAINERS_GRID_H

#include "text/reader/state.h"

/* The waiting row on the line above, or no rows. */
row_range jg_row_above(const jg_reader *self);
bool jg_fits_row_above(const jg_reader *self, row_range one);

/* Adds one row. jg_grid_offer first takes it as a whole board, if it can only be that. */
void jg_grid_add(jg_reader *self, row_range one);
void jg_grid_offer(jg_reader *self, row_range one);

/* Adds a row only if it fits the row above or the next one. If not, it is an error if it has a
 * flaw, a title if it may be one, and else skipped. */
void jg_grid_add_doubtful(jg_reader *self, row_range one);

/* Adds a row that stands for text that cannot be read, so that the rows beside it share its error
 * rather than make a smaller board. */
void jg_grid_add_broken(jg_reader *self, message flaw);

void jg_grid_empty_line(jg_reader *self);

/* Settles all the waiting rows, since something else follows them. */
void jg_grid_close(jg_reader *self);

#endif
