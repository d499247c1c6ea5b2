#include "text/reader/line.h"

#include <string.h>

enum {
    MOST_BOARDS = 1000, /* on one line, so that the queue of items stays small */
    RECOGNISABLE = 6    /* fewer tiles are as likely a date, or a row, as a mistyped board */
};

typedef struct {
    line_reader *self;
    const char *margin;
    int64_t line;
    grid *rows;
    items *out;
} place;

void jg_line_reader_free(line_reader *self) {
    jg_sheet_free(&self->cells);
    jg_sheet_free(&self->field);
}

static bool has_prose(span text) {
    lexer tokens = tokens_of(text);
    for (token next; (next = jg_next_token(&tokens)).kind != TOKEN_END;)
        if (next.kind == TOKEN_WORD && !is_digit(*next.text.start) && jg_is_prose_word(next.text))
            return true;
    return false;
}

/* ---- Comments and rules ---- */

static bool needs_no_blank(line_reader *self, span text) {
    sheet *cells = &self->field;
    jg_scan(cells, text, text.start, 0);
    int rows = cells->row_count;
    if (cells->cell_count == 2 && row_at(cells, 0)->first_number >= 10) /* 10 is no blank */
        return false;
    return jg_blanks(cells, 0, rows) ||
           (cells->cell_count >= LARGE_ENOUGH && !jg_mistakes(cells, 0, rows));
}

static bool starts_comment(line_reader *self, span before, span after) {
    span trimmed = jg_trim(before);
    bool is_numero = span_size(after) && is_digit(*after.start) && span_size(trimmed) &&
                     has_prose(trimmed) && !jg_holds_tiles(trimmed);
    if (is_numero) /* Case #2 */
        return false;
    bool starts_row = span_size(trimmed) && strchr("/;|[({", trimmed.end[-1]);
    if (has_prose(after) || !(jg_holds_tiles(before) || jg_holds_tiles(after)))
        return true;
    return needs_no_blank(self, after) || (!starts_row && needs_no_blank(self, before));
}

span jg_cut_comment(line_reader *self, span text) {
    enum {
        MOST_HASHES = 8
    };
    bool quoted = false;
    int hashes = 0;
    for (const char *at = text.start; at < text.end; at++) {
        quoted ^= *at == '"';
        if (quoted || (*at != '#' && *at != '/') || hashes > MOST_HASHES)
            continue;
        span before = {text.start, at}, after = {at + 1, text.end};
        bool slashes =
            *at == '/' && at + 1 < text.end && at[1] == '/' && (at == text.start || at[-1] != ':');
        hashes += slashes || *at == '#';
        if (slashes ? !span_size(jg_trim(before)) || has_prose(after) || at[-1] == ' '
                    : *at == '#' && starts_comment(self, before, after))
            return before;
    }
    return text;
}

bool jg_is_rule(span text) {
    int strokes = 0;
    for (const char *at = text.start; at < text.end; at++) {
        if (!strchr("-=+_*~|:. \t/\\", *at))
            return false;
        strokes += !strchr("|: \t", *at);
    }
    return strokes > 1 || memchr(text.start, '|', span_size(text));
}

/* ---- Boards among other columns, with no header ---- */

typedef enum {
    UNLIKE,
    TINY_BOARD, /* such as 12/30, which may well be something else */
    BOARD_OR_TYPO
} likeness;

static likeness scan_field(const place *at, span field) {
    sheet *cells = &at->self->field;
    if (span_size(field) < sizeof "12/30" - 1)
        return UNLIKE;
    jg_scan(cells, field, at->margin, at->line);
    jg_scan_groups(cells, field, at->line, false);
    int count = cells->cell_count, mistakes = jg_mistakes(cells, 0, cells->row_count);
    if (count < 4)
        return UNLIKE;
    bool compact = row_at(cells, 0)->compact, one_word = compact && cells->row_count == 1;
    if (count < RECOGNISABLE || (one_word && count < LARGE_ENOUGH))
        return !mistakes && count != 5 && (count > 4 || !one_word) ? TINY_BOARD : UNLIKE;
    return mistakes <= 1 + (compact ? 0 : count / 8) ? BOARD_OR_TYPO : UNLIKE;
}

static int count_words(span text) {
    int words = 0;
    lexer tokens = tokens_of(text);
    for (token next; (next = jg_next_token(&tokens)).kind != TOKEN_END;)
        words += next.kind == TOKEN_WORD;
    return words;
}

