#include "text/reader/comments.h"

#include <string.h>

/* Whether the tiles in `text` have a blank already, or are a whole board without one. */
static bool needs_no_blank(comment_state *self, span text) {
    sheet *cells = &self->trial;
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

/* What a spreadsheet shows for a failed formula: #N/A, #REF!, #NAME? and the like. */
static bool is_error_value(span after) {
    const char *at = after.start;
    while (at < after.end && ((*at >= 'A' && *at <= 'Z') || *at == '/' || *at == '0'))
        at++;
    return jg_span_is((span){after.start, at}, "n/a") ||
           (at > after.start + 2 && at < after.end && (*at == '!' || *at == '?'));
}

/* Whether the # between `before` and `after` starts a comment, rather than being the blank. */
static bool starts_comment(comment_state *self, span before, span after) {
    span trimmed = jg_trim(before);
    bool is_numero = span_size(after) && is_digit(*after.start) && span_size(trimmed) &&
                     jg_has_prose(trimmed) && !jg_holds_tiles(trimmed);
    if (is_numero) /* Case #2 */
        return false;
    if (is_error_value(after) && !jg_has_prose(before) &&
        jg_holds_tiles((span){before.start, after.end}) && !needs_no_blank(self, before))
        return false;
    span words = jg_trim(after);
    while (words.start < words.end && *words.start == '?')
        words.start++;
    if (!span_size(trimmed) && span_size(after) && *after.start == ' ' && !span_size(words) &&
        span_size(jg_trim(after)))
        return true; /* # ??? */
    bool starts_row = span_size(trimmed) && strchr("/;|[({", trimmed.end[-1]);
    if (jg_has_prose(after) || !(jg_holds_tiles(before) || jg_holds_tiles(after)))
        return true;
    if (needs_no_blank(self, after))
        return true;
    /* Cutting here leaves a short row, so a mistyped tile cannot go unnoticed. */
    if (span_size(trimmed) && !starts_row && self->trial.row_count &&
        row_at(&self->trial, 0)->first_value == NOT_A_TILE && *after.start == ' ')
        return true;
    return (!starts_row && needs_no_blank(self, before));
}

void jg_skip_block_comment(comment_state *self, span *text) {
    const char *at = text->start;
    while (at + 1 < text->end && memcmp(at, "*/", 2) != 0)
        at++;
    self->open_block = at + 1 < text->end ? 0 : self->open_block;
    text->start = self->open_block ? text->end : at + 2;
}

span jg_cut_comment(comment_state *self, span text, int64_t line) {
    enum {
        MOST_HASHES = 8 /* each one scans the line */
    };
    span start = jg_trim(text);
    if (!self->open_block && span_size(start) > 1 && memcmp(start.start, "/*", 2) == 0)
        self->open_block = line;
    if (self->open_block)
        jg_skip_block_comment(self, &text);
    /* MATLAB's and Lisp's comments count only at a line's start, where they cannot be marks. */
    const char *body = start.start;
    while (body < start.end && *body == ';')
        body++;
    if (body < start.end &&
        (body == start.start ? *body == '%' : body > start.start + 1 && *body == ' '))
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
        if (slashes ? !span_size(jg_trim(before)) || jg_has_prose(after) || at[-1] == ' '
                    : *at == '#' && starts_comment(self, before, after))
            return before;
    }
    return text;
}

void jg_read_comment(span text, int64_t line, grid *rows, items *out) {
    if (jg_holds_tiles(text)) {
        if (out->named_at == line - 1) /* the named board is commented out */
            out->names = (roles){UNNAMED, UNNAMED};
        return;
    }
    roles names = jg_roles_of_heading(text, true);
    if (names.first && !names.second) {
        jg_grid_close(rows, out);
        jg_name_next(out, names, line);
    } else {
        jg_mention(out, text, line, true);
    }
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
