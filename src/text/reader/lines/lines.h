/* A statement outside any table: names, facts, a title, a row of a grid, or whole boards. Whatever
 * holds tiles ends up in a board or an error. A line without tiles is skipped only if it cannot be
 * a row of the grid beside it. */
#ifndef JG_TEXT_READER_LINES_LINES_H
#define JG_TEXT_READER_LINES_LINES_H

#include "text/reader/containers/grid.h"
#include "text/reader/containers/values.h"
#include "text/reader/problems/pairing.h"

/* The rows last until the next scan. */
static inline row_range scan_line(jg_reader *self, span text, scan_mode mode) {
    return jg_scan(emptied(&self->cells), text, self->source.line, mode, &self->known.style);
}

/* ---- line.c ---- */

/* Reads the statement that `source` holds. */
void jg_read_statement(jg_reader *self);

/* ---- marks.c ---- */

/* Takes a line of marks, or one that begins with #. False if it is neither, or is surely cells. */
bool jg_read_marks(jg_reader *self, span text);

/* A line with as many cells as the row above it is the next row, whatever is in them: 7 n/a 6,
 * a=b 7 8, or three words. One without a real word, or with the same one over and over, may be a
 * top row. False if it is neither, or if `value`, the text after any label, is a board. */
bool jg_read_odd_row(jg_reader *self, span text, span value);

/* A comment on a line of its own, or else after a statement that has not been read yet. */
void jg_read_comment(jg_reader *self, span text, bool is_alone);

/* Whether a line is surely ruled, as +---+---+ is, or has only such marks as Markdown's fence. */
bool jg_is_rule(span text, const spelling *style);

/* ---- labels.c ---- */

/* A part of a statement: a label such as "start =" or "Goal state", and its value. */
typedef struct {
    span label; /* with its sign; empty if there is none */
    key_kind key;
    span value, whole;
} labelled;

/* Takes the next part from the front of `text`. */
labelled jg_take_part(jg_reader *self, span *text);

/* ---- fields.c ---- */

/* Reads a line such as 17,"1 2 3/4 0 5",easy. False if none of the delimiters parts it into boards
 * and harmless fields. */
bool jg_read_fields(jg_reader *self, span text, const char *delimiters);

/* ---- boards.c ---- */

/* Text that holds tiles: a row of a grid, or whole boards. For jg_read_cells, it has no brackets or
 * arrow. */
void jg_read_boards(jg_reader *self, span text);

/* Reads a statement that is one JSON object, without the many tests for what else it might be. */
bool jg_read_object(jg_reader *self, span text);
void jg_read_cells(jg_reader *self, span text);

/* The first arrow outside strings and brackets, such as -> or →; or an empty span at the end. */
span jg_find_arrow(span text);

#endif
