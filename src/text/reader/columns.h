/* Whole boards among other fields or words on a line, with no header to say which they are. */
#ifndef JG_TEXT_READER_COLUMNS_H
#define JG_TEXT_READER_COLUMNS_H

#include "text/reader/grid/grid.h"

enum {
    MOST_BOARDS = 1000 /* on one line, so that the queue of items stays small */
};

/* Whether a scanned line could be such fields. `is_row` if a waiting grid would take it. */
bool jg_may_have_columns(const sheet *cells, bool is_row);

/* These return false, having read nothing, if the line has no such board. They scan into `trial`.
 */

/* As in 17,"1 2 3/4 0 5",easy */
bool jg_read_columns(sheet *trial, span text, int64_t line, grid *rows, items *out);

/* As in "easy 1 2 3 4 0 6 7 5 8" */
bool jg_read_between_words(sheet *trial, span text, int64_t line, grid *rows, items *out);

#endif
