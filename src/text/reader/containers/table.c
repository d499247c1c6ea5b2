#include "text/reader/containers/values.h"

#include "text/reader/containers/grid.h"
#include "text/reader/problems/pairing.h"

/* Walks the fields of a row, whose quoting follows RFC 4180. Brackets keep a field together too,
 * unless a word or the field's end follows, since then they may be text that is never closed. */
static bool next_field(item_cursor *fields, bool *quote_is_open) {
    const char *at = skip_all(fields->rest, " "), *start = at, *end = fields->rest.end;
    if (fields->is_done || (fields->delimiter == ' ' && at == end))
        return false;
    bool is_quoted = at < end && *at == '"', is_inside = false;
    for (int depth = 0; at < end && (is_inside || depth || *at != fields->delimiter); at++) {
        const char *next = !is_quoted && is_opener(*at) ? skip_all((span){at + 1, end}, " ") : end;
        is_inside ^= is_quoted && *at == '"';
        depth += next < end && (depth || (!is_letter(*next) && *next != fields->delimiter));
        depth -= depth && is_closer(*at);
    }
    span field = jg_trim((span){start, at});
    bool has_quotes = is_quoted && !is_inside && span_size(field) > 1 && field.end[-1] == '"';
    fields->item = has_quotes ? jg_trim(inside_of(field)) : field;
    *quote_is_open = is_inside;
    fields->is_done = at == end;
    fields->rest.start = at + !fields->is_done;
    fields->index++;
    return true;
}

/* ---- The header ---- */

typedef struct {
    span name;
    key_kind key;
    int index;
    bool holds_cell; /* as one of a numbered series, such as t1, t2, ... or r0c0, r0c1, ... */
    uint64_t stem;   /* a hash of the heading without its numbers; 0 if it has none */
    int64_t number;  /* which is one more than that of the cell before it in its row */
} column;

/* A single letter counts as its place in the alphabet. In c0r1 and x0y1 the row comes second. */
static column column_named(span name, int index) {
    column made = {name, .index = index};
    bool has_number = false;
    if (span_size(name) == 1 && is_letter(*name.start))
        return (column){name, .index = index, .stem = 1, .number = (*name.start | 0x20) - 'a'};
    for (const char *word = name.start; span_size(name);) {
        span digits = {name.start, skip_all(name, DIGITS)};
        int64_t number = span_size(digits) < 6 ? jg_word_number(digits) : 0;
        bool is_row = has_number && has_any_of((span){word, digits.start}, "ryRY");
        made.stem = made.stem * 1000003 + (span_size(digits) ? 2 : (uint8_t)*name.start);
        if (span_size(digits)) {
            made.number = is_row ? (number << 20) + made.number
                                 : (made.number & 0xFFFFF) * (1 << 20) + number;
            has_number = true;
            word = digits.end;
        }
        name.start = span_size(digits) ? digits.end : name.start + 1;
    }
    made.stem = has_number ? made.stem : 0;
    return made;
}

static int compare_cells(const void *first, const void *second) {
    const column *a = first, *b = second;
    return a->key != b->key ? (int)a->key - (int)b->key
                            : (a->number > b->number) - (a->number < b->number);
}

/* Marks the series that `model` begins, if it is one: a few numbered columns are only if there is
 * nothing else, and letters only if they are all there is. */
static void mark_series(jg_reader *self, column *columns, int count, const column *model) {
    int size = 0, named = count - !span_size(columns->name);
    for (int i = 0; i < count; i++)
        size += columns[i].stem == model->stem;
    for (int i = count - named; model->stem == 1 && i < count; i++)
        size *= columns[i].stem == 1 && columns[i].number == i - (count - named);
    if (size < 2 || (size < named && size < 4))
        return;
    meaning said = meaning_of(self, model->name);
    bool is_goal =
        said.roles[0] == GOAL || (*model->name.start == 'g' && !is_letter(model->name.start[1]));
    key_kind key = is_goal ? KEY_GOAL : said.roles[0] ? KEY_START : KEY_BOARD;
    for (int i = 0; i < count; i++) {
        columns[i].holds_cell |= columns[i].stem == model->stem;
        if (columns[i].stem == model->stem)
            columns[i].key =
                said.speaks_of_layout && !(said.kinds & WORD_COLUMN) ? KEY_LAYOUT : key;
    }
}

