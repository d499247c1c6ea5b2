/* CSV, TSV and Markdown tables whose header says which columns hold the boards. */
#ifndef JG_TEXT_READER_TABLE_H
#define JG_TEXT_READER_TABLE_H

#include "text/reader/grid/grid.h"

/* Columns `first` to `first + count`: one for a whole board, or one per cell. */
typedef struct {
    int first, count;
    key_kind key;
} column_range;

/* Starts out zeroed, but for `out_of_memory` in each sheet. */
typedef struct {
    char delimiter; /* 0 until there is a header */
    bool confirmed; /* by a row that fits it; until then it may be only a title */
    int fields;
    column_range start, goal, rows, cols, size, id;
    message header;
    buffer unfinished; /* a row whose quoted field runs over a line end */
    int64_t row_line;
    sheet cells;
} table;

/* False if the line is no part of a table. */
bool jg_table_read(table *self, span text, int64_t line, grid *rows, items *out);

void jg_table_end(table *self, items *out);
void jg_table_free(table *self);

#endif
