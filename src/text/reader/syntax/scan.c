#include "text/reader/syntax/rows.h"

/* A cell's text without its wrapping: [7], np.int64(7), "7", or a spreadsheet's ="7". */
static span unwrap(span text, bool *is_quoted) {
    span box = {is_closer(text.end[-1]) ? jg_find(text, "[(") : text.end, text.end};
    if (span_size(box) && jg_is_box(box) &&
        (box.start == text.start || starts_with(text, "np.") ||
         jg_span_is((span){text.start, box.start}, "some tensor")))
        text = jg_trim(inside_of(box));
    text.start += starts_with(text, "=\"");
    *is_quoted = is_string(text);
    return unquoted(text);
}

typedef struct {
    span text;
    scan_mode mode;
    const spelling *style;
    char delimiter;  /* two in a row enclose an empty cell */
    bool marks_rows; /* ; and | do */
    bool is_dashed;  /* as in 1-2-3 */
} separators;

static bool is_separator(const separators *how, char character) {
    if (character == '/' || character == '\\')
        return how->mode != AS_ONE_ROW && (character == '/' || !how->style->is_custom);
    return !is_name_character(character) &&
           (character <= ' ' || is_one_of(character, how->style->is_custom ? ",;|" : ",;|&`") ||
            (character == '-' && how->is_dashed));
}

static const char *cell_end(const separators *how, const char *start) {
    const char *at = start;
    while (at < how->text.end && !is_separator(how, *at) &&
           !(*start == '[' && *at == '[' && at > start)) /* boxes may touch: [1][2][3] */
        at = is_name_character(*at) ? at + 1 : jg_step(how->text, at);
    return at;
}

static separators find_separators(span text, scan_mode mode, const spelling *style) {
    static const char by_rank[] = " \t&,|;";
    separators how = {text, mode, style, ' ', false, false};
    int words = 0, rank = 0, rank_within_rows = 0;
    for (const char *at = text.start, *end; at < text.end; at = end + (at == end)) {
        end = cell_end(&how, at);
        const char *mark = at == end && *at != ' ' ? strchr(by_rank, *at) : NULL;
        int here = mark ? (int)(mark - by_rank) : 0, dashes = 0;
        bool may_mark_row = *at == '|' || *at == ';';
        rank = here > rank ? here : rank;
        rank_within_rows = !may_mark_row && here > rank_within_rows ? here : rank_within_rows;
        words = may_mark_row ? 0 : words + (at < end);
        how.marks_rows |= words > 1 && mode != AS_ONE_ROW;
        for (const char *in = at + 1; in < end - 1 && !is_quote(*at) && !style->is_custom; in++)
            how.is_dashed |= *in == '-' && in[-1] != '-' && ++dashes > 1;
    }
    how.delimiter = by_rank[how.marks_rows ? rank_within_rows : rank];
    return how;
}

/* What stands between two cells. */
typedef struct {
    int delimiters;
    char kind; /* the last character in it that is not a space; or ' ' */
    bool ends_row, ends_line;
} interval;

static interval take_interval(const separators *how, const char **at) {
    interval found = {.kind = ' '};
    for (; !found.ends_row && *at < how->text.end && is_separator(how, **at); ++*at) {
        char mark = **at;
        found.delimiters += mark == how->delimiter && mark != ' ';
        found.kind = (char)(mark > ' ' || (mark == '\t' && found.kind == ' ') ? mark : found.kind);
        found.ends_line |= mark == '\n';
        found.ends_row = mark == '/' || mark == '\\' || (mark == '\n' && how->mode == AS_TEXT) ||
                         (how->marks_rows && (mark == ';' || mark == '|'));
    }
    found.ends_row |= *at == how->text.end;
    return found;
}

/* Runs of tabs may only line the columns up. Then the row would have more than one blank. */
static void drop_aligning_tabs(text_row *row, text_cell *cells) {
    int blanks = 0, kept = 0;
    for (int col = 0; col < row->width; col++)
        blanks += !cells[col].value || cells[col].value == BLANK_SIGN;
    for (int col = 0; col < row->width; col++)
        if (blanks < 2 || cells[col].size || cells[col].is_quoted)
            cells[kept++] = cells[col];
    row->width = kept;
}

/* Scans one row, if it has any cells, and returns where the next begins. */
static const char *scan_row(row_store *store, const separators *how, const char *at, int64_t line) {
    const char *margin = at;
    interval gap = take_interval(how, &at);
    if (gap.ends_row)
        return at;
    bool is_list = how->mode == AS_LIST;
    jg_begin_row(store, &(text_row){line, .empty_before = is_list ? 0 : gap.delimiters,
                                    .delimiter = how->delimiter, .is_bracketed = is_list});
    int empty_cells = is_list && how->delimiter == ',' ? gap.delimiters : 0, line_start = 0;
    for (char usual = 0; !gap.ends_row && !store->is_full; empty_cells = gap.delimiters - 1) {
        text_row *row = row_at(all_rows(store), store->count - 1);
        while (empty_cells-- > 0)
            jg_add_word(store, span_of(""), (text_cell){0}, how->style);
        span text = {at, cell_end(how, at)};
        text_cell cell = {.left = (int)(text.start - margin), .right = (int)(text.end - margin)};
        if (*at == '#' && gap.kind == ' ' && !row->hash_at && !is_list)
            row->hash_at = row->width;
        span word = unwrap(text, &cell.is_quoted);
        jg_add_word(store, word, cell, how->style);
        at = text.end;
        gap = take_interval(how, &at);
        row->empty_after = gap.delimiters;
        row->spaces_after = (int)(skip_all((span){text.end, at}, " ") - text.end);
        if (!gap.ends_row && !gap.ends_line) {
            row->has_mixed_separators |= usual && usual != gap.kind;
            usual = gap.kind;
        } else if (line_start || !gap.ends_row) {
            int count = row->width - line_start;
            row->wrap = !row->wrap || row->wrap == count ? count : -1;
            line_start = row->width;
        }
    }
    row_range last = rows_between(store, store->count - 1, store->count);
    if (how->delimiter == '\t' && !store->is_full && !how->style->is_custom)
        drop_aligning_tabs(row_at(last, 0), cells_of(last, 0));
    return at;
}

row_range jg_scan(row_store *store, span text, int64_t line, scan_mode mode,
                  const spelling *style) {
    separators how = find_separators(text, mode, style);
    for (const char *at = text.start; at < text.end && !store->is_full;)
        at = scan_row(store, &how, at, line);
    return all_rows(store);
}
