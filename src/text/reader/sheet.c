#include "text/reader/sheet.h"

#include <string.h>

void jg_sheet_free(sheet *self) {
    buffer_free(&self->cells);
    buffer_free(&self->rows);
}

static bool make_room(sheet *self, int rows, int cells) {
    rows += self->row_count;
    cells += self->cell_count;
    if (rows > SHEET_ROWS || cells > SHEET_CELLS)
        self->overflow = FAULT_TOO_MANY_TILES;
    else if (!buffer_reserve(&self->rows, (size_t)rows * sizeof(row), self->out_of_memory) ||
             !buffer_reserve(&self->cells, (size_t)cells * sizeof(cell), self->out_of_memory))
        self->overflow = FAULT_NO_MEMORY;
    return !self->overflow;
}

static row *last_row(const sheet *self) {
    return row_at(self, self->row_count - 1);
}

static bool begin_row(sheet *self, int64_t line) {
    if (!make_room(self, 1, 0))
        return false;
    self->row_count++;
    *last_row(self) =
        (row){.first = self->cell_count, .line = line, .first_number = -1, .hash_at = NO_HASH};
    return true;
}

static void push(sheet *self, cell next) {
    bool has_room = (size_t)self->cell_count < self->cells.capacity / sizeof(cell);
    if ((has_room && self->cell_count < SHEET_CELLS) || make_room(self, 0, 1)) {
        ((cell *)self->cells.data)[self->cell_count++] = next;
        last_row(self)->width++;
    }
}

void jg_sheet_push(sheet *self, uint32_t value, int64_t line) {
    if (self->row_count || begin_row(self, line))
        push(self, (cell){value, 0, 0});
}

void jg_sheet_join_digits(sheet *self) {
    row *last = last_row(self);
    cell *digits = cells_of(self, self->row_count - 1);
    digits[0] = (cell){last->first_value, digits[0].left, digits[last->width - 1].right};
    self->cell_count -= last->width - 1;
    last->width = 1;
}

void jg_sheet_append(sheet *self, const sheet *from, int first, int end) {
    int offset = cells_before(from, first), count = cells_before(from, end) - offset;
    if (from->overflow)
        self->overflow = from->overflow;
    if (first == end || !make_room(self, end - first, count))
        return;
    memcpy(cells_of(self, self->row_count), cells_of(from, first), (size_t)count * sizeof(cell));
    for (int i = first; i < end; i++) {
        self->row_count++;
        *last_row(self) = *row_at(from, i);
        last_row(self)->first += self->cell_count - offset;
    }
    self->cell_count += count;
}

void jg_sheet_copy_columns(sheet *self, const sheet *from, int rows, int first, int count) {
    sheet_clear(self);
    for (int i = 0; i < rows && begin_row(self, row_at(from, i)->line); i++) {
        last_row(self)->flaw = row_at(from, i)->flaw;
        for (int col = first; col < first + count; col++)
            push(self, cells_of(from, i)[col]);
    }
}

void jg_sheet_drop_rows(sheet *self, int count) {
    int dropped = cells_before(self, count);
    memmove(self->cells.data, cells_of(self, count),
            (size_t)(self->cell_count - dropped) * sizeof(cell));
    self->cell_count -= dropped;
    self->row_count -= count;
    memmove(self->rows.data, (row *)self->rows.data + count, (size_t)self->row_count * sizeof(row));
    for (int i = 0; i < self->row_count; i++)
        row_at(self, i)->first -= dropped;
}

/* ---- From text to cells ---- */

typedef struct {
    token_kind delimiter; /* two in a row enclose an empty cell; TOKEN_END if nothing does */
    bool semicolons_mark_rows, dashed, spaced;
    bool compact, row_per_word;
    bool boxed; /* brackets hold single tiles, as in [7] [ ] [8], rather than rows */
    const char *margin;
    int64_t line;
} dialect;

static bool is_dashed(span word) {
    int dashes = 0;
    for (const char *at = word.start + 1; at < word.end - 1; at++)
        dashes += *at == '-' && at[-1] != '-';
    return dashes > 1 && !jg_is_board_word(word);
}