/* How like a board the fields that hold one are. UNLIKE if another field holds tiles, since then
 * the delimiter may only separate the rows of a single board. */
static likeness find_boards(const place *at, span text, char delimiter) {
    int found[3] = {0}, most_words = 0;
    field_cursor fields = fields_of(text, delimiter);
    while (jg_next_field(&fields)) {
        likeness is = scan_field(at, fields.field);
        int words = is ? 0 : count_words(fields.field);
        found[is]++;
        if (words > most_words && jg_holds_tiles(fields.field))
            most_words = words;
    }
    likeness best = found[BOARD_OR_TYPO] ? BOARD_OR_TYPO : found[TINY_BOARD] ? TINY_BOARD : UNLIKE;
    bool has_stray_tiles = most_words > (best == TINY_BOARD ? 1 : 2);
    return fields.index && found[best] <= MOST_BOARDS && !has_stray_tiles ? best : UNLIKE;
}

static bool read_columns(const place *at, span text) {
    for (const char *delimiter = "\t,;| "; *delimiter; delimiter++) {
        likeness boards = memchr(text.start, *delimiter, span_size(text))
                              ? find_boards(at, text, *delimiter)
                              : UNLIKE;
        if (!boards)
            continue;
        jg_grid_close(at->rows, at->out);
        int64_t id = -1;
        for (field_cursor fields = fields_of(jg_trim(text), *delimiter); jg_next_field(&fields);) {
            if (scan_field(at, fields.field) == boards) {
                verdict made =
                    jg_judge_sheet(&at->out->judge, &at->self->field, expected_shape(at->out));
                made.id = id;
                if (id >= 0)
                    jg_note(at->out, MESSAGE(NOTE_INDEX, at->line, id));
                jg_put(at->out, &made);
            } else if (!fields.index) {
                id = jg_word_number(fields.field);
            }
        }
        return true;
    }
    return false;
}

/* A row of numbers that could all be tiles is no row of a table. */
static bool may_have_columns(const sheet *cells, bool is_row) {
    enum {
        MOST_LONG_COLUMNS = 32 /* more long numbers are a row of a grid that is too large */
    };
    const row *top = row_at(cells, 0);
    int long_numbers = 0;
    for (int i = 0; i < top->width; i++)
        long_numbers +=
            cells_of(cells, 0)[i].value > MAX_CELLS && cells_of(cells, 0)[i].value <= HUGE_NUMBER;
    return cells->row_count > 1 || top->flaw.id ||
           (long_numbers ? long_numbers <= MOST_LONG_COLUMNS
                         : !is_row && !top->spaced && top->width >= RECOGNISABLE);
}

/* A whole board with words before or after it, as in "easy 1 2 3 4 0 6 7 5 8". */
static bool read_between_words(const place *at, span text) {
    span inner = {NULL, NULL};
    lexer tokens = tokens_of(text);
    for (token next; (next = jg_next_token(&tokens)).kind != TOKEN_END;)
        if (next.kind == TOKEN_WORD && !jg_is_prose_word(next.text))
            inner = (span){inner.start ? inner.start : next.text.start, next.text.end};
    if (!inner.start)
        return false;
    sheet *cells = &at->self->field;
    referee *judge = &at->out->judge;
    jg_scan(cells, inner, at->margin, at->line);
    if (cells->cell_count < RECOGNISABLE || jg_blanks(cells, 0, cells->row_count) != 1 ||
        jg_mistakes(cells, 0, cells->row_count))
        return false;
    jg_grid_close(at->rows, at->out);
    verdict made = jg_judge_sheet(judge, cells, expected_shape(at->out));
    jg_put(at->out, &made);
    return true;
}

/* ---- Tiles ---- */

/* A first row 0,1,2,... is what data tools write as a header. */
static void note_if_header(const place *at, const sheet *cells) {
    bool counts_up = !at->out->any_item && !at->out->holding && !at->rows->rows.row_count &&
                     !row_at(cells, 0)->spaced && !at->out->names.first;
    for (int i = 0; counts_up && i < cells->cell_count; i++)
        counts_up = cells_of(cells, 0)[i].value == (uint32_t)i;
    if (counts_up && cells->cell_count >= LARGE_ENOUGH)
        at->self->possible_header = at->line;
    else if (at->self->possible_header)
        jg_note(at->out, MESSAGE(NOTE_MAYBE_HEADER, at->self->possible_header, 0));
}