static bool is_tiles_or_code(const jg_reader *self, span name) {
    char first = (char)(span_size(name) ? *name.start : '_');
    bool is_sign = span_size(name) < 3 && !is_name_character(first) && first != '#';
    bool is_row = is_digit(first) && has_any_of(name, " /,");
    return is_sign || is_row || has_any_of(name, "=:{?") || survey_of(self, name).has_board;
}

/* Lists the columns in `trial`. False if some field is tiles or code, rather than a heading. Bare
 * numbers must count up from 0 or 1, beside a name or after a data frame's empty first heading; or
 * be sorted as text. */
static bool list_columns(jg_reader *self, span text, char delimiter) {
    int names = 0, numbers = 0;
    int64_t last = -1;
    bool quote_is_open, shows_header = false;
    for (item_cursor each = items_of(text, delimiter); next_field(&each, &quote_is_open);) {
        span name = each.item;
        int64_t number = jg_word_number(name);
        bool is_sorted_as_text =
            last > 0 && (number == last * 10 || (last > 9 && number > 0 && number < 10));
        bool counts_up = last < 0 ? number <= 1 : number == last + 1 || is_sorted_as_text;
        if (number >= 0 ? span_size(name) > 5 || !counts_up : is_tiles_or_code(self, name))
            return false;
        numbers += number >= 0;
        names += span_size(name) && (is_letter(*name.start) || !is_ascii(*name.start)) &&
                 jg_word_value(name, &self->known.style) == OTHER_WORD;
        shows_header |= (!each.index && !span_size(name)) || (is_sorted_as_text && number != last);
        last = number >= 0 ? number : last;
        column added = column_named(name, each.index);
        if (!append_to(self, &self->table.trial, &added, sizeof added))
            return false;
    }
    if (!numbers)
        return names > 0;
    /* Otherwise it is a board with a name, as in "start 0 1 2 3" or "easy,0,1,2,3". */
    uint32_t kinds = meaning_of(self, text).kinds;
    bool has_heading =
        kinds & (WORD_ATTRIBUTE | WORD_ARGUMENT | WORD_POSITION) ||
        (delimiter != ' ' && !(kinds & (WORDS_FOR_ROLES | WORDS_FOR_BOARDS | WORD_TITLE)));
    return numbers >= 4 && ((names && has_heading) || (shows_header && numbers > 8));
}

static bool is_header(jg_reader *self, span text, char delimiter) {
    self->table.trial.size = 0;
    if (!memchr(text.start, delimiter, span_size(text)) || !list_columns(self, text, delimiter))
        return false;
    column *columns = self->table.trial.data;
    int count = (int)(self->table.trial.size / sizeof *columns), cells = 0, filled = 0, tries = 32;
    bool has_board = false, has_shape = false;
    for (column *each = columns; each < columns + count; each++) {
        if (each->stem && !each->holds_cell && tries-- > 0)
            mark_series(self, columns, count, each);
        each->key = each->holds_cell ? each->key : jg_key_of(&self->words, each->name);
        has_board |= each->key >= KEY_SOURCE || each->holds_cell;
        has_shape |= each->key >= KEY_ROWS && each->key <= KEY_BLANK;
        cells += each->holds_cell;
        filled += span_size(each->name) > 0;
    }
    bool may_be_tiles = is_custom(self) && cells == filled && (cells < 9 || delimiter == ' ');
    /* A spreadsheet pads the names above grids: "Start,,,,Goal,," */
    bool is_padded =
        delimiter != '|' && 2 * filled <= count && !(count == 2 && span_size(columns[1].name));
    return has_board && count > 1 && !may_be_tiles && !is_padded &&
           (delimiter != ' ' || cells || has_shape);
}

