/* A line outside brackets and tables: a title, a name, a row of a grid, a whole board, or boards
 * among other columns. */
#ifndef JG_TEXT_READER_LINE_H
#define JG_TEXT_READER_LINE_H

#include "text/reader/grid/grid.h"

/* Starts out zeroed, but for `out_of_memory` in each sheet. */
typedef struct {
    sheet cells, trial;
    int64_t possible_header;     /* the line of a first row 0,1,2,..., or 0 */
    bool stray_text_is_error;    /* bare boards have begun, so that stray text is a bad board */
    char title_word[QUOTE_SIZE]; /* the first of the last title: "Puzzle 2" may follow "Puzzle 1" */
} line_reader;

void jg_read_line(line_reader *self, span text, int64_t line, grid *rows, items *out);

/* As jg_read_line, for a line that is known to hold nothing but tiles. */
void jg_read_tiles(line_reader *self, span text, int64_t line, grid *rows, items *out);

void jg_line_reader_free(line_reader *self);

#endif
