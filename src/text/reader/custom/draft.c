#include "text/reader/custom/draft.h"

void jg_draft_free(draft *self) {
    buffer_free(&self->texts);
    buffer_free(&self->pointers);
}

void jg_draft_begin(draft *self, int64_t line) {
    self->count = self->rows = self->width = 0;
    self->is_compact = false;
    self->line = line;
    self->id = -1;
    self->stated = UNKNOWN_SHAPE;
    self->fault.id = NO_MESSAGE;
}

bool jg_draft_has_blank(const draft *self) {
    for (int i = 0; i < self->count; i++)
        if (may_be_blank(draft_cell(self, i)))
            return true;
    return false;
}

int jg_draft_blanks(const draft *self) {
    int blanks = 0;
    for (int i = 0; i < self->count; i++)
        blanks += is_blank(draft_cell(self, i));
    return blanks;
}

/* ---- Cells ---- */

/* Different characters are lost in the same way, so their tiles would become equal. */
static bool has_lost_character(span text) {
    for (const char *at = text.start; at < text.end; at++)
        if ((uint8_t)*at >= (uint8_t)*GBK_CHU ||
            (text.end - at >= 3 && memcmp(at, "\xEF\xBF\xBD", 3) == 0))
            return true;
    return false;
}

void jg_draft_add(draft *self, span text, int64_t line) {
    if (self->count == JG_MAX_CUSTOM_CELLS) {
        draft_refuse(self, MESSAGE(FAULT_TOO_MANY_CELLS, self->line, JG_MAX_CUSTOM_CELLS));
        return;
    }
    char *name = buffer_reserve(&self->texts, (size_t)(self->count + 1) * CELL_TEXT_SIZE,
                                &self->out->referee.out_of_memory);
    if (!name) {
        draft_refuse(self, MESSAGE(FAULT_NO_MEMORY, line, 0));
        return;
    }
    name += (size_t)self->count++ * CELL_TEXT_SIZE;
    self->width++;
    bool is_quoted =
        span_size(text) > 2 && is_one_of(*text.start, "\"'") && text.end[-1] == *text.start;
    span bare = {text.start + is_quoted, text.end - is_quoted};
    size_t size = span_size(bare) < CELL_TEXT_SIZE ? span_size(bare) : 0;
    memcpy(name, bare.start, size);
    name[size] = '\0';
    if (has_lost_character(bare))
        draft_refuse(self, MESSAGE(FAULT_LOST_CHARACTER, line, 0));
    else if (*name == '#')
        draft_refuse(self, MESSAGE(FAULT_UNCLEAR_HASH, line, 0));
    else if (!jg_is_cell_text(name) || (!is_quoted && strchr(name, ':')))
        draft_refuse(self, quoting(FAULT_BAD_NAME, line, text));
    else if (!is_quoted && (!strcmp(name, "None") || !strcmp(name, "null")))
        draft_refuse(self,
                     quoting(FAULT_UNCLEAR_CELLS, line, text)); /* code's word for an empty cell */
    else if (!is_quoted && size > 1 && jg_is_arrow(bare))
        draft_refuse(self, quoting(FAULT_UNREAD_FORM, line, text));
}

void jg_draft_end_row(draft *self, int64_t line) {
    if (self->rows == JG_MAX_SIDE) {
        draft_refuse(self, MESSAGE(FAULT_TOO_MANY_TILES, self->line, 0));
    } else {
        self->row[self->rows].width = self->width;
        self->row[self->rows++].line = line;
    }
    self->width = 0;
}

/* ---- Rows of text ---- */

/* Accents, keycaps and skin tones belong to the character before them. */
static bool continues_character(const char *at, const char *end) {
    uint32_t code;
    if (is_continuation(*at))
        return true;
    return jg_utf8_decode((const uint8_t *)at, (size_t)(end - at), &code) &&
           ((code >= 0x300 && code <= 0x36F) || (code >= 0x20D0 && code <= 0x20FF) ||
            (code >= 0x1F3FB && code <= 0x1F3FF));
}

static void add_characters(draft *self, span text, int64_t line) {
    for (span next = {text.start, text.start}; next.end < text.end;) {
        next.start = next.end++;
        while (next.end < text.end && continues_character(next.end, text.end))
            next.end++;
        jg_draft_add(self, next, line);
    }
}

/* Separators at the ends are a border or padding. Between cells, all must be of one kind, since
 * otherwise some may mark rows or columns, or stand inside a name. */
static void add_words(draft *self, span text, int64_t line) {
    const char *marks = has_any_of(text, ",;|") ? ",;|" : "\t";
    char usual = 0;
    for (const char *at = text.start; at < text.end;) {
        char mark = ' ';
        int count = 0;
        for (; at < text.end && is_one_of(*at, SEPARATORS); at++)
            if (is_one_of(*at, marks))
                mark = *at, count++;
        const char *start = at;
        while (at < text.end && !is_one_of(*at, SEPARATORS))
            at++;
        if (at == start)
            break;
        if (self->width && (count > 1 || (usual && mark != usual)))
            draft_refuse(self, quoting(FAULT_UNCLEAR_CELLS, line, text));
        usual = (char)(self->width ? mark : 0);
        jg_draft_add(self, (span){start, at}, line);
    }
}

