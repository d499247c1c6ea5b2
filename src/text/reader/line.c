#include "text/reader/line.h"

#include "base/error.h"
#include "text/reader/columns.h"

#include <string.h>

enum {
    /* Fewer tiles than this are as likely a date, or a row, as a mistyped board. */
    RECOGNISABLE = 6,
    MOST_LONG_COLUMNS = 32
};

static wholeness take_board(text_line *line, const uint32_t *values, shape size) {
    wholeness result = size.rows ? jg_wholeness(values, shape_cells(size)) : NOT_WHOLE;
    if (result)
        line->board = jg_store_board(&line->board_store, values, size, &line->out_of_memory);
    return result;
}

static shape flat_shape(int cells, shape expected) {
    return cells == shape_cells(expected) ? expected : jg_square_shape(cells);
}

/* ---- Marked rows ---- */

/* The width that the rows share once a number is dropped from an end, or 0. */
static int even_width(const cell_list *cells, extra_side extra) {
    int first = cells->first_width - (extra == EXTRA_FIRST);
    int last = cells->last_width - (extra == EXTRA_LAST);
    return first == last && (!cells->inner_width || cells->inner_width == first) ? first : 0;
}

static bool read_marked(text_line *line, const cell_list *cells, extra_side extra) {
    shape size = {cells->rows, even_width(cells, extra)};
    if (jg_check_shape(size.rows, size.cols, NULL) ||
        !take_board(line, cells->values + (extra == EXTRA_FIRST), size))
        return false;
    if (extra == EXTRA_FIRST)
        line->id = cells->first_number;
    return true;
}

static bool read_marked_with_extra(text_line *line, const cell_list *cells) {
    return !cells->compact &&
           ((cells->first_number >= 0 && read_marked(line, cells, EXTRA_FIRST)) ||
            (cells->ends_in_number && read_marked(line, cells, EXTRA_LAST)));
}

static void explain_closed(const cell_list *cells, shape expected, jg_error *fault) {
    int cols = even_width(cells, EXTRA_NONE);
    if (!cells->count)
        jg_fail(fault, JG_ERROR_INPUT, "the column of boards is empty here");
    else if (cells->junk_count)
        jg_explain_junk(cells, fault);
    else if (cells->rows == 1)
        jg_explain_flat(cells->values, cells->count, expected, fault);
    else if (!cols)
        jg_fail(fault, JG_ERROR_INPUT, "the rows differ in length: the first has a width of %d",
                cells->first_width);
    else if (jg_check_shape(cells->rows, cols, fault) == JG_OK)
        jg_explain_tiles(cells->values, cells->count, fault);
}

/* ---- A column of boards ---- */

static bool scan_field(text_line *line, span field) {
    line->out_of_memory |= !jg_scan_cells(field, &line->field_store, &line->field);
    return !line->out_of_memory;
}

static void read_field(text_line *line, span field, shape expected) {
    const cell_list *cells = &line->field;
    line->board = NULL;
    if (!scan_field(line, field))
        return;
    if (cells->rows > 1)
        read_marked(line, cells, EXTRA_NONE);
    else
        take_board(line, cells->values, flat_shape(cells->count, expected));
    if (!line->board)
        explain_closed(cells, expected, &line->fault);
}

typedef enum {
    UNLIKE,
    TINY_BOARD, /* such as 12/30, which may well be something else */
    BOARD_OR_TYPO
} likeness;

static likeness field_likeness(text_line *line, span field) {
    const cell_list *cells = &line->field;
    if (span_size(field) < sizeof "12/30" - 1 || !scan_field(line, field) ||
        cells->count > MAX_CELLS)
        return UNLIKE;
    int missing = cells->count - jg_distinct_tiles(cells->values, cells->count);
    bool one_word = cells->compact && cells->rows == 1;
    if (cells->count < RECOGNISABLE)
        return cells->count == 4 && !missing && !one_word ? TINY_BOARD : UNLIKE;
    if (one_word && cells->count < LARGE_ENOUGH)
        return jg_wholeness(cells->values, cells->count) ? TINY_BOARD : UNLIKE;
    return missing <= 1 + (cells->compact ? 0 : cells->count / 8) ? BOARD_OR_TYPO : UNLIKE;
}

/* The first field after `after` that is meant as a board, or -1. A mistyped start counts, or else
 * the goal beside it would be solved in its place. */
static int find_board_field(text_line *line, char delimiter, int after) {
    int tiny = -1;
    field_cursor cursor = fields_of(line->text, delimiter);
    while (jg_next_field(&cursor)) {
        bool only_field = !cursor.index && cursor.done;
        if (cursor.index <= after || only_field)
            continue;
        likeness found = field_likeness(line, cursor.field);
        if (found == BOARD_OR_TYPO)
            return cursor.index;
        if (found == TINY_BOARD && tiny < 0)
            tiny = cursor.index;
    }
    return tiny;
}

