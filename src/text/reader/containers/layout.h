/* Decides what the first of a grid's waiting rows are: a board, a faulty one, a size line or a
 * count. */
#ifndef JG_TEXT_READER_CONTAINERS_LAYOUT_H
#define JG_TEXT_READER_CONTAINERS_LAYOUT_H

#include "text/reader/state.h"

/* Passes on what the first waiting rows make, and returns how many it used; or 0 to wait. */
int jg_take_rows(jg_reader *self);

/* What the waiting rows from `first` up to `end` would be, as a board of any shape. */
verdict jg_try_rows(jg_reader *self, int first, int end);

/* The shape that the first row would state as a size line: 3, 2 3 or 2x3. Or UNKNOWN_SHAPE. */
shape jg_size_in_row(row_range rows);

#endif