static void read_tiles(const place *at, span text) {
    sheet *cells = &at->self->cells;
    referee *judge = &at->out->judge;
    jg_scan(cells, text, at->margin, at->line);
    bool is_row =
        !cells->overflow && cells->row_count == 1 && jg_grid_wants(at->rows, cells, at->out);
    if (!is_row && !cells->overflow)
        jg_scan_groups(cells, text, at->line, false);
    if (!cells->overflow && may_have_columns(cells, is_row)) {
        verdict whole = cells->row_count > 1
                            ? jg_judge_marked(judge, cells)
                            : jg_judge_flat(judge, cells, 0, expected_shape(at->out), true);
        if (!whole.board && (read_columns(at, text) ||
                             (!is_row && has_prose(text) && read_between_words(at, text))))
            return;
    }
    if (!cells->overflow && cells->row_count == 1) {
        note_if_header(at, cells);
        jg_grid_offer(at->rows, cells, at->out);
        return;
    }
    jg_grid_close(at->rows, at->out);
    verdict made = cells->overflow ? refusal(MESSAGE(cells->overflow, at->line, 0))
                                   : jg_judge_marked(judge, cells);
    jg_put(at->out, &made);
}

/* ---- Names and titles ---- */

static void skip_title(const place *at, span text, bool is_name) {
    line_reader *self = at->self;
    char word[QUOTE_SIZE];
    jg_quote(peek_token(tokens_of(text)).text, word);
    jg_grid_close(at->rows, at->out);
    if (self->titles_end && at->out->any_item && !is_name && strcmp(word, self->title_word) != 0) {
        verdict stray = refusal(quoting(FAULT_NOT_A_TILE, at->line, text));
        jg_put(at->out, &stray);
        return;
    }
    memcpy(self->title_word, word, sizeof word);
    jg_note(at->out, quoting(NOTE_TITLE, at->line, text));
}

/* Where the next name begins, as in "from 123406758 to 123456780"; or the end. */
static const char *next_name(span text) {
    lexer tokens = tokens_of(text);
    bool after_tile = false;
    for (token next; (next = jg_next_token(&tokens)).kind != TOKEN_END;) {
        if (next.kind != TOKEN_WORD)
            continue;
        bool is_prose = !is_digit(*next.text.start) && jg_is_prose_word(next.text);
        span rest = {next.text.start, text.end};
        if (is_prose && after_tile && jg_take_label(&rest).found &&
            jg_holds_tiles((span){text.start, next.text.start}))
            return next.text.start;
        after_tile = !is_prose;
    }
    return text.end;
}

static void read_named(const place *at, span whole, label name, span body) {
    bool is_empty = !count_words(body);
    jg_scan(&at->self->cells, body, at->margin, at->line);
    bool is_size = at->self->cells.row_count == 1 && row_at(&at->self->cells, 0)->as_size.rows;
    bool has_tiles = !is_empty && jg_holds_tiles(body) &&
                     (is_size || count_words(body) > 1 || at->self->cells.cell_count > 2);
    if (name.says.first || !has_tiles)
        jg_grid_close(at->rows, at->out);
    if (name.says.first && (is_empty || has_tiles))
        jg_name_next(at->out, name.says, at->line);
    if (name.says.first == GOAL && !has_tiles && !is_empty && jg_key_of(name.text) >= KEY_GOAL)
        at->out->unread_goal = at->line;
    if (has_tiles)
        read_tiles(at, body);
    else if (!is_empty || !name.says.first)
        skip_title(at, whole, name.assigned);
}

void jg_read_line(line_reader *self, span text, int64_t line, grid *rows, items *out) {
    place at = {self, text.start, line, rows, out};
    if (!count_words(text)) {
        jg_grid_empty_line(rows, out);
        return;
    }
    for (int names = 0; span_size(text); names++) {
        span whole = text;
        label name = jg_take_label(&text);
        span body = {text.start, names < MOST_BOARDS ? next_name(text) : text.end};
        whole.end = text.start = body.end;
        if (name.found) {
            read_named(&at, whole, name, body);
            self->titles_end = false;
        } else if (jg_holds_tiles(body) || (rows->rows.row_count && !has_prose(body))) {
            read_tiles(&at, body);
            self->titles_end = !out->name_used || !out->named_at;
        } else {
            skip_title(&at, body, false);
        }
    }
}
