#include "text/reader/custom/lines.h"

#include "text/decoder.h"
#include "text/reader/custom/doubts.h"
#include "text/reader/custom/literal.h"
#include "text/reader/custom/row_strings.h"

void jg_custom_free(custom_reader *self) {
    jg_draft_free(&self->cells);
    buffer_free(&self->waiting);
}

/* ---- Lines that wait ---- */

static void keep(custom_reader *self, span text, int64_t line) {
    buffer *kept = &self->waiting;
    self->waiting_line = kept->size ? self->waiting_line : line;
    if (kept->size + span_size(text) > MAX_LINE_BYTES)
        jg_stop_reading(self->cells.out,
                        MESSAGE(FAULT_TOO_MANY_CELLS, self->waiting_line, JG_MAX_CUSTOM_CELLS));
    else if ((span_size(text) && jg_buffer_append(kept, text.start, span_size(text)) != DONE) ||
             jg_buffer_append(kept, "\n", 1) != DONE)
        jg_stop_reading(self->cells.out, MESSAGE(FAULT_NO_MEMORY, line, 0));
}

static span waiting_text(const custom_reader *self) {
    const char *text = self->waiting.size ? self->waiting.data : "";
    return (span){text, text + self->waiting.size};
}

static void put_grid(custom_reader *self, span text, int64_t line) {
    draft *cells = &self->cells;
    const hashed_lines *hashes = &self->hashes;
    jg_draft_begin(cells, line);
    /* A list on one line comes here without its brackets, since it could have been a grid's row. */
    if (self->waiting_rows == 1 && jg_scan_row_strings(cells, text)) {
        jg_draft_put(cells);
        return;
    }
    jg_draft_scan(cells, text);
    bool is_flat = cells->rows == 1;
    int cols = cells->rows ? cells->row[0].width : 0;
    if ((hashes->in_row && hashes->row_width > 0 &&
         (!is_flat || jg_flat_shape(hashes->row_width, cells->out->size).rows)) ||
        (!cells->is_compact && cols <= JG_MAX_SIDE && hashes->has_width[cols]))
        draft_refuse(cells, MESSAGE(FAULT_UNCLEAR_HASH, hashes->line, 0));
    jg_doubt_lines(cells, text);
    jg_draft_put(cells);
}

/* Cuts `count` rows from the front of the waiting text, and any comments' lines after them. */
static span take_rows(span *text, int count, int64_t *line) {
    const char *start = text->start;
    for (; span_size(*text) && (count || *text->start == '\n'); ++*line) {
        count -= *text->start != '\n';
        text->start = (const char *)memchr(text->start, '\n', span_size(*text)) + 1;
    }
    return (span){start, text->start};
}

/* Whether the waiting rows divide into grids of the given size. To rule out a cut in the wrong
 * place, all must have equally many blanks, apart from goals with free cells. */
static bool has_stacked_grids(custom_reader *self) {
    draft *cells = &self->cells;
    shape size = cells->out->size;
    if (!size.rows || self->waiting_rows <= size.rows)
        return false;
    int64_t line = 0;
    int usual_blanks = 0;
    for (span rest = waiting_text(self); span_size(rest);) {
        span part = take_rows(&rest, size.rows, &line);
        jg_draft_begin(cells, line);
        jg_draft_scan(cells, part);
        if (cells->count != shape_cells(size) || !draft_is_even(cells))
            return false;
        if (has_any_of(part, "?"))
            continue;
        int blanks = jg_draft_blanks(cells);
        if (!blanks || (usual_blanks && blanks != usual_blanks))
            return false;
        usual_blanks = blanks;
    }
    return true;
}

static void close_grid(custom_reader *self) {
    const items *out = self->cells.out;
    int height = has_stacked_grids(self) ? out->size.rows : self->waiting_rows;
    int64_t line = self->waiting_line;
    for (span rest = waiting_text(self); span_size(rest) && !out->stopped;) {
        int64_t first_line = line;
        put_grid(self, take_rows(&rest, height, &line), first_line);
    }
    self->waiting.size = 0;
    self->waiting_rows = 0;
    self->hashes = (hashed_lines){0};
}

static void refuse(custom_reader *self, message fault) {
    close_grid(self);
    verdict refused = refusal(fault);
    jg_put(self->cells.out, &refused);
}

/* ---- Comments ---- */

/* A comment begins a word: with //, or with # if a space and prose follow. Returns it or the end.
 * Only a literal has strings that can hide one. */
static const char *find_comment(span text, bool in_literal) {
    for (const char *at = text.start; at + 1 < text.end;
         at = in_literal ? jg_step_over(at, text.end) : at + 1) {
        if (at > text.start && !is_one_of(at[-1], " \t"))
            continue;
        if (*at == '/' && at[1] == '/')
            return at;
        if (*at != '#')
            continue;
        const char *after = at;
        while (after < text.end && *after == '#')
            after++;
        bool has_prose = after < text.end && *after == ' ' && jg_has_prose((span){after, text.end});
        return has_prose ? at : text.end;
    }
    return text.end;
}