static void swap_buffers(buffer *a, buffer *b) {
    buffer first = *a;
    *a = *b;
    *b = first;
}

bool jg_table_begin(jg_reader *self, span text) {
    table_state *table = &self->table;
    table->trial_header.size = 0;
    if (!append_to(self, &table->trial_header, text.start, span_size(text)))
        return false;
    char *copy = table->trial_header.data;
    if (has_any_of(text, "\\") && has_any_of(text, "u"))
        table->trial_header.size = (size_t)(jg_unescape(copy, text) - copy);
    const char *delimiter = "\t,;| ";
    while (*delimiter && !is_header(self, buffer_text(&table->trial_header), *delimiter))
        delimiter++;
    if (!*delimiter)
        return false;
    swap_buffers(&table->header, &table->trial_header);
    swap_buffers(&table->columns, &table->trial);
    table->delimiter = *delimiter;
    table->stage = table->stage == IN_TABLE ? IN_TABLE : HEADER_ONLY;
    table->header_line = self->source.line;
    table->count = (int)(table->columns.size / sizeof(column));
    table->has_goal = table->has_series = false;
    column *columns = table->columns.data;
    qsort(columns, (size_t)table->count, sizeof *columns, compare_cells);
    for (column *each = columns; each < columns + table->count; each++) {
        each->key = !each->index && !each->key ? KEY_ID : each->key;
        table->has_goal |= each->key == KEY_GOAL || each->key == KEY_TARGET;
        table->has_series |= each->holds_cell;
    }
    return true;
}

bool jg_table_fits(jg_reader *self, span text) {
    const table_state *table = &self->table;
    int start = ((const column *)table->columns.data)[table->count - 1].index;
    bool quote_is_open = false, has_board = false, has_row = false;
    item_cursor each = items_of(text, table->delimiter);
    while (next_field(&each, &quote_is_open)) {
        survey words = survey_of(self, each.item);
        bool has_rows = has_any_of(each.item, "/[");
        has_board |= (words.has_board || (words.open_cells && has_rows)) &&
                     (each.index == start || table->has_goal);
        has_row |= each.index == start && words.words == words.cells && words.words > 1 &&
                   words.words < 6 && !has_rows && (words.words != 4 || !words.open_cells);
    }
    bool has_same_count = each.index + 1 == table->count;
    return quote_is_open ||
           (each.index > 0 && (table->has_series ? has_same_count || table->delimiter != ' '
                                                 : !has_row && (has_board || has_same_count)));
}

/* ---- Rows ---- */

/* Lists the fields of the row in hand, and takes their quoting off. Returns their number, without
 * empty ones beyond the header's; or -1 if the row goes on. */
static int split_row(jg_reader *self) {
    table_state *table = &self->table;
    char *text = table->row.data;
    bool quote_is_open = false;
    int count = 0;
    table->fields.size = 0;
    for (item_cursor each = items_of(buffer_text(&table->row), table->delimiter);
         next_field(&each, &quote_is_open);) {
        append_to(self, &table->fields, &each.item, sizeof(span));
        count = span_size(each.item) || each.index < table->count ? each.index + 1 : count;
    }
    if (quote_is_open || self->in.out_of_memory)
        return -1;
    for (span *field = table->fields.data; field < (span *)table->fields.data + count; field++) {
        /* The apostrophe keeps a spreadsheet from taking the field for a number or a formula. */
        field->start += span_size(*field) > 1 && *field->start == '\'' && field->end[-1] != '\'';
        char *to = text + (field->start - text);
        for (const char *at = field->start; at < field->end; at++) {
            at += *at == '"' && at + 1 < field->end && at[1] == '"';
            *to++ = *at;
        }
        field->end = to;
    }
    return count;
}