static dialect find_dialect(span text) {
    dialect found = {.delimiter = TOKEN_END};
    unsigned seen = 0;
    lexer tokens = tokens_of(text);
    int words = 0; /* since the last ; or | */
    const char *opened = NULL;
    for (token next; (next = jg_next_token(&tokens)).kind != TOKEN_END;) {
        found.boxed |= next.kind == TOKEN_CLOSE && opened &&
                       span_size(jg_trim((span){opened, next.text.start})) < 2;
        opened = next.kind == TOKEN_OPEN ? next.text.end : next.kind == TOKEN_WORD ? opened : NULL;
        seen |= 1U << next.kind;
        words = next.kind == TOKEN_SEMICOLON || next.kind == TOKEN_BAR
                    ? 0
                    : words + (next.kind == TOKEN_WORD);
        found.semicolons_mark_rows |= words > 1;
        found.dashed |= next.kind == TOKEN_WORD && is_dashed(next.text);
    }
    static const token_kind by_rank[] = {TOKEN_TAB, TOKEN_COMMA, TOKEN_BAR, TOKEN_SEMICOLON};
    for (int i = 0; i < (found.semicolons_mark_rows ? 2 : 4); i++)
        if (seen >> by_rank[i] & 1 && !(seen >> TOKEN_OPEN & 1))
            found.delimiter = by_rank[i];
    found.compact = seen == 1U << TOKEN_WORD && words == 1 && !found.dashed;
    found.spaced = !(seen & ~(1U << TOKEN_WORD | 1U << TOKEN_BAR));
    return found;
}

static void push_text(sheet *self, uint32_t value, span text, const dialect *style) {
    row *current = last_row(self);
    if (value == NOT_A_TILE && !current->flaw.id)
        current->flaw = quoting(FAULT_NOT_A_TILE, style->line, text);
    if (*text.start == '#' && current->hash_at == NO_HASH)
        current->hash_at = current->width;
    push(self, (cell){value, (uint16_t)(text.start - style->margin),
                      (uint16_t)(text.end - style->margin)});
}

static void push_word(sheet *self, span word, const dialect *style) {
    row *current = last_row(self);
    /* A sentence's full stop, or a data frame's .0, after a 3x3 that has its blank already. */
    if (span_size(word) > 9 && span_size(word) < 12 && word.start[9] == '.' &&
        strchr(".0", word.end[-1]) && memchr(word.start, '0', 9))
        word.end = word.start + 9;
    uint32_t value = jg_word_value(word);
    /* None and 3.0e+00 are one tile each, even alone in a row. */
    bool compact = style->compact && !(value == BLANK_SIGN && span_size(word) > 2) &&
                   !memchr(word.start, '+', span_size(word)) && *word.start != '\'';
    if (!current->words++) {
        bool has_blank = compact && memchr(word.start, '.', span_size(word));
        current->first_number = has_blank ? -1 : jg_word_number(word);
        current->first_value = value;
        current->compact = compact;
        current->spaced = style->spaced;
    }
    if (!compact)
        push_text(self, value, word, style);
    for (span next = {word.start, word.start}; compact && next.end < word.end;) {
        for (next.start = next.end++; next.end < word.end && is_continuation(*next.end);)
            next.end++;
        uint32_t code = jg_tile_codes[(uint8_t)*next.start];
        bool is_sign = code == CODE_OF_BLANK && *next.start != '0';
        value = !code ? NOT_A_TILE : is_sign ? BLANK_SIGN : code == CODE_OF_B ? LETTER_B : code - 1;
        push_text(self, *next.start == '?' ? FREE_SIGN : value, next, style);
    }
}

/* A custom board's wall must not pass for punctuation, or the tiles around it could make a smaller
 * board. But ="0123" is how a spreadsheet keeps a leading 0, and === between spaces is a banner. */
static bool may_be_wall(span mark, span text) {
    if (*mark.start != '=')
        return false;
    span run = mark;
    while (run.start > text.start && run.start[-1] == '=' && span_size(run) < JG_MAX_SIDE)
        run.start--;
    while (run.end < text.end && *run.end == '=' && span_size(run) < JG_MAX_SIDE)
        run.end++;
    bool is_banner = span_size(run) > 1 && (run.start == text.start || run.start[-1] == ' ') &&
                     (run.end == text.end || *run.end == ' ');
    const char *quoted = mark.end;
    while (quoted < text.end && *quoted == '"')
        quoted++;
    bool is_formula = quoted > mark.end && quoted < text.end && jg_tile_codes[(uint8_t)*quoted];
    return !is_banner && !is_formula;
}

