#include "text/reader/columns.h"

bool jg_next_field(field_cursor *cursor) {
    const char *at = cursor->rest.start, *end = cursor->rest.end;
    while (at < end && *at == ' ')
        at++;
    if (cursor->done || (at == end && cursor->delimiter == ' '))
        return false;
    cursor->field.start = at;
    bool quoted = false;
    for (int depth = 0; at < end && (*at != cursor->delimiter || quoted || depth); at++) {
        if (*at == '"')
            quoted = !quoted;
        else if (!quoted && (*at == '[' || *at == '(' || *at == '{'))
            depth++;
        else if (!quoted && depth && (*at == ']' || *at == ')' || *at == '}'))
            depth--;
    }
    cursor->field.end = at;
    cursor->done = at == end;
    cursor->rest.start = cursor->done ? at : at + 1;
    cursor->index++;
    return true;
}

int jg_count_fields(span text, char delimiter) {
    field_cursor cursor = fields_of(text, delimiter);
    int count = 0;
    while (jg_next_field(&cursor))
        count++;
    return count;
}

span jg_field_at(span text, char delimiter, int index) {
    field_cursor cursor = fields_of(text, delimiter);
    while (jg_next_field(&cursor))
        if (cursor.index == index)
            return cursor.field;
    return (span){text.end, text.end};
}
