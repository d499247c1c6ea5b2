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
    lexer tokens = tokens_of(text);
    for (token next; (next = jg_next_token(&tokens)).kind != TOKEN_END;)
        if (jg_is_board_word(next.text) && next.text.end < text.end)
            return true;
    if (cells->cell_count == 2 && row_at(cells, 0)->first_number >= 10) /* 10 is no blank */
        return false;
    return jg_blanks(cells, 0, rows) ||
           (cells->cell_count >= FEWEST_UNAMBIGUOUS_CELLS && !jg_mistakes(cells, 0, rows));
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
    if (needs_no_blank(self, after))
        return true;
    /* Cutting here leaves a short row, so a mistyped tile cannot go unnoticed. */
    if (span_size(trimmed) && !starts_row && self->field.row_count &&
        row_at(&self->field, 0)->first_value == NOT_A_TILE && *after.start == ' ')
        return true;
    return (!starts_row && needs_no_blank(self, before));
}

span jg_cut_comment(line_reader *self, span text) {
    enum {
        MOST_HASHES = 8
    };
    span start = jg_trim(text);
    self->in_block_comment |= span_size(start) > 1 && memcmp(start.start, "/*", 2) == 0;
    for (const char *at = text.start; self->in_block_comment; at++) {
        if (at + 1 >= text.end)
            return (span){text.start, text.start};
        self->in_block_comment = memcmp(at, "*/", 2) != 0;
        text.start = self->in_block_comment ? text.start : at + 2;
    }
    /* MATLAB's and Lisp's comments count only at the start of a line, where they cannot be marks.
     */
    if (span_size(start) > 2 && (*start.start == '%' || memcmp(start.start, ";; ", 3) == 0))
        return (span){text.start, text.start};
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
    if (span_size(text) >= 3 && memcmp(text.start, "```", 3) == 0)
        return !jg_holds_tiles(text);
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
    bool lacks_one_tile = one_word && count == FEWEST_UNAMBIGUOUS_CELLS - 1 && !mistakes;
    if (lacks_one_tile || (count == 4 && cells->row_count == 2 && !compact && !mistakes))
        return BOARD_OR_TYPO;
    if (count < RECOGNISABLE || (one_word && count < FEWEST_UNAMBIGUOUS_CELLS))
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

/* How like a board the fields that hold one are. UNLIKE if another field holds several tiles, since
 * then the delimiter may only separate the rows of a single board. */
static likeness find_boards(const place *at, span text, char delimiter) {
    int found[3] = {0}, most_words = 0, row_width = 0;
    field_cursor fields = fields_of(text, delimiter);
    while (jg_next_field(&fields)) {
        likeness is = scan_field(at, fields.field);
        int words = is ? 0 : count_words(fields.field);
        /* After 123/405, the 786 is a row that has lost its mark. */
        if (row_width && words == 1 && (int)span_size(fields.field) == row_width)
            words = row_width;
        const sheet *cells = &at->self->field;
        row_width =
            is && cells->row_count > 1 && row_at(cells, 0)->compact ? row_at(cells, 0)->width : 0;
        found[is]++;
        if (words > most_words && jg_holds_tiles(fields.field))
            most_words = words;
    }
    likeness best = found[BOARD_OR_TYPO] ? BOARD_OR_TYPO : found[TINY_BOARD] ? TINY_BOARD : UNLIKE;
    bool has_stray_tiles = most_words > 1;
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
            } else if (jg_word_number(fields.field) >= 0) {
                jg_note(at->out, MESSAGE(NOTE_LENGTH, at->line, jg_word_number(fields.field)));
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
    if (counts_up && cells->cell_count >= FEWEST_UNAMBIGUOUS_CELLS)
        at->self->possible_header = at->line;
    else if (at->self->possible_header) {
        jg_note(at->out, MESSAGE(NOTE_MAYBE_HEADER, at->self->possible_header, 0));
        at->self->possible_header = 0;
    }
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
    const sheet *above = &at->rows->rows;
    if (!cells->overflow && cells->row_count > 1 && above->row_count &&
        row_at(above, above->row_count - 1)->width == cells->cell_count &&
        jg_mistakes(cells, 0, cells->row_count) > 1) {
        /* A row with a stray mark in it */
        cells->row_count = 1;
        row_at(cells, 0)->width = cells->cell_count;
        row_at(cells, 0)->flaw = quoting(FAULT_NOT_A_TILE, at->line, text);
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

static void skip_title(const place *at, span text, bool is_stray) {
    line_reader *self = at->self;
    char word[QUOTE_SIZE];
    jg_quote(peek_token(tokens_of(text)).text, word);
    jg_grid_close(at->rows, at->out);
    if (is_stray && at->out->any_item && strcmp(word, self->title_word) != 0) {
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
    int tries = 8; /* each one reads the line from its start */
    for (token next; (next = jg_next_token(&tokens)).kind != TOKEN_END;) {
        if (next.kind != TOKEN_WORD)
            continue;
        bool is_prose = !is_digit(*next.text.start) && jg_is_prose_word(next.text);
        span rest = {next.text.start, text.end};
        if (is_prose && after_tile && tries-- > 0 && jg_take_label(&rest).found &&
            jg_holds_tiles((span){text.start, next.text.start}))
            return next.text.start;
        after_tile = !is_prose;
    }
    return text.end;
}

/* A line without tiles. `name` is the part of it before a : or =, if any. */
static void read_heading(const place *at, span text, label name) {
    roles names = jg_roles_of_heading(text, false);
    bool is_stray = at->self->stray_text_is_error && !name.assigned;
    if (names.first) {
        jg_grid_close(at->rows, at->out);
        jg_name_next(at->out, names, at->line);
        at->out->name_repeats = names.second != UNNAMED;
    } else {
        skip_title(at, text, is_stray);
    }
    if (!names.first && name.assigned && jg_roles_of_heading(name.text, false).first == GOAL)
        at->out->unread_goal = at->line;
    at->self->stray_text_is_error &= is_stray && !names.first;
}

/* What follows a name may also be a lone number or a measure, as in "Time: 0.01 s". */
static bool is_value_with_tiles(const place *at, span text, bool has_role) {
    sheet *cells = &at->self->cells;
    jg_scan(cells, text, at->margin, at->line);
    if (!cells->row_count || !jg_holds_tiles(text))
        return cells->overflow;
    const row *top = row_at(cells, 0);
    lexer tokens = tokens_of(text);
    jg_next_token(&tokens);
    span unit = jg_next_token(&tokens).text;
    bool has_unit =
        top->words == 2 && top->width == 2 && (jg_span_is(unit, "s") || jg_is_prose_word(unit));
    bool is_measure = top->flaw.id && (has_unit || (top->words == 1 && top->width < RECOGNISABLE));
    bool is_short_word = top->words == 1 && top->width <= 2;
    return cells->row_count > 1 || !(is_short_word || (is_measure && !has_role));
}

/* A garbled row must share its grid's error, or the rows above it could pass for a board. */
static bool looks_like_next_row(const grid *rows, span text) {
    int count = rows->rows.row_count;
    return count &&
           (!has_prose(text) || (is_digit(*jg_trim(text).start) &&
                                 count_words(text) == row_at(&rows->rows, count - 1)->width));
}

/* The one arrow of "start -> goal", or NULL. */
static const char *find_arrow(span text) {
    const char *arrow = NULL;
    for (const char *at = text.start; at + 1 < text.end; at++) {
        if (*at == '-' && at[1] == '>' && arrow)
            return NULL;
        arrow = *at == '-' && at[1] == '>' ? at : arrow;
    }
    return arrow && jg_holds_tiles((span){text.start, arrow}) &&
                   jg_holds_tiles((span){arrow + 2, text.end})
               ? arrow
               : NULL;
}

static void read_body(const place *at, span text) {
    const char *arrow = find_arrow(text);
    if (arrow) {
        jg_grid_close(at->rows, at->out);
        jg_begin_pair(at->out, at->line);
        read_tiles(at, (span){text.start, arrow});
        jg_grid_close(at->rows, at->out);
        text.start = arrow + 2;
    }
    read_tiles(at, text);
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
        bool has_tiles = name.found ? is_value_with_tiles(&at, body, name.says.first)
                                    : jg_holds_tiles(body) || looks_like_next_row(rows, body);
        if (!has_tiles) {
            read_heading(&at, whole, name);
            continue;
        }
        if (name.says.first) {
            jg_grid_close(rows, out);
            jg_name_next(out, name.says, line);
        }
        read_body(&at, body);
        self->stray_text_is_error = !name.found && !out->named_at;
    }
}

void jg_read_tiles(line_reader *self, span text, int64_t line, grid *rows, items *out) {
    read_tiles(&(place){self, text.start, line, rows, out}, text);
    self->stray_text_is_error = !out->named_at;
}

void jg_read_comment(span text, int64_t line, grid *rows, items *out) {
    roles names =
        jg_holds_tiles(text) ? (roles){UNNAMED, UNNAMED} : jg_roles_of_heading(text, true);
    if (names.first && !names.second) {
        jg_grid_close(rows, out);
        jg_name_next(out, names, line);
    } else if (out->named_at == line - 1 && jg_holds_tiles(text)) {
        out->names = names; /* the named board is commented out */
    }
}
