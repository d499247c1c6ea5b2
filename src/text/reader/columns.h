/* The fields of one line of a table. */
#ifndef JG_TEXT_READER_COLUMNS_H
#define JG_TEXT_READER_COLUMNS_H

#include "text/charset.h"

typedef struct {
    span rest, field;
    char delimiter;
    int index; /* of `field` */
    bool done;
} field_cursor;

static inline field_cursor fields_of(span text, char delimiter) {
    return (field_cursor){.rest = text, .delimiter = delimiter, .index = -1};
}

/* Steps to the next field. Quotes and brackets hide delimiters, and a run of spaces is one. */
bool jg_next_field(field_cursor *cursor);

int jg_count_fields(span text, char delimiter);

/* Empty if there is no such field. */
span jg_field_at(span text, char delimiter, int index);

#endif