/* Adds each series as one member. Its numbers give the order, and a jump in them begins a row. */
static void add_series(jg_reader *self, record *members, int count, const spelling *style,
                       message *fault) {
    table_state *table = &self->table;
    const column *columns = table->columns.data, *last = NULL;
    row_store *store = NULL;
    for (const column *each = columns; each < columns + table->count; each++) {
        if (!each->holds_cell)
            continue;
        bool is_first = !last || last->key != each->key;
        if (each->key == KEY_LAYOUT || (!is_first && last->number == each->number) ||
            (is_first && store == table->series + 1))
            *fault = quoting(each->key == KEY_LAYOUT ? FAULT_POSITIONS : FAULT_BAD_HEADINGS,
                             table->header_line, each->name);
        if (is_first) {
            store = emptied(table->series + (store != NULL));
            add_member(self, members,
                       (member){each->key, span_of(""), span_of(""), .cells = store});
        }
        if (is_first || each->number != last->number + 1)
            jg_begin_row(store, &(text_row){table->row_line, .is_bracketed = true});
        jg_add_word(store,
                    each->index < count ? ((span *)table->fields.data)[each->index] : span_of(""),
                    (text_cell){0}, style);
        last = each;
    }
}

static void read_row(jg_reader *self, int count) {
    table_state *table = &self->table;
    const column *columns = table->columns.data;
    const span *fields = table->fields.data;
    record members = {0, 0, {fields->start, fields->start}};
    /* A row may stop short of columns that say nothing about the board. */
    bool lacks_fields = false;
    for (const column *each = columns; each < columns + table->count; each++) {
        lacks_fields |= each->index >= count && each->key > KEY_ID;
        if (each->index < count && !each->holds_cell) {
            bool is_no_id = each->key == KEY_ID && jg_word_number(fields[each->index]) < 0;
            add_member(self, &members,
                       (member){is_no_id ? KEY_OTHER : each->key, each->name,
                                .text = fields[each->index]});
        }
    }
    message fault = MESSAGE(lacks_fields || count > table->count ? FAULT_FIELD_COUNT : NO_MESSAGE,
                            table->row_line, count, table->count);
    facts known = self->known;
    record_summary found = {.starts = 1};
    if (table->has_series) {
        jg_sort_members(self, members, &known, &found); /* for how the cells are spelled */
        add_series(self, &members, count, &known.style, &fault);
    }
    /* So few numbered columns may be a grid's, as under A,B,C. */
    row_range cells = all_rows(table->series);
    if (!found.starts && !table->has_goal && cells.count == 1 && width_at(cells, 0) < 9 &&
        !known.stated.rows && !known.stated.cols) {
        row_at(cells, 0)->flaw = fault;
        jg_grid_offer(self, cells);
    } else if (fault.id && table->has_goal) {
        jg_put_problem(self, refusal(fault), NO_BOARD);
    } else if (fault.id) {
        jg_put(self, refusal(fault));
    } else {
        jg_read_record(self, members);
    }
}

void jg_table_read(jg_reader *self, span text) {
    table_state *table = &self->table;
    bool goes_on = table->row.size, may_end = !goes_on; /* only after an odd number of quotes */
    for (const char *at = text.start; goes_on && at < text.end; at++)
        may_end ^= *at == '"';
    self->source.line = table->row_line = goes_on ? table->row_line : self->source.line;
    if (table->stage != IN_TABLE)
        jg_note(&self->queue,
                quoting(NOTE_HEADER, table->header_line, buffer_text(&table->header)));
    table->stage = IN_TABLE;
    if (table->row.size + span_size(text) > MAX_LINE_BYTES)
        jg_stop_reading(&self->queue, quoting(FAULT_UNCLOSED, table->row_line, span_of("\"")));
    bool is_added = append_to(self, &table->row, "\n", goes_on) &&
                    append_to(self, &table->row, text.start, span_size(text));
    int count = is_added && may_end ? split_row(self) : -1;
    if (count > 0)
        read_row(self, count);
    table->row.size = count < 0 ? table->row.size : 0;
}
