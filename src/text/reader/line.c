#include "text/reader/line.h"

#include "text/reader/columns.h"

#include <string.h>

typedef struct {
    line_reader *self;
    const char *margin;
    int64_t line;
    grid *rows;
    items *out;
} place;

void jg_line_reader_free(line_reader *self) {
    jg_sheet_free(&self->cells);
    jg_sheet_free(&self->trial);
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
    sheet *cells = &at->self->cells, *trial = &at->self->trial;
    referee *judge = &at->out->referee;
    jg_scan(cells, text, at->margin, at->line);
    bool is_row =
        !cells->overflow && cells->row_count == 1 && jg_grid_wants(at->rows, cells, at->out);
    if (!is_row && !cells->overflow)
        jg_scan_groups(cells, text, at->line, false);
    if (!cells->overflow && jg_may_have_columns(cells, is_row)) {
        verdict whole = cells->row_count > 1
                            ? jg_judge_marked(judge, cells)
                            : jg_judge_flat(judge, cells, 0, expected_shape(at->out), true);
        if (!whole.board && (jg_read_columns(trial, text, at->line, at->rows, at->out) ||
                             (!is_row && jg_has_prose(text) &&
                              jg_read_between_words(trial, text, at->line, at->rows, at->out))))
            return;
    }
    const sheet *above = &at->rows->rows;
    jg_undo_stray_mark(cells, text,
                       above->row_count ? row_at(above, above->row_count - 1)->width : 0);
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
        if (jg_trim(text).end[-1] == ':')
            jg_mention(at->out, text, at->line, true);
    }
    if (!names.first && name.assigned && jg_roles_of_heading(name.text, false).first == GOAL)
        at->out->unread_goal = at->line;
    at->self->stray_text_is_error &= is_stray && !names.first;
}

/* What follows a name may also be a lone number or a measure, as in "Time: 0.01 s". */
static bool is_value_with_tiles(const place *at, span text, label name) {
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
    bool is_measure =
        top->flaw.id && (has_unit || (top->words == 1 && top->width < FEWEST_RECOGNISABLE_CELLS));
    bool is_question = top->words == 1 && jg_free_cells(cells, 0, 1) == top->width &&
                       !(name.assigned && name.says.first == GOAL); /* Moves: ??? */
    bool is_short_word = top->words == 1 && top->width <= 2;
    return cells->row_count > 1 ||
           !(is_short_word || is_question || (is_measure && !name.says.first));
}

/* A garbled row must share its grid's error, or the rows above it could pass for a board. */
static bool looks_like_next_row(const grid *rows, span text) {
    int count = rows->rows.row_count;
    return count &&
           (!jg_has_prose(text) || (is_digit(*jg_trim(text).start) &&
                                    jg_count_words(text) == row_at(&rows->rows, count - 1)->width));
}

/* A name after its board, as in "283104765 (goal)". */
static bool is_caption(span rest) {
    return span_size(rest) && !strchr(":=", jg_trim(rest).end[-1]) && !jg_holds_tiles(rest);
}

/* The arrow between two grids that stand side by side is in one of their rows. */
static bool read_around_arrow(const place *at, span left, span right) {
    sheet *cells = &at->self->cells, *rest = &at->self->trial;
    const sheet *above = &at->rows->rows;
    jg_scan(cells, left, at->margin, at->line);
    jg_scan(rest, right, at->margin, at->line);
    if (!above->row_count || cells->row_count != 1 || rest->row_count != 1 ||
        row_at(above, above->row_count - 1)->width != cells->cell_count + rest->cell_count ||
        row_at(rest, 0)->flaw.id)
        return false;
    for (int i = 0; i < rest->cell_count; i++)
        jg_sheet_push(cells, cells_of(rest, 0)[i].value, at->line);
    if (!at->out->names.first)
        jg_begin_pair(at->out, at->line);
    jg_grid_add(at->rows, cells, 0, at->out);
    return true;
}

static void read_body(const place *at, span text) {
    span arrow = jg_find_arrow(text);
    if (arrow.start) {
        span left = {text.start, arrow.start};
        text.start = arrow.end;
        if (read_around_arrow(at, left, text))
            return;
        jg_grid_close(at->rows, at->out);
        jg_begin_pair(at->out, at->line);
        read_tiles(at, left);
        jg_grid_close(at->rows, at->out);
    }
    read_tiles(at, text);
}

void jg_read_line(line_reader *self, span text, int64_t line, grid *rows, items *out) {
    place at = {self, text.start, line, rows, out};
    if (!jg_count_words(text)) {
        jg_grid_empty_line(rows, out);
        return;
    }
    if (jg_is_arrow(jg_trim(text))) {
        jg_grid_close(rows, out);
        jg_name_next(out, (roles){GOAL, UNNAMED}, line);
        return;
    }
    for (int names = 0; span_size(text); names++) {
        span whole = text;
        label name = jg_take_label(&text);
        span body = {text.start, names < MOST_BOARDS ? next_name(text) : text.end};
        whole.end = text.start = body.end;
        if (!name.says.first && is_caption(text)) {
            jg_mention(out, text, line, false);
            text.start = text.end;
        }
        bool has_tiles = name.found ? is_value_with_tiles(&at, body, name)
                                    : jg_holds_tiles(body) || jg_span_is(jg_trim(body), "?") ||
                                          looks_like_next_row(rows, body);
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