/* Returns the number of words and empty cells. */
static int split(sheet *self, span text, const dialect *style) {
    sheet_clear(self);
    lexer tokens = {text, text.start, style->dashed};
    int words = 0, delimiters = 0;
    bool row_ended = true, closed = false;
    for (token next; !self->overflow && (next = jg_next_token(&tokens)).kind != TOKEN_END;) {
        bool is_empty_box =
            style->boxed && next.kind == TOKEN_OPEN && peek_token(tokens).kind == TOKEN_CLOSE;
        if (next.kind != TOKEN_WORD && !is_empty_box && !may_be_wall(next.text, text)) {
            delimiters += next.kind == style->delimiter;
            closed |= next.kind == TOKEN_CLOSE && !style->boxed;
            row_ended |= next.kind == TOKEN_SLASH || (next.kind == TOKEN_OPEN && closed) ||
                         (style->semicolons_mark_rows &&
                          (next.kind == TOKEN_SEMICOLON || next.kind == TOKEN_BAR));
            continue;
        }
        if (row_ended && !begin_row(self, style->line))
            break;
        if (row_ended)
            last_row(self)->empty_before = delimiters;
        for (; !row_ended && delimiters > 1; delimiters--, words++)
            push(self, (cell){BLANK_SIGN, 0, 0});
        if (is_empty_box)
            push(self, (cell){BLANK_SIGN, 0, 0});
        else
            push_word(self, next.text, style);
        words++;
        delimiters = 0;
        closed = false;
        row_ended = style->row_per_word;
    }
    if (words)
        last_row(self)->empty_after = delimiters;
    return words;
}

/* "3 4", "3x4" or "3 x 4" */
static shape as_size(const sheet *self, span text) {
    const row *only = row_at(self, 0);
    const cell *cells = cells_of(self, 0);
    if (only->words == 2 && !only->empty_before && only->width == 2 && cells[1].value < HUGE_NUMBER)
        return written_shape(only->first_number, cells[1].value);
    for (const char *at = text.start; only->words <= 3 && at < text.end; at++)
        if (*at == 'x' || *at == 'X' || *at == '*')
            return written_shape(
                jg_word_number(peek_token(tokens_of((span){text.start, at})).text),
                jg_word_number(peek_token(tokens_of((span){at + 1, text.end})).text));
    return UNKNOWN_SHAPE;
}

void jg_scan(sheet *self, span text, const char *margin, int64_t line) {
    dialect style = find_dialect(text);
    style.margin = margin;
    style.line = line;
    if (split(self, text, &style) == self->row_count && !style.compact) {
        style.compact = true; /* since every row is one word */
        split(self, text, &style);
    } else if (style.delimiter == TOKEN_TAB && jg_blanks(self, 0, self->row_count) > 1) {
        style.delimiter = TOKEN_END; /* runs of tabs only line the columns up */
        split(self, text, &style);
    }
    shape size = self->row_count == 1 && !self->overflow ? as_size(self, text) : UNKNOWN_SHAPE;
    if (size.rows >= JG_MIN_SIDE && size.cols >= JG_MIN_SIDE)
        row_at(self, 0)->as_size = size;
}

void jg_undo_stray_mark(sheet *self, span text, int width_above) {
    int rows = self->row_count;
    if (self->overflow || rows < 2)
        return;
    bool could_be_row = self->cell_count == width_above || (rows == 2 && !jg_blanks(self, 0, rows));
    int allowed = self->cell_count >= 4; /* one mistake is a typo in a board */
    if (!could_be_row || (self->cell_count > 2 && jg_mistakes(self, 0, rows) <= allowed))
        return;
    cells_of(self, 1)->value = NOT_A_TILE; /* or 1/2 would repeat two tiles, as a new board does */
    self->row_count = 1;
    row *whole = row_at(self, 0);
    whole->width = whole->words = self->cell_count;
    whole->compact = false;
    whole->flaw = quoting(FAULT_NOT_A_TILE, whole->line, text);
}

shape jg_scan_size(sheet *self, span text) {
    jg_scan(self, text, text.start, 0);
    return self->row_count ? row_at(self, 0)->as_size : UNKNOWN_SHAPE;
}

