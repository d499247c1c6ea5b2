#include "text/reader/columns.h"

#include <string.h>

typedef enum {
    UNLIKE,
    TINY_BOARD, /* such as 12/30, which may well be something else */
    BOARD_OR_TYPO
} likeness;

static likeness scan_field(sheet *cells, span field, int64_t line) {
    if (span_size(field) < sizeof "12/30" - 1)
        return UNLIKE;
    jg_scan(cells, field, field.start, line);
    jg_scan_groups(cells, field, line, false);
    int count = cells->cell_count, mistakes = jg_mistakes(cells, 0, cells->row_count);
    if (count < 4)
        return UNLIKE;
    bool compact = row_at(cells, 0)->compact, one_word = compact && cells->row_count == 1;
    bool lacks_one_tile = one_word && count == FEWEST_UNAMBIGUOUS_CELLS - 1 && !mistakes;
    int free_cells = jg_free_cells(cells, 0, cells->row_count);
    bool is_partial = free_cells > 1 && free_cells < count && !mistakes;
    if (lacks_one_tile || is_partial ||
        (count == 4 && cells->row_count == 2 && !compact && !mistakes))
        return BOARD_OR_TYPO;
    if (count < FEWEST_RECOGNISABLE_CELLS || (one_word && count < FEWEST_UNAMBIGUOUS_CELLS))
        return !mistakes && count != 5 && (count > 4 || !one_word) ? TINY_BOARD : UNLIKE;
    return mistakes <= 1 + (compact ? 0 : count / 8) ? BOARD_OR_TYPO : UNLIKE;
}

/* How like a board the fields that hold one are. UNLIKE if another field holds several tiles, since
 * then the delimiter may only separate the rows of a single board. */
static likeness find_boards(sheet *cells, span text, char delimiter, int *count) {
    int found[3] = {0}, most_words = 0, row_width = 0;
    field_cursor fields = fields_of(text, delimiter);
    while (jg_next_field(&fields)) {
        likeness is = scan_field(cells, fields.field, 0);
        int words = is ? 0 : jg_count_words(fields.field);
        /* After 123/405, the 786 is a row that has lost its mark. */
        if (row_width && words == 1 && (int)span_size(fields.field) == row_width)
            words = row_width;
        row_width =
            is && cells->row_count > 1 && row_at(cells, 0)->compact ? row_at(cells, 0)->width : 0;
        found[is]++;
        if (words > most_words && jg_holds_tiles(fields.field))
            most_words = words;
    }
    likeness best = found[BOARD_OR_TYPO] ? BOARD_OR_TYPO : found[TINY_BOARD] ? TINY_BOARD : UNLIKE;
    *count = found[best];
    bool has_stray_tiles = most_words > 1;
    return fields.index && found[best] <= MOST_BOARDS && !has_stray_tiles ? best : UNLIKE;
}

bool jg_read_columns(sheet *trial, span text, int64_t line, grid *rows, items *out) {
    for (const char *delimiter = "\t,;| "; *delimiter; delimiter++) {
        int board_count = 0;
        likeness boards = memchr(text.start, *delimiter, span_size(text))
                              ? find_boards(trial, text, *delimiter, &board_count)
                              : UNLIKE;
        if (!boards)
            continue;
        jg_grid_close(rows, out);
        int64_t id = -1;
        bool is_faulty = false; /* then its one message is the error */
        for (field_cursor fields = fields_of(jg_trim(text), *delimiter); jg_next_field(&fields);) {
            /* Skipping a badly mistyped board would put all later pairs out of step. */
            bool is_half = out->pairs && span_size(fields.field) == FEWEST_UNAMBIGUOUS_CELLS &&
                           jg_word_number(fields.field) >= 0 && board_count % 2;
            if (scan_field(trial, fields.field, line) == boards || is_half) {
                verdict made = jg_judge_sheet(&out->referee, trial, expected_shape(out));
                made.id = id;
                is_faulty = !made.board;
                if (id >= 0 && !is_faulty)
                    jg_note(out, MESSAGE(NOTE_INDEX, line, id));
                jg_put(out, &made);
            } else if (!fields.index) {
                id = jg_word_number(fields.field);
            } else if (!is_faulty && jg_word_number(fields.field) >= 0) {
                jg_note(out, MESSAGE(NOTE_LENGTH, line, jg_word_number(fields.field)));
            }
        }
        return true;
    }
    return false;
}

/* A row of numbers that could all be tiles is no row of a table. */
bool jg_may_have_columns(const sheet *cells, bool is_row) {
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
                         : !is_row && !top->spaced && top->width >= FEWEST_RECOGNISABLE_CELLS);
}

bool jg_read_between_words(sheet *trial, span text, int64_t line, grid *rows, items *out) {
    span inner = {NULL, NULL};
    lexer tokens = tokens_of(text);
    for (token next; (next = jg_next_token(&tokens)).kind != TOKEN_END;)
        if (next.kind == TOKEN_WORD && !jg_is_prose_word(next.text))
            inner = (span){inner.start ? inner.start : next.text.start, next.text.end};
    if (!inner.start)
        return false;
    jg_scan(trial, inner, inner.start, line);
    if (trial->cell_count < FEWEST_RECOGNISABLE_CELLS ||
        jg_blanks(trial, 0, trial->row_count) != 1 || jg_mistakes(trial, 0, trial->row_count))
        return false;
    jg_grid_close(rows, out);
    verdict made = jg_judge_sheet(&out->referee, trial, expected_shape(out));
    jg_put(out, &made);
    return true;
}
