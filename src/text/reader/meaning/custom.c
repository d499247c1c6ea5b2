#include "text/reader/meaning/verdict.h"

static message_id fault_of_cell(span text, const text_cell *cell) {
    bool is_null_word =
        !cell->is_quoted && (!strcmp(text.start, "None") || !strcmp(text.start, "null"));
    if (span_size(text) && cell->value == BLANK_SIGN)
        return NO_MESSAGE;
    if (!span_size(text) || is_null_word)
        return FAULT_UNCLEAR_CELLS;
    /* Different characters are lost in the same way, so their tiles would become equal. */
    if (strstr(text.start, LOST_CHARACTER) || strstr(text.start, BOX_LINE))
        return FAULT_LOST_CHARACTER;
    if (*text.start == '#')
        return FAULT_UNCLEAR_HASH;
    bool is_name = jg_is_cell_text(text.start) && (cell->is_quoted || !has_any_of(text, ":"));
    return is_name ? NO_MESSAGE : FAULT_BAD_NAME;
}

/* Lists the cells' texts, with "0" for each blank. */
static message spell_cells(row_range rows, const spelling *style, const char **texts) {
    bool has_zero = false, has_stated_blank = false;
    for (int i = 0; i < rows.count; i++) {
        const text_row *row = row_at(rows, i);
        for (const text_cell *at = cells_of(rows, i); at < cells_of(rows, i) + row->width; at++) {
            span text = text_of(rows, at);
            message_id fault = fault_of_cell(text, at);
            if (fault)
                return quoting(fault, row->line,
                               fault == FAULT_BAD_NAME ? text : row_text(rows, i));
            *texts++ = !at->value || at->value == BLANK_SIGN ? "0" : text.start;
            has_zero |= !at->value;
            has_stated_blank |= strcmp(text.start, style->blank) == 0;
        }
        /* Separators of two kinds may mark rows or columns, and a wider margin is an empty cell. */
        if (row->has_mixed_separators || (row->empty_before != row_at(rows, 0)->empty_before &&
                                          row->delimiter == row_at(rows, 0)->delimiter))
            return quoting(FAULT_UNCLEAR_CELLS, row->line, row_text(rows, i));
    }
    return MESSAGE(has_zero && has_stated_blank ? FAULT_ZERO_IS_NO_TILE : NO_MESSAGE,
                   row_at(rows, 0)->line, 0);
}

/* ---- Second readings ---- */

/* Whether each part of this shape has a blank and, if `alike`, the same tiles as the others. */
static bool has_parts(const char *const *texts, shape whole, shape part, bool alike) {
    uint64_t first_sum = 0;
    for (int index = 0; index * shape_cells(part) < shape_cells(whole); index++) {
        int corner = part.cols < whole.cols ? index * part.cols : index * shape_cells(part);
        uint64_t sum = 0;
        bool has_blank = false;
        for (int i = 0; i < shape_cells(part); i++) {
            const char *text = texts[corner + i / part.cols * whole.cols + i % part.cols];
            has_blank |= strcmp(text, "0") == 0;
            sum += hash_of(span_of(text));
        }
        first_sum = index ? first_sum : sum;
        if (!has_blank || (alike && sum != first_sum))
            return false;
    }
    return true;
}

/* As flat boards, as stacked grids, or as two side by side. */
static bool may_be_several(const char *const *texts, shape size, bool are_lists,
                           const facts *known) {
    int cols = size.cols;
    if (cols >= 4 && has_parts(texts, size, (shape){1, cols}, !jg_flat_shape(cols, known).rows))
        return true;
    for (int height = 2; !are_lists && height < size.rows; height++)
        if (size.rows % height == 0 &&
            has_parts(texts, size, (shape){height, cols}, height != cols))
            return true;
    return !are_lists && cols >= 4 && cols % 2 == 0 &&
           has_parts(texts, size, (shape){size.rows, cols / 2}, true);
}

/* Whether the top row counts up as a header does: 0,1,2 or A,B,C or t1,t2,t3. In the last two, no
 * cell below may be of the same kind. */
static bool may_be_header(const char *const *texts, shape size) {
    bool are_numbers = size.rows > JG_MIN_SIDE, are_letters = are_numbers,
         are_numbered = is_letter(**texts);
    int64_t first = jg_word_number((span){jg_find(span_of(*texts), DIGITS), span_of(*texts).end});
    for (int i = 0; i < size.cols; i++) {
        span text = span_of(texts[i]), digits = {jg_find(text, DIGITS), text.end};
        are_numbers &= jg_word_number(text) == i;
        are_letters &= span_size(text) == 1 && (*text.start | 0x20) == 'a' + i;
        are_numbered &= *text.start == **texts && (first == 0 || first == 1) &&
                        jg_word_number(digits) == first + i;
    }
    for (int i = size.cols; i < shape_cells(size); i++) {
        are_letters &= !is_letter(*texts[i]);
        are_numbered &= *texts[i] != **texts;
    }
    return are_numbers || are_letters || are_numbered;
}

