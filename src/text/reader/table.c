#include "text/reader/table.h"

#include "text/decoder.h"
#include "text/reader/comments.h"

#include <stdlib.h>
#include <string.h>

void jg_table_free(table *self) {
    buffer_free(&self->unfinished);
    jg_sheet_free(&self->cells);
}

/* ---- The header ---- */

/* Whether two headings differ only in their digits, as tile_1 and tile_2 do. */
static bool in_one_series(span a, span b) {
    for (bool numbered = false;; a.start++, b.start++) {
        for (; a.start < a.end && is_digit(*a.start); a.start++)
            numbered = true;
        while (b.start < b.end && is_digit(*b.start))
            b.start++;
        if (a.start == a.end || b.start == b.end || *a.start != *b.start)
            return numbered && a.start == a.end && b.start == b.end;
    }
}

static void take_series(table *found, span first_heading, column_range series) {
    if (series.count < 4)
        return;
    bool is_goal = jg_roles_of(first_heading, false).first == GOAL ||
                   (found->start.count == series.count && (*first_heading.start | 0x20) == 'g');
    series.key = is_goal ? KEY_GOAL : KEY_STATE;
    if (is_goal)
        found->goal = series;
    else if (found->start.key < KEY_STATE ||
             (found->start.count == 1 && found->start.key == KEY_STATE))
        found->start = series;
}

static void take_heading(table *found, span heading, int index) {
    column_range one = {index, 1, jg_key_of(heading)};
    column_range *slot = one.key >= KEY_WEAK_START ? &found->start
                         : one.key >= KEY_GOAL     ? &found->goal
                         : one.key == KEY_ID       ? &found->id
                         : one.key == KEY_SHAPE    ? &found->size
                         : one.key == KEY_COLS     ? &found->cols
                                                   : &found->rows;
    bool is_better =
        slot == &found->start ? one.key > slot->key : !slot->count || one.key < slot->key;
    bool is_code = false;
    for (const char *at = heading.start; at < heading.end; at++)
        is_code |= strchr("=:[{", *at) != NULL;
    if (one.key && is_better && !is_code)
        *slot = one;
}

/* The first heading of "[np.int64(1), np.int64(2), ...]", which would pass for a series. */
static bool leaves_bracket_open(span heading) {
    int depth = 0;
    lexer tokens = tokens_of(heading);
    for (token next; (next = jg_next_token(&tokens)).kind != TOKEN_END;)
        depth += (next.kind == TOKEN_OPEN) - (next.kind == TOKEN_CLOSE);
    return depth > 0;
}

static bool read_header_with(table *self, span text, char delimiter, int64_t line) {
    table found = {.delimiter = delimiter};
    column_range series = {0};
    span first_of_series = text;
    int64_t last_number = -1;
    int names = 0, filled = 0;
    field_cursor fields = fields_of(text, delimiter);
    while (jg_next_field(&fields)) {
        span heading = fields.field;
        int64_t number = jg_word_number(heading);
        /* Bare numbers are headings only if they count up from 0 or 1. */
        if (number >= 0
                ? last_number < 0 ? number > 1 : number != last_number + 1
                : jg_is_board_word(heading) || (span_size(heading) > 4 && jg_holds_tiles(heading)))
            return false;
        if (!fields.index && leaves_bracket_open(heading))
            return false;
        last_number = number >= 0 ? number : last_number;
        filled += span_size(heading) > 0;
        names += number < 0 && span_size(heading) &&
                 (is_letter(*heading.start) || (uint8_t)*heading.start > 0x7F) &&
                 jg_word_value(heading) == NOT_A_TILE;
        if (!series.count || !in_one_series(heading, first_of_series)) {
            take_series(&found, first_of_series, series);
            series = (column_range){.first = fields.index};
            first_of_series = heading;
        }
        series.count++;
        if (span_size(heading) && !is_digit(heading.end[-1]))
            take_heading(&found, heading, fields.index);
    }
    take_series(&found, first_of_series, series);
    /* A data frame's index column has an empty heading. */
    bool has_index = found.start.first == 1 && found.start.count >= FEWEST_UNAMBIGUOUS_CELLS &&
                     last_number == found.start.count - 1;
    bool has_bare_numbers = last_number >= 0;
    /* A spreadsheet pads the names above grids: "Start,," or "Start,,,,Goal,," */
    bool is_padded_name = filled == 1 ? !(fields.index == 1 && found.start.first == 1)
                                      : filled == 2 && found.goal.count &&
                                            abs(found.goal.first - found.start.first) > 2;
    if (!fields.index || !found.start.count || is_padded_name || !(names || has_index) ||
        (has_bare_numbers && (found.start.count == 1 || last_number < found.start.count - 1)))
        return false;
    bool first_is_taken = !found.start.first || (found.goal.count && !found.goal.first) ||
                          (found.rows.count && !found.rows.first) ||
                          (found.size.count && !found.size.first);
    if (!found.id.count && !first_is_taken)
        found.id = (column_range){0, 1, KEY_ID};
    found.fields = fields.index + 1;
    found.header = quoting(NOTE_HEADER, line, text);
    found.unfinished = self->unfinished;
    found.cells = self->cells;
    *self = found;
    return true;
}

