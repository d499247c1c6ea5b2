#include "text/reader/custom/records.h"

#include "text/reader/custom/literal.h"

/* Each key's value, or a span of NULLs. */
typedef struct {
    span value[KEY_START + 1];
    int64_t line;
} record;

static void put_fault(draft *cells, message fault) {
    jg_begin_pair(cells->out, fault.line);
    verdict refused = refusal(fault); /* which stands for both halves of a pair */
    jg_put(cells->out, &refused);
    jg_put(cells->out, &refused);
}

static int64_t number_under(const record *found, key_kind key) {
    return found->value[key].start ? jg_word_number(found->value[key]) : -1;
}

static void put_value(draft *cells, const record *found, span text) {
    jg_draft_begin(cells, found->line);
    cells->id = number_under(found, KEY_ID);
    cells->stated = written_shape(number_under(found, KEY_ROWS), number_under(found, KEY_COLS));
    /* The apostrophe keeps a spreadsheet from taking the field for a formula. */
    if (span_size(text) > 1 && *text.start == '\'' && is_one_of(text.start[1], "=+-@"))
        text.start++;
    if (span_size(text) && is_one_of(*text.start, OPENERS)) {
        jg_scan_literal(cells, text);
    } else {
        jg_draft_scan(cells, text);
        if (cells->rows == 1 && !jg_draft_has_blank(cells))
            draft_refuse(cells, quoting(FAULT_UNREAD_FORM, found->line, text));
    }
    if (cells->rows == 1 && !cells->stated.rows && span_size(found->value[KEY_SHAPE]))
        draft_refuse(cells, quoting(FAULT_UNREAD_FORM, found->line, found->value[KEY_SHAPE]));
    jg_draft_put(cells);
}

static void put_record(draft *cells, const record *found) {
    int key = KEY_START;
    while (key > KEY_PUZZLE && !found->value[key].start)
        key--;
    span start = found->value[key], goal = found->value[KEY_GOAL];
    if (!span_size(goal) && span_size(found->value[KEY_ABOUT_GOAL]) >= sizeof "1203" - 1)
        goal = found->value[KEY_ABOUT_GOAL];
    if (!start.start && !span_size(goal)) {
        put_fault(cells, MESSAGE(FAULT_NO_BOARD_KEY, found->line, 0));
        return;
    }
    if (start.start && span_size(goal))
        jg_begin_pair(cells->out, found->line);
    else if (span_size(goal))
        jg_name_next(cells->out, (roles){GOAL, UNNAMED}, found->line);
    if (start.start)
        put_value(cells, found, start);
    if (span_size(goal))
        put_value(cells, found, goal);
}

/* ---- JSON ---- */

/* Cuts a key or a value from the front of `rest`, with the `mark` after it. False if another
 * character follows. */
static bool take_part(span *rest, char mark, span *part) {
    int depth = 0;
    span text = jg_trim((span){rest->start, jg_skip_value(*rest, &depth)});
    *rest = jg_trim((span){text.end, rest->end});
    if (span_size(text) > 1 && is_one_of(*text.start, "\"'") && text.end[-1] == *text.start)
        text = (span){text.start + 1, text.end - 1};
    else if (jg_span_is(text, "null") || jg_span_is(text, "none"))
        text.end = text.start;
    *part = text;
    return span_size(*rest) ? *rest->start++ == mark : mark == ',';
}

void jg_read_object(draft *cells, span text, int64_t line) {
    record found = {.line = line};
    bool has_other_board = false;
    for (span rest = jg_trim((span){text.start + 1, text.end - 1}); span_size(rest);) {
        span name, value, whole = rest;
        bool is_sound = take_part(&rest, ':', &name) && take_part(&rest, ',', &value);
        key_kind key = jg_key_of(name);
        if (!is_sound || (key && key != KEY_WEAK_START && found.value[key].start)) {
            put_fault(cells, quoting(FAULT_UNREAD_FORM, line, whole));
            return;
        }
        has_other_board |= !key && span_size(value) > 8 && has_any_of(value, "[/");
        found.value[key] = value;
        rest = jg_trim(rest);
    }
    if (has_other_board && !found.value[KEY_GOAL].start && !found.value[KEY_ABOUT_GOAL].start)
        jg_note(cells->out, MESSAGE(NOTE_OTHER_BOARD, line, 0));
    put_record(cells, &found);
}

/* ---- Tables ---- */

bool jg_read_headings(custom_table *self, span text) {
    if (has_any_of(text, "/:" OPENERS))
        return false;
    for (const char *delimiter = "\t,;"; *delimiter; delimiter++) {
        custom_table found = {.delimiter = *delimiter};
        int filled = 0;
        bool has_start = false, has_blank = false;
        for (field_cursor fields = fields_of(text, *delimiter); jg_next_field(&fields);) {
            span heading = fields.field;
            key_kind key = has_any_of(heading, "0123456789") ? KEY_OTHER : jg_key_of(heading);
            found.column[key] = found.column[key] ? found.column[key] : fields.index + 1;
            found.fields++;
            filled += span_size(heading) > 0;
            has_start |= key >= KEY_PUZZLE;
            has_blank |= span_size(heading) == 1 && is_one_of(*heading.start, "0._?=");
        }
        if (has_start && !has_blank && filled > 1) {
            *self = found;
            return true;
        }
    }
    return false;
}

bool jg_read_fields(const custom_table *self, draft *cells, span text, int64_t line) {
    record found = {.line = line};
    bool has_other_board = false;
    field_cursor fields = fields_of(text, self->delimiter);
    while (jg_next_field(&fields)) {
        int key = KEY_START;
        while (key && self->column[key] != fields.index + 1)
            key--;
        found.value[key] = fields.field;
        has_other_board |= !key && has_any_of(fields.field, "[/");
    }
    if (fields.quote_is_open)
        return false;
    if (has_other_board && !self->column[KEY_GOAL] && !self->column[KEY_ABOUT_GOAL])
        jg_note(cells->out, MESSAGE(NOTE_OTHER_BOARD, line, 0));
    if (fields.index + 1 != self->fields)
        put_fault(cells, MESSAGE(FAULT_FIELD_COUNT, line, fields.index + 1, self->fields));
    else
        put_record(cells, &found);
    return true;
}