/* Drafts a line as if its comment were cells. True if they make a board by themselves. */
static bool is_board_with_hash(draft *cells, span text, int64_t line) {
    jg_draft_begin(cells, line);
    jg_draft_scan(cells, text);
    return jg_draft_has_blank(cells) && draft_is_even(cells) &&
           (cells->rows > 1 || jg_flat_shape(cells->count, cells->out->size).rows);
}

static void read_comment(custom_reader *self, span text, int64_t line) {
    items *out = self->cells.out;
    bool has_hash = *text.start == '#';
    if (has_hash && is_board_with_hash(&self->cells, text, line)) {
        refuse(self, MESSAGE(FAULT_UNCLEAR_HASH, line, 0));
        return;
    }
    int width = self->cells.count;
    roles names = jg_roles_of_heading(text, true);
    if (names.first && !names.second) {
        close_grid(self);
        jg_name_next(out, names, line);
        return;
    }
    jg_mention(out, text, line, true);
    if (has_hash && width <= JG_MAX_SIDE) {
        self->hashes.has_width[width] = true;
        self->hashes.line = line;
    }
    if (self->waiting.size)
        keep(self, span_of(""), line); /* so that the rows' lines can be counted */
}

/* ---- Names ---- */

static bool has_cells(span text) {
    return !has_only(text, SEPARATORS);
}

static bool is_only_letters(span text) {
    while (text.start < text.end && (is_letter(*text.start) || *text.start == ' '))
        text.start++;
    return text.start == text.end;
}

/* Cuts the name from the front of `text`. It has a colon; or it is "goal", say, alone or before an
 * =; or it is a variable that is given a literal. */
static span take_name(span *text) {
    span name = {text->start, text->start};
    while (name.end < text->end && !is_one_of(*name.end, ":=/,;|\t\"'?#" OPENERS))
        name.end++;
    bool has_sign = name.end < text->end && is_one_of(*name.end, ":=");
    span rest = jg_trim((span){name.end + has_sign, text->end});
    name = jg_trim(name);
    bool is_role = is_only_letters(name) && jg_roles_of_heading(name, true).first;
    bool has_literal = span_size(rest) && is_one_of(*rest.start, OPENERS);
    bool has_colon = has_sign && *jg_trim((span){name.end, text->end}).start == ':';
    bool is_name = has_colon  ? jg_is_prose_word(peek_token(tokens_of(name)).text)
                   : has_sign ? is_role || (has_literal && span_size(name))
                              : is_role && !has_cells(rest);
    if (!is_name)
        return (span){name.start, name.start};
    *text = rest;
    return name;
}

/* False if the rest of the line cannot be read as a board. */
static bool read_name(custom_reader *self, span name, span rest, int64_t line) {
    items *out = self->cells.out;
    roles names = jg_roles_of(name, false);
    key_kind key = jg_key_of(name);
    bool names_board = key >= KEY_WEAK_START || has_any_of(rest, "/" OPENERS);
    close_grid(self);
    if (names.second || (!names.first && has_cells(rest) && !names_board))
        return false;
    /* "Goal:" names the next board, but "Goal of level 1:" is a title that mentions its role. */
    bool has_role = names.first && jg_roles_of_heading(name, false).first;
    if (!has_cells(rest) && !has_role) {
        jg_note(out, quoting(NOTE_TITLE, line, name));
        jg_mention(out, name, line, true);
    } else if (names.first) {
        jg_name_next(out, names, line);
    }
    return true;
}

/* ---- Literals and tables ---- */

static void read_literal_line(custom_reader *self, span text, int64_t line) {
    span code = {text.start, find_comment(text, true)};
    const char *end = jg_skip_value(code, &self->depth);
    keep(self, (span){text.start, end}, line);
    if (code.end < text.end && (line == self->waiting_line || !self->depth))
        jg_mention(self->cells.out, (span){code.end, text.end}, self->waiting_line, false);
    if (self->depth || self->cells.out->stopped)
        return;
    span whole = jg_trim(waiting_text(self)), rest = {end, code.end};
    self->waiting.size = 0;
    if (has_cells(rest)) {
        refuse(self, quoting(FAULT_UNREAD_FORM, line, rest));
    } else if (*whole.start == '{' && has_any_of(whole, ":")) {
        jg_read_object(&self->cells, whole, self->waiting_line);
    } else {
        jg_draft_begin(&self->cells, self->waiting_line);
        jg_scan_literal(&self->cells, whole);
        jg_draft_put(&self->cells);
    }
}

