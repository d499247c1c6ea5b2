#include "text/reader/custom/doubts.h"

/* ---- Several boards ---- */

/* Whether every part of this shape has a blank and, if `alike`, the same tiles as the others. */
static bool has_parts(const draft *cells, shape part, bool alike) {
    int cols = cells->row[0].width;
    uint64_t first_sum = 0;
    for (int index = 0; index * shape_cells(part) < cells->count; index++) {
        int corner = part.cols < cols ? index * part.cols : index * shape_cells(part);
        uint64_t sum = 0;
        bool has_blank = false;
        for (int i = 0; i < shape_cells(part); i++) {
            const char *text = draft_cell(cells, corner + i / part.cols * cols + i % part.cols);
            has_blank |= is_blank(text);
            uint64_t hash = 0;
            for (; *text; text++)
                hash = (hash ^ hash >> 29 ^ (uint8_t)*text) * UINT64_C(0x9E3779B97F4A7C15);
            sum += hash ^ hash >> 32;
        }
        first_sum = index ? first_sum : sum;
        if (!has_blank || (alike && sum != first_sum))
            return false;
    }
    return true;
}

static bool may_be_flat_boards(const draft *cells) {
    int cols = cells->row[0].width;
    return cols >= 4 &&
           has_parts(cells, (shape){1, cols}, !jg_flat_shape(cols, UNKNOWN_SHAPE).rows);
}

static bool may_be_several_grids(const draft *cells) {
    int rows = cells->rows, cols = cells->row[0].width;
    for (int height = 2; height < rows; height++)
        if (rows % height == 0 && has_parts(cells, (shape){height, cols}, height != cols))
            return true;
    return cols >= 4 && cols % 2 == 0 && has_parts(cells, (shape){rows, cols / 2}, true);
}

/* A given size settles what the rows are, and a fault leaves nothing to settle. */
static bool is_open_to_doubt(const draft *cells) {
    return !cells->fault.id && !cells->out->size.rows && !cells->stated.rows && cells->rows > 1 &&
           cells->row[0].width > 1 && draft_is_even(cells);
}

void jg_doubt_lists(draft *cells) {
    if (is_open_to_doubt(cells) && may_be_flat_boards(cells))
        draft_refuse(cells, MESSAGE(FAULT_RUN_TOGETHER, cells->line, 0));
}

/* ---- Lines that are no rows ---- */

/* 3 2, 3x3 or 3 x 3, with the sides of the rows below it. 1 2 is none, since no side is 1. */
static bool has_size_line(const draft *cells) {
    int cols = cells->row[0].width;
    if (cells->rows <= JG_MIN_SIDE || cols > 3 ||
        (cols == 3 && !is_one_of(*draft_cell(cells, 1), "xX*\xC3")))
        return false;
    int64_t first = jg_word_number(span_of(draft_cell(cells, 0)));
    int64_t second = jg_word_number(span_of(draft_cell(cells, cols - 1)));
    return (first == cells->rows - 1 && second == cols) ||
           (first == cols && second == cells->rows - 1);
}

/* Data tools write 0,1,2,... above a table, and its 0 would be one blank too many. */
static bool has_numbered_header(const draft *cells, span top_line) {
    int cols = cells->row[0].width;
    bool counts_up = cells->rows > JG_MIN_SIDE && has_any_of(jg_trim(top_line), ",;\t");
    for (int col = 0; counts_up && col < cols; col++)
        counts_up = jg_word_number(span_of(draft_cell(cells, col))) == col;
    return counts_up && jg_draft_blanks(cells) > 1;
}

static bool has_words(const draft *cells, int index) {
    int cols = cells->row[0].width, small_letters = 0;
    for (int col = 0; col < cols; col++) {
        const char *text = draft_cell(cells, index * cols + col);
        small_letters += *text >= 'a' && *text <= 'z';
        if (!cells->is_compact && jg_is_prose_word(span_of(text)))
            return true;
    }
    return cells->is_compact && small_letters > 1;
}

/* A title has words, where no other row has any. */
static bool is_title(const draft *cells, int index) {
    for (int i = 0; i < cells->rows; i++)
        if (has_words(cells, i) != (i == index))
            return false;
    for (int col = 0, cols = cells->row[0].width; col < cols; col++)
        if (may_be_blank(draft_cell(cells, index * cols + col)))
            return false;
    return cells->rows > 2;
}

static bool is_rule(span line) {
    int strokes = 0;
    for (const char *at = line.start; at < line.end; at++) {
        if (!is_one_of(*at, "-+:|`~ \t"))
            return false;
        strokes += at > line.start && *at == at[-1] && is_one_of(*at, "-`~");
    }
    return strokes > 0;
}

/* A row in which the first word is "goal", say. */
static bool begins_with_role(span line) {
    return jg_roles_of_heading(peek_token(tokens_of(line)).text, true).first != UNNAMED;
}

/* "A 0 B C → A B C 0" is no 3x3. */
static bool has_central_arrow(const draft *cells) {
    const char *middle = draft_cell(cells, cells->count / 2);
    return cells->count % 2 && (strcmp(middle, "→") == 0 || strcmp(middle, ">") == 0);
}

void jg_doubt_lines(draft *cells, span text) {
    if (cells->fault.id || !cells->count)
        return;
    bool is_open = is_open_to_doubt(cells);
    bool is_lone_text = cells->rows == 1 && (!jg_draft_has_blank(cells) ||
                                             (!cells->out->size.rows && has_central_arrow(cells)));
    int index = 0;
    for (span line = {text.start, text.start}; line.start < text.end; line.start = line.end + 1) {
        line.end = memchr(line.start, '\n', (size_t)(text.end - line.start));
        if (line.end == line.start)
            continue;
        bool is_outer = !index || index == cells->rows - 1;
        bool is_heading =
            is_open && ((is_outer && is_title(cells, index)) ||
                        (!index && (has_size_line(cells) || has_numbered_header(cells, line))));
        if (is_lone_text || is_rule(line) || begins_with_role(line) || is_heading)
            draft_refuse(cells, quoting(FAULT_UNCLEAR_LINE, cells->row[index].line, line));
        index += index + 1 < cells->rows;
    }
    if (is_open && (may_be_flat_boards(cells) || may_be_several_grids(cells)))
        draft_refuse(cells, MESSAGE(FAULT_RUN_TOGETHER, cells->line, 0));
}
