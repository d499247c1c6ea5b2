/* Reads custom boards. The ordinary reader knows a board by its numbers; here any word may be a
 * tile, so only the layout counts:
 *
 *     lines.c      names, comments, rows with slashes, and grids
 *     literal.h    brackets (with row_strings.h)
 *     records.h    JSON objects, and tables with a header
 *     draft.h      all of these put their cells in a draft, which goes to items.h
 *     doubts.h     what could be read in two ways is refused */
#ifndef JG_TEXT_READER_CUSTOM_LINES_H
#define JG_TEXT_READER_CUSTOM_LINES_H

#include "text/reader/custom/records.h"

/* Lines that were taken to have a # comment, and the cells that they would otherwise have. */
typedef struct {
    int64_t line;                    /* of the last; or 0 */
    bool has_width[JG_MAX_SIDE + 1]; /* for the lines with nothing else */
    int row_width;                   /* that all the rows would share; or -1 */
    bool in_row;
} hashed_lines;

/* Starts out zeroed, but for `cells.out`. */
typedef struct {
    draft cells;
    custom_table table;
    buffer waiting; /* the lines of a grid, a literal or a table's row that has not ended */
    int64_t waiting_line;
    int waiting_rows; /* of the grid */
    int depth;        /* of the literal's brackets */
    hashed_lines hashes;
} custom_reader;

void jg_custom_read(custom_reader *self, span text, int64_t line);
void jg_custom_end(custom_reader *self);
void jg_custom_free(custom_reader *self);

#endif