static bool read_header(table *self, span text, int64_t line) {
    for (const char *delimiter = "\t,;|"; *delimiter; delimiter++)
        if (memchr(text.start, *delimiter, span_size(text)) &&
            read_header_with(self, text, *delimiter, line))
            return true;
    return false;
}

/* ---- Rows ---- */

typedef struct {
    span start, goal, rows, cols, size, id;
    int fields, filled; /* all, and up to the last that is not empty */
    bool quote_is_open, has_other_board, has_text;
} record;

static bool is_in(column_range range, int index) {
    return index >= range.first && index < range.first + range.count;
}

static void take_field(span *value, column_range range, const field_cursor *fields,
                       const char *raw_start) {
    if (range.count == 1 && fields->index == range.first)
        *value = fields->field;
    else if (is_in(range, fields->index))
        *value = (span){fields->index == range.first ? raw_start : value->start,
                        fields->rest.start - !fields->done};
}

static record split_row(const table *self, span text) {
    span none = {text.end, text.end};
    record found = {none, none, none, none, none, none, 0, 0, false, false, false};
    field_cursor fields = fields_of(text, self->delimiter);
    for (const char *start = text.start; jg_next_field(&fields); start = fields.rest.start) {
        take_field(&found.start, self->start, &fields, start);
        take_field(&found.goal, self->goal, &fields, start);
        take_field(&found.rows, self->rows, &fields, start);
        take_field(&found.cols, self->cols, &fields, start);
        take_field(&found.size, self->size, &fields, start);
        take_field(&found.id, self->id, &fields, start);
        found.filled = span_size(fields.field) ? fields.index + 1 : found.filled;
        found.has_text |= !self->confirmed && span_size(fields.field) &&
                          jg_word_value(fields.field) == NOT_A_TILE;
        found.has_other_board |= !self->confirmed && span_size(fields.field) > 8 &&
                                 jg_holds_tiles(fields.field) && !is_in(self->goal, fields.index);
    }
    found.fields = fields.index + 1;
    found.quote_is_open = fields.quote_is_open;
    return found;
}

/* With a column per cell, an empty one is the blank wherever it stands. */
static void scan_cells(table *self, span text, int64_t line) {
    sheet *cells = &self->cells;
    sheet_clear(cells);
    for (field_cursor fields = fields_of(text, self->delimiter); jg_next_field(&fields);) {
        uint32_t value = span_size(fields.field) ? jg_word_value(fields.field) : BLANK_SIGN;
        jg_sheet_push(cells, value, line);
        if (value == NOT_A_TILE && cells->row_count)
            row_at(cells, 0)->flaw = quoting(FAULT_NOT_A_TILE, line, fields.field);
    }
    if (cells->row_count)
        row_at(cells, 0)->bracketed = true;
}

static void put_field(table *self, const record *found, span text, column_range range, items *out) {
    sheet *cells = &self->cells;
    shape size = self->size.count ? jg_scan_size(cells, found->size) : UNKNOWN_SHAPE;
    if (range.count > 1) {
        scan_cells(self, text, self->row_line);
    } else {
        jg_scan(cells, text, text.start, self->row_line);
        jg_scan_groups(cells, text, self->row_line, false);
    }
    cells->stated =
        size.rows ? size : written_shape(jg_word_number(found->rows), jg_word_number(found->cols));
    verdict made = jg_judge_sheet(&out->referee, cells, expected_shape(out));
    made.id = jg_word_number(found->id);
    made.line = made.said.line = self->row_line;
    jg_put(out, &made);
}