static bool is_mostly_letters(span text, bool *has_neither) {
    int digits = 0, letters = 0;
    for (const char *at = text.start; at < text.end; at++) {
        int lower = (uint8_t)*at | 0x20;
        digits += is_digit(*at);
        letters += (lower >= 'a' && lower <= 'z') || (uint8_t)*at >= 0xC0;
    }
    *has_neither = !digits && !letters;
    return digits < letters;
}

/* Whether the first of several marked rows is only a part of a larger board. */
static bool has_true_rows(const cell_list *cells, span text) {
    if (cells->rows < 2 || cells->junk_count || cells->first_width < 2 || cells->last_width < 2 ||
        memchr(text.start, '/', span_size(text)))
        return false;
    for (int i = 1; i < kept_cells(cells) - 1; i++)
        if (cells->values[i] > (uint32_t)cells->first_width)
            return true;
    return false;
}

/* Whether the line is nothing but numbers that could be tiles, with one kind of separator. */
static bool is_plain_row(const text_line *line) {
    const cell_list *cells = &line->cells;
    if (cells->rows > 1 || cells->junk_count)
        return false;
    int separators = cells->count - 1, oversized = 0;
    for (int i = 0; i < kept_cells(cells); i++)
        oversized += cells->values[i] > MAX_CELLS;
    /* A few long numbers may be compact boards; many are a row of a grid that is too large. */
    if (oversized)
        return oversized > MOST_LONG_COLUMNS;
    return cells->compact || jg_count_fields(line->text, ',') > separators ||
           jg_count_fields(line->text, '\t') > separators;
}

static bool locate_column(text_line *line) {
    board_column *column = &line->column;
    if (is_plain_row(line) || has_true_rows(&line->cells, line->text))
        return false;
    bool same_table = column->delimiter && column->delimiter != ' ' &&
                      jg_count_fields(line->text, column->delimiter) == column->columns;
    if (same_table)
        return true;
    for (const char *delimiter = "\t,;| "; *delimiter; delimiter++) {
        bool has_neither;
        if (!memchr(line->text.start, *delimiter, span_size(line->text)) ||
            (*delimiter == ' ' && is_mostly_letters(line->text, &has_neither)))
            continue;
        int index = find_board_field(line, *delimiter, -1);
        if (index >= 0) {
            *column = (board_column){*delimiter, index, jg_count_fields(line->text, *delimiter)};
            return true;
        }
    }
    return false;
}

static bool read_column(text_line *line, shape expected) {
    if (!locate_column(line))
        return false;
    board_column column = line->column;
    if (column.index && scan_field(line, jg_field_at(line->text, column.delimiter, 0)) &&
        line->field.compact && line->field.rows == 1)
        line->id = line->field.first_number;
    read_field(line, jg_field_at(line->text, column.delimiter, column.index), expected);
    line->kind = LINE_CLOSED;
    line->in_column = true;
    return true;
}

bool jg_read_next_column(text_line *line, shape size) {
    int index = find_board_field(line, line->column.delimiter, line->column.index);
    if (index >= 0)
        read_field(line, jg_field_at(line->text, line->column.delimiter, index), size);
    return index >= 0;
}

/* ---- Unmarked cells ---- */

static bool read_with_extra(text_line *line, shape expected) {
    const cell_list *cells = &line->cells;
    shape size = flat_shape(cells->count - 1, expected);
    if (cells->compact || !size.rows)
        return false;
    int count = cells->count - 1;
    wholeness no_first =
        cells->first_number >= 0 ? jg_wholeness(cells->values + 1, count) : NOT_WHOLE;
    wholeness no_last = cells->ends_in_number ? jg_wholeness(cells->values, count) : NOT_WHOLE;
    if (!no_first && !no_last)
        return false;
    if (no_first && no_last && line->usual_extra) {
        line->extra = line->usual_extra;
    } else if (no_first != no_last) {
        line->extra = no_first > no_last ? EXTRA_FIRST : EXTRA_LAST;
    } else {
        line->kind = LINE_CLOSED;
        jg_fail(&line->fault, JG_ERROR_INPUT,
                "the extra number %d could be the first or the last: remove it, or mark the rows",
                (int)cells->values[0]);
        return true;
    }
    if (line->extra == EXTRA_FIRST)
        line->id = cells->first_number;
    take_board(line, cells->values + (line->extra == EXTRA_FIRST), size);
    line->certain = count == shape_cells(expected);
    return true;
}

