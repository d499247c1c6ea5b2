/* Custom boards in JSON objects and in the rows of a table, such as jiugong's own output. */
#ifndef JG_TEXT_READER_CUSTOM_RECORDS_H
#define JG_TEXT_READER_CUSTOM_RECORDS_H

#include "text/reader/custom/draft.h"

/* Starts out zeroed. */
typedef struct {
    char delimiter; /* 0 until a header has been read */
    int fields;
    int column[KEY_START + 1]; /* of each key, counted from 1; or 0 */
} custom_table;

/* `text` is a whole object, with its braces. */
void jg_read_object(draft *cells, span text, int64_t line);

/* False if the line is no header. */
bool jg_read_headings(custom_table *self, span text);

/* False if a quoted field goes on in the next line. */
bool jg_read_fields(const custom_table *self, draft *cells, span text, int64_t line);

#endif