static void read_table_line(custom_reader *self, span text, int64_t line) {
    bool goes_on = self->waiting.size > 0, may_end = false; /* after an odd number of quotes */
    if (!goes_on && (!has_cells(text) || jg_read_headings(&self->table, text)))
        return;
    for (const char *at = text.start; at < text.end; at++)
        may_end ^= *at == '"';
    keep(self, text, line);
    span whole = waiting_text(self);
    if (!self->cells.out->stopped && (may_end || !goes_on) &&
        jg_read_fields(&self->table, &self->cells, whole, self->waiting_line))
        self->waiting.size = 0;
}

/* ---- Rows ---- */

/* Takes the brackets off a list such as [A, B, 0], which may be a row as well as a board. */
static bool unwrap_list(span *text) {
    span list = *text;
    list.end -= is_one_of(list.end[-1], ",;");
    if (span_size(list) < 3 || list.end[-1] != (*list.start == '(' ? ')' : *list.start + 2))
        return false;
    span inside = {list.start + 1, list.end - 1};
    if (!has_cells(inside) || has_any_of(inside, ":" OPENERS CLOSERS))
        return false;
    *text = inside;
    return true;
}

/* A slash inside a name, as in "A n/a B", must not cut a grid into smaller boards. */
static bool fits_as_next_row(custom_reader *self, span text, int64_t line) {
    draft *cells = &self->cells;
    if (!self->waiting.size)
        return false;
    jg_draft_begin(cells, line);
    jg_draft_scan(cells, text);
    return !cells->is_compact && cells->count - (cells->rows - 1) == self->hashes.row_width;
}

/* `whole` is the same text with its comment, if that began with #. */
static void read_cells(custom_reader *self, span text, span whole, int64_t line) {
    draft *cells = &self->cells;
    bool has_hash = whole.end > text.end;
    if (has_any_of(text, "/") && !fits_as_next_row(self, text, line)) {
        close_grid(self);
        bool is_unclear = has_hash && is_board_with_hash(cells, whole, line);
        jg_draft_begin(cells, line);
        if (is_unclear)
            draft_refuse(cells, MESSAGE(FAULT_UNCLEAR_HASH, line, 0));
        jg_draft_scan(cells, text);
        if (cells->rows < 2) /* a slash at the end promises another row */
            draft_refuse(cells, quoting(FAULT_UNREAD_FORM, line, text));
        jg_draft_put(cells);
        return;
    }
    jg_draft_begin(cells, line);
    jg_draft_scan(cells, text);
    bool is_whole_board = cells->count == shape_cells(cells->out->size);
    if (has_hash) {
        jg_draft_begin(cells, line);
        jg_draft_scan(cells, whole);
    }
    int width = cells->count;
    if (is_whole_board)
        close_grid(self);
    hashed_lines *hashes = &self->hashes;
    hashes->row_width = !self->waiting.size || hashes->row_width == width ? width : -1;
    hashes->in_row |= has_hash;
    hashes->line = has_hash ? line : hashes->line;
    keep(self, text, line);
    self->waiting_rows++;
    if (is_whole_board)
        close_grid(self);
}

void jg_custom_read(custom_reader *self, span text, int64_t line) {
    if (self->depth) {
        read_literal_line(self, text, line);
        return;
    }
    if (self->table.delimiter) {
        read_table_line(self, text, line);
        return;
    }
    span whole = jg_trim(text);
    const char *comment = find_comment(whole, false);
    span code = jg_trim((span){whole.start, comment}), body = code;
    if (!span_size(code) && span_size(whole)) {
        read_comment(self, whole, line);
        return;
    }
    custom_table headed;
    if (jg_read_headings(&headed, code) && (!self->waiting.size || headed.column[KEY_GOAL])) {
        close_grid(self);
        self->table = headed;
        jg_note(self->cells.out, quoting(NOTE_HEADER, line, code));
        return;
    }
    span name = take_name(&body);
    if (span_size(name) && !read_name(self, name, body, line)) {
        refuse(self, quoting(FAULT_UNCLEAR_LINE, line, code));
    } else if (!has_cells(body)) {
        close_grid(self);
    } else if (is_one_of(*body.start, OPENERS) && !unwrap_list(&body)) {
        close_grid(self);
        read_literal_line(self, (span){body.start, whole.end}, line);
    } else {
        bool has_hash = comment < whole.end && *comment == '#' && body.end == code.end;
        if (comment < whole.end)
            jg_mention(self->cells.out, (span){comment, whole.end}, line, false);
        body.start =
            body.start == whole.start ? text.start : body.start; /* tabs may be empty cells */
        read_cells(self, body, has_hash ? (span){body.start, whole.end} : body, line);
    }
}

void jg_custom_end(custom_reader *self) {
    span text = waiting_text(self);
    if (span_size(text) && (self->depth || self->table.delimiter))
        jg_stop_reading(self->cells.out,
                        quoting(FAULT_UNCLOSED, self->waiting_line,
                                self->depth ? (span){text.start, text.start + 1} : span_of("\"")));
    close_grid(self);
}