/* A spreadsheet row that is a whole board, with the blank as an empty cell at one end. */
static bool read_with_empty_end(text_line *line, shape expected) {
    const cell_list *cells = &line->cells;
    int count = cells->count;
    if (cells->compact || count >= MAX_CELLS || !cells->empty_before == !cells->empty_after)
        return false;
    size_t size = (size_t)count * sizeof *cells->values;
    uint32_t *values =
        buffer_reserve(&line->field_store, size + sizeof *values, &line->out_of_memory);
    if (!values)
        return false;
    memcpy(values + (cells->empty_before > 0), cells->values, size);
    values[cells->empty_before ? 0 : count] = 0;
    line->certain = count + 1 == shape_cells(expected);
    return take_board(line, values, flat_shape(count + 1, expected)) != NOT_WHOLE;
}

static bool resembles_board(const cell_list *cells, shape expected) {
    int count = cells->count, in_range = 0;
    if (count == shape_cells(expected) || (cells->compact && count > WIDEST_COMPACT_ROW))
        return true;
    if (count < RECOGNISABLE || count > MAX_KEPT_CELLS)
        return false;
    if (count > JG_MAX_SIDE)
        return jg_distinct_tiles(cells->values, count) * 4 >= count * 3;
    for (int i = 0; i < count; i++)
        in_range += cells->values[i] <= (uint32_t)count;
    return in_range * 4 >= count * 3;
}

static bool read_exact(text_line *line, shape expected) {
    int count = line->cells.count;
    bool as_expected = count == shape_cells(expected);
    /* In a numbered list of 2x4 boards, the eighth line is no 3x3. */
    if (line->usual_extra && count - 1 == shape_cells(expected) && read_with_extra(line, expected))
        return true;
    wholeness found = take_board(line, line->cells.values, flat_shape(count, expected));
    line->certain = as_expected || (found == WHOLE && count >= LARGE_ENOUGH);
    return found != NOT_WHOLE;
}

/* The commonest line, such as 13524678., is checked and stored in one pass. */
static bool read_bare_board(text_line *line, shape expected) {
    size_t count = span_size(line->text);
    if (count != 9 && count != 16)
        return false;
    jg_board *board = buffer_reserve(&line->board_store, board_bytes(16), &line->out_of_memory);
    if (!board)
        return false;
    uint32_t seen = 0;
    for (size_t i = 0; i < count; i++) {
        unsigned code = jg_tile_codes[(uint8_t)line->text.start[i]];
        board->tiles[i] = (uint16_t)(code - 1);
        seen |= 1U << code;
    }
    if (seen != (2U << count) - 2)
        return false;
    int side = count == 9 ? 3 : 4;
    shape size = (int)count == shape_cells(expected) ? expected : (shape){side, side};
    board->rows = size.rows;
    board->cols = size.cols;
    line->board = board;
    line->kind = LINE_CLOSED;
    return true;
}

void jg_read_line(text_line *line, shape size) {
    const cell_list *cells = &line->cells;
    line->kind = LINE_EMPTY;
    line->board = NULL;
    line->id = -1;
    line->extra = EXTRA_NONE;
    line->certain = line->in_column = false;
    line->board_like = true;
    if (read_bare_board(line, size))
        return;
    if (!jg_scan_cells(line->text, &line->cell_store, &line->cells)) {
        line->out_of_memory = true;
    } else if (cells->rows > 1) {
        line->kind = LINE_CLOSED;
        if (!read_marked(line, cells, EXTRA_NONE) && !read_marked_with_extra(line, cells) &&
            !read_column(line, size))
            explain_closed(cells, size, &line->fault);
    } else if (cells->count) {
        line->kind = LINE_FLAT;
        if (!read_exact(line, size) && !read_column(line, size) && !read_with_extra(line, size) &&
            !read_with_empty_end(line, size))
            line->board_like = resembles_board(cells, size) && !is_prose(line);
    }
    line->certain &= line->board != NULL;
}

/* FEDC is the top row of a 4x4, although it has no digits. */
static bool is_hexadecimal_row(const text_line *line) {
    const cell_list *cells = &line->cells;
    if (!cells->compact || cells->junk_count || cells->count > WIDEST_COMPACT_ROW)
        return false;
    for (const char *at = line->text.start; at < line->text.end; at++)
        if (*at >= 'a' && *at <= 'f')
            return false;
    unsigned seen = 0, digits = (1U << 10) - 1;
    for (int i = 0; i < cells->count; i++) {
        if (seen >> cells->values[i] & 1)
            return false;
        seen |= 1U << cells->values[i];
    }
    return cells->count == 4 || (cells->count > 1 && seen & digits);
}

bool jg_is_title(const text_line *line, bool follows_title) {
    if (line->kind == LINE_EMPTY || line->board || line->in_column)
        return false;
    bool is_underline;
    return (is_mostly_letters(line->text, &is_underline) && !is_hexadecimal_row(line)) ||
           (is_underline && follows_title);
}