/* Whether a row is prose, and no rows have words but a few such. */
static bool may_be_title(row_range rows, int index) {
    int titles = 0;
    for (int i = 0; i < rows.count; i++)
        titles += !jg_has_words(rows, i) ? 0 : row_at(rows, i)->may_be_title ? 1 : rows.count;
    return row_at(rows, index)->may_be_title && jg_has_words(rows, index) &&
           2 * titles < rows.count;
}

static message find_second_reading(row_range rows, const char *const *texts, shape size,
                                   const facts *known, container from) {
    const text_row *top = row_at(rows, 0);
    bool has_header =
        top->delimiter != ' ' && !top->is_bracketed && may_be_header(texts, size) &&
        jg_tally(rows_between(rows.store, rows.first + 1, rows.first + rows.count)).blanks;
    bool is_bulleted = size.cols > JG_MIN_SIDE && !top->is_bracketed && top->delimiter == ' ' &&
                       cells_of(rows, 0)[1].left > cells_of(rows, 0)->right;
    for (int i = 0; i < size.rows; i++)
        is_bulleted &= strcmp(texts[i * size.cols], "-") == 0;
    bool lacks_delimiter =
        top->delimiter == ' ' && is_one_of(row_at(rows, 1)->delimiter, ",;|") && !top->is_bracketed;
    int doubtful =
        has_header || is_bulleted || lacks_delimiter || may_be_title(rows, 0) ? 0 : rows.count - 1;
    if (!doubtful || may_be_title(rows, doubtful))
        return quoting(FAULT_UNCLEAR_LINE, row_at(rows, doubtful)->line, row_text(rows, doubtful));
    bool runs_together = may_be_several(texts, size, from == IN_LIST, known);
    return MESSAGE(runs_together ? FAULT_RUN_TOGETHER : NO_MESSAGE, top->line, 0);
}

/* ---- Boards ---- */

static message find_fault(row_range rows, const char **texts, shape *size, const facts *known,
                          container from) {
    message fault = spell_cells(rows, &known->style, texts);
    if (fault.id)
        return fault;
    if (rows.count == 1) {
        *size = jg_flat_shape(width_at(rows, 0), known);
        return size->rows ? NO_FAULT : jg_flat_fault(width_at(rows, 0), known, fault.line);
    }
    fault = jg_grid_shape(rows, size);
    from = from == AS_CELLS && row_at(rows, 0)->is_bracketed ? IN_LIST : from;
    bool is_unbounded = (from == IN_GRID || from == IN_LIST) && !expected_shape(known).rows;
    return !fault.id && is_unbounded ? find_second_reading(rows, texts, *size, known, from) : fault;
}

verdict jg_make_custom(interpreter *in, row_range rows, const facts *known, container from) {
    /* Only an ordinary board can have another number than 0 for its blank. */
    verdict made = *known->style.blank ? jg_make_ordinary(in, rows, known, AS_CELLS) : NO_BOARD;
    if (made.board)
        return made;
    tally counts = jg_tally(rows);
    int64_t line = row_at(rows, 0)->line;
    const char **texts =
        buffer_reserve(&in->values, (size_t)counts.cells * sizeof *texts, &in->out_of_memory);
    bool has_blank = counts.blanks || counts.free_cells;
    shape size = UNKNOWN_SHAPE;
    if (!texts || counts.cells > JG_MAX_CUSTOM_CELLS)
        made = refusal(MESSAGE(FAULT_TOO_MANY_CELLS, line, JG_MAX_CUSTOM_CELLS));
    else if (rows.count == 1 && !has_blank && from != AS_CELLS)
        made = refusal(quoting(FAULT_UNCLEAR_LINE, line, row_text(rows, 0)));
    else if (!(made = refusal(find_fault(rows, texts, &size, known, from))).said.id)
        in->out_of_memory |=
            !(made.board = jg_spell_board(&in->board, size.rows, size.cols, texts));
    made.line = made.said.id ? made.line : line;
    made.cells = counts.cells;
    made.has_written_blank = has_blank;
    made.is_near = has_blank && counts.cells >= 4;
    return made;
}