void jg_scan_groups(sheet *self, span text, int64_t line, bool is_among_rows) {
    enum {
        MOST_GROUPS = 5
    };
    if (self->row_count != 1 || self->cell_count < 2 || self->cell_count > MOST_GROUPS ||
        row_at(self, 0)->compact)
        return;
    bool could_be_row = true; /* of a tall grid */
    int shortest = UINT16_MAX, longest = 0;
    for (const cell *at = cells_of(self, 0); at < cells_of(self, 1); at++) {
        int size = at->right - at->left;
        shortest = size < shortest ? size : shortest;
        longest = size > longest ? size : longest;
        could_be_row &= at->value < (uint32_t)self->cell_count * JG_MAX_SIDE;
    }
    if (shortest < 3 || longest > shortest + 1 || (could_be_row && is_among_rows) ||
        jg_blanks(self, 0, 1) || shortest * self->cell_count > 16)
        return;
    dialect style = find_dialect(text);
    style.compact = style.row_per_word = true;
    style.margin = text.start;
    style.line = line;
    split(self, text, &style);
    if (jg_mistakes(self, 0, self->row_count) > (could_be_row ? 0 : 2))
        jg_scan(self, text, text.start, line);
}

/* ---- Comparing rows ---- */

/* Only the first `words_used` of `bits` are set up, so an empty set costs nothing. */
typedef struct {
    size_t words_used;
    uint64_t bits[MAX_CELLS / 64 + 1];
} tile_set;

static uint32_t rough_tile(const cell *of) {
    return of->value == BLANK_SIGN ? 0 : of->value == LETTER_B ? 11 : of->value;
}

static bool set_has(const tile_set *set, uint32_t tile) {
    return tile / 64 < set->words_used && set->bits[tile / 64] >> tile % 64 & 1;
}

/* Numbers that fit no board are left out. */
static void set_add(tile_set *set, uint32_t tile) {
    if (tile > MAX_CELLS)
        return;
    while (set->words_used <= tile / 64)
        set->bits[set->words_used++] = 0;
    set->bits[tile / 64] |= UINT64_C(1) << tile % 64;
}

static void add_rows(tile_set *set, const sheet *self, int first, int end) {
    for (const cell *at = cells_of(self, first), *stop = cells_of(self, end); at < stop; at++)
        set_add(set, rough_tile(at));
}

static int count_in(const tile_set *set, const sheet *self, int first, int end) {
    int count = 0;
    for (const cell *at = cells_of(self, first), *stop = cells_of(self, end); at < stop; at++)
        count += set_has(set, rough_tile(at));
    return count;
}

int jg_repeats(const sheet *self, int first, int from, int end) {
    tile_set seen;
    seen.words_used = 0;
    add_rows(&seen, self, first, from);
    return count_in(&seen, self, from, end);
}

int jg_repeats_last_row(const sheet *self, const sheet *line) {
    tile_set seen;
    seen.words_used = 0;
    add_rows(&seen, self, self->row_count - 1, self->row_count);
    return count_in(&seen, line, 0, 1);
}

int jg_next_restart(const sheet *self, int first) {
    tile_set seen;
    seen.words_used = 0;
    for (; first < self->row_count && count_in(&seen, self, first, first + 1) < 2; first++)
        add_rows(&seen, self, first, first + 1);
    return first;
}

int jg_mistakes(const sheet *self, int first, int end) {
    tile_set seen;
    seen.words_used = 0;
    int count = cells_before(self, end) - cells_before(self, first), mistakes = 0;
    for (int i = 0; i < count; i++) {
        const cell *next = cells_of(self, first) + i;
        uint32_t tile = next->value == LETTER_B && count <= 11 ? 0 : rough_tile(next);
        mistakes += (tile > (uint32_t)count && tile != FREE_SIGN) || set_has(&seen, tile);
        set_add(&seen, tile);
    }
    return mistakes;
}

int jg_blanks(const sheet *self, int first, int end) {
    int blanks = 0;
    for (int i = cells_before(self, first); i < cells_before(self, end); i++)
        blanks += !rough_tile((const cell *)self->cells.data + i);
    return blanks;
}

int jg_free_cells(const sheet *self, int first, int end) {
    int count = 0;
    for (int i = cells_before(self, first); i < cells_before(self, end); i++)
        count += ((const cell *)self->cells.data)[i].value == FREE_SIGN;
    return count;
}