static span row_at_start(span text) {
    const char *end = text.start;
    while (end < text.end && *end != '/' && *end != '\n')
        end++;
    return (span){text.start, end};
}

/* Without the padding that a spreadsheet adds. */
static span trim_row(span text) {
    while (text.start < text.end && is_one_of(text.end[-1], " \t,;"))
        text.end--;
    return jg_trim(text);
}

/* How many empty cells a spreadsheet would show before the row's first. */
static int margin_of(span text) {
    span cells = trim_row(text);
    const char *marks = has_any_of(cells, ",;|") ? ",;|" : has_any_of(cells, "\t") ? "\t" : "";
    int margin = 0;
    for (; text.start < text.end && is_one_of(*text.start, SEPARATORS); text.start++)
        margin += is_one_of(*text.start, marks);
    return margin;
}

void jg_draft_scan(draft *self, span text) {
    int margin = -1;
    self->is_compact = true;
    for (span rest = text; rest.start < rest.end;) {
        span next = row_at_start(rest);
        self->is_compact &= !has_any_of(trim_row(next), SEPARATORS);
        rest.start = next.end + (next.end < rest.end);
    }
    for (int64_t line = self->line; text.start < text.end;) {
        span next = row_at_start(text);
        bool has_mark = next.end < text.end;
        (self->is_compact ? add_characters : add_words)(self, trim_row(next), line);
        if (self->width && margin >= 0 && margin_of(next) != margin)
            draft_refuse(self, quoting(FAULT_UNCLEAR_CELLS, line, next));
        margin = self->width ? margin_of(next) : margin;
        if (self->width || (has_mark && *next.end == '/'))
            jg_draft_end_row(self, line);
        line += has_mark && *next.end == '\n';
        text.start = next.end + has_mark;
    }
}

/* ---- The verdict ---- */

static shape shape_of_list(draft *self, shape expected) {
    shape size = jg_flat_shape(self->count, expected);
    if (expected.rows && self->count != shape_cells(expected))
        draft_refuse(self, MESSAGE(FAULT_WRONG_TILE_COUNT, self->line, expected.rows, expected.cols,
                                   shape_cells(expected), self->count));
    else if (!size.rows)
        draft_refuse(self, jg_unknown_shape(self->count, self->line));
    return size;
}

static shape shape_of_rows(draft *self) {
    bool top_is_odd = self->rows > 2 && self->row[1].width == self->row[2].width;
    shape size = {self->rows, self->row[top_is_odd].width};
    for (int i = 0; i < self->rows; i++)
        if (self->row[i].width != size.cols)
            draft_refuse(self, MESSAGE(FAULT_UNEVEN_ROWS, self->row[i].line, i + 1,
                                       self->row[i].width, size.cols));
    if (self->stated.rows && !same_shape(size, self->stated))
        draft_refuse(self, MESSAGE(FAULT_WRONG_SIZE, self->line, size.rows, size.cols,
                                   self->stated.rows, self->stated.cols));
    return size;
}

static verdict judge(draft *self) {
    referee *rules = &self->out->referee;
    if (!self->count)
        draft_refuse(self, MESSAGE(FAULT_EMPTY_FIELD, self->line, 0));
    if (self->fault.id)
        return refusal(self->fault);
    shape size = self->rows > 1
                     ? shape_of_rows(self)
                     : shape_of_list(self, self->stated.rows ? self->stated : self->out->size);
    if (jg_check_shape(size.rows, size.cols, NULL)) {
        bool large = size.rows > JG_MAX_SIDE || size.cols > JG_MAX_SIDE;
        draft_refuse(self, MESSAGE(large ? FAULT_BOARD_TOO_LARGE : FAULT_BOARD_TOO_SMALL,
                                   self->line, size.rows, size.cols));
    }
    if (self->fault.id)
        return refusal(self->fault);
    const char **cells =
        buffer_reserve(&self->pointers, (size_t)self->count * sizeof *cells, &rules->out_of_memory);
    for (int i = 0; cells && i < self->count; i++)
        cells[i] = draft_cell(self, i);
    verdict made = {.line = self->line, .is_flat = self->rows == 1 && !self->stated.rows};
    made.board = cells ? jg_spell_board(&rules->board, size.rows, size.cols, cells) : NULL;
    rules->out_of_memory |= !made.board;
    return made.board ? made : refusal(MESSAGE(FAULT_NO_MEMORY, self->line, 0));
}

void jg_draft_put(draft *self) {
    verdict made = judge(self);
    made.id = self->id;
    jg_put(self->out, &made);
}