/* A misspelt heading must not pass in silence, or the start would get the wrong goal. */
static void note_other_board(const table *self, span text, items *out) {
    for (field_cursor fields = fields_of(text, self->delimiter); jg_next_field(&fields);) {
        tile_tally tally = {0};
        jg_tally(&tally, fields.field);
        if (!is_in(self->start, fields.index) && tally_is_board(tally))
            jg_note(out, MESSAGE(NOTE_OTHER_BOARD, self->row_line, 0));
    }
}

static void read_row(table *self, const record *found, grid *rows, items *out) {
    bool per_cell = self->start.count > 1;
    bool has_goal =
        self->goal.count > 1 || (self->goal.count && jg_is_goal_value(self->goal.key, found->goal));
    bool lacks_fields =
        found->fields < self->fields && (per_cell || self->goal.first >= found->fields);
    if (found->filled > self->fields || lacks_fields) {
        verdict wrong =
            refusal(MESSAGE(FAULT_FIELD_COUNT, self->row_line, found->fields, self->fields));
        jg_grid_close(rows, out);
        if (out->pairs && self->goal.count) /* it stands for both halves of a pair */
            jg_put(out, &wrong);
        jg_put(out, &wrong);
    } else if (per_cell && !has_goal && !self->rows.count &&
               self->start.count < FEWEST_UNAMBIGUOUS_CELLS) {
        scan_cells(self, found->start, self->row_line); /* so few columns may be a grid's */
        jg_grid_offer(rows, &self->cells, out);
    } else {
        jg_grid_close(rows, out);
        if (has_goal)
            jg_begin_pair(out, self->row_line);
        put_field(self, found, found->start, self->start, out);
        if (has_goal)
            put_field(self, found, found->goal, self->goal, out);
    }
}

static bool fits_header(const table *self, const record *found) {
    bool has_board = span_size(found->start) > 3 && jg_holds_tiles(found->start);
    bool is_shifted = self->goal.count && found->fields > self->fields && found->has_other_board;
    return found->fields > 1 &&
           (has_board || is_shifted ||
            (found->fields == self->fields && found->has_text && !found->has_other_board));
}

/* Returns the whole row so far. */
static span keep_unfinished(table *self, span text, items *out) {
    buffer *kept = &self->unfinished;
    if (kept->size + span_size(text) > MAX_LINE_BYTES)
        jg_table_end(self, out);
    else if (jg_buffer_append(kept, text.start, span_size(text)) != DONE ||
             jg_buffer_append(kept, "\n", 1) != DONE)
        jg_stop_reading(out, MESSAGE(FAULT_NO_MEMORY, self->row_line, 0));
    return out->stopped ? text : (span){kept->data, (char *)kept->data + kept->size - 1};
}

static bool has_digit(span text) {
    while (text.start < text.end && !is_digit(*text.start))
        text.start++;
    return text.start < text.end;
}

bool jg_table_read(table *self, span text, int64_t line, grid *rows, items *out) {
    bool goes_on = self->unfinished.size > 0;
    if (goes_on) {
        bool may_end = false; /* only after an odd number of quotes */
        for (const char *at = text.start; at < text.end; at++)
            may_end ^= *at == '"';
        text = keep_unfinished(self, text, out);
        if (!may_end)
            return true;
    } else if (!self->confirmed && !rows->rows.row_count && read_header(self, text, line)) {
        return true;
    } else if (!self->delimiter) {
        return false;
    }
    self->row_line = goes_on ? self->row_line : line;
    record found = split_row(self, text);
    if (found.quote_is_open) {
        if (!goes_on)
            keep_unfinished(self, text, out);
        return true;
    }
    self->unfinished.size = 0;
    if (!found.filled || jg_is_rule(text) || (found.fields == 1 && *jg_trim(text).start == '#') ||
        (!goes_on && !self->confirmed && !fits_header(self, &found)))
        return false;
    if (!has_digit(found.start) && !goes_on && read_header(self, text, line))
        return true;
    jg_note(out, self->header);
    if (!self->confirmed && !self->goal.count)
        note_other_board(self, text, out);
    self->confirmed = true;
    read_row(self, &found, rows, out);
    return true;
}

void jg_table_end(table *self, items *out) {
    if (self->unfinished.size)
        jg_stop_reading(out, quoting(FAULT_UNCLOSED, self->row_line, span_of("\"")));
}
