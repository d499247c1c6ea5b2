#include "text/reader/meaning/verdict.h"

#include <stdio.h>

static verdict make(interpreter *in, row_range rows, const facts *known, container from) {
    if (!rows.count || rows.store->is_full)
        return refusal(rows.count ? row_at(rows, 0)->flaw : MESSAGE(FAULT_EMPTY_FIELD, 0, 0));
    verdict made =
        (known->style.is_custom ? jg_make_custom : jg_make_ordinary)(in, rows, known, from);
    bool is_flat = made.board && rows.count == 1 && !known->stated.rows && !known->stated.cols;
    made.is_guess = is_flat && is_guessed_shape(shape_of(made.board), known);
    /* Many people write a size as width x height. */
    if (is_flat && !made.said.id && known->given.rows != known->given.cols)
        made.said = MESSAGE(NOTE_FLAT_SHAPE, made.line, made.board->rows, made.board->cols);
    return made;
}

/* Where each row is one word, each character is a cell. */
static verdict make_from_words(interpreter *in, row_range rows, const facts *known,
                               container from) {
    bool is_custom = known->style.is_custom, has_one_word_each = true;
    for (int i = 0; i < rows.count; i++)
        has_one_word_each &= width_at(rows, i) == 1;
    verdict made = has_one_word_each ? NO_BOARD : make(in, rows, known, from);
    if (!has_one_word_each && (made.board || is_custom || !jg_is_compact(rows)))
        return made;
    row_range characters = jg_split_characters(&in->characters, rows, &known->style);
    made = make(in, characters, known, from == ON_ONE_LINE && !is_custom ? AS_CELLS : from);
    if (!is_custom && made.is_near && made.cells == 8 && !made.has_written_blank &&
        (made.said.id == FAULT_NOT_A_BOARD || made.said.id == FAULT_WRONG_TILE_COUNT))
        made.said = MESSAGE(FAULT_LOST_ZERO, made.line, made.cells);
    return made;
}

/* Each cell of one row as a row of its own. */
static verdict make_from_row_texts(interpreter *in, row_range one, const facts *known,
                                   container from) {
    row_range rows = all_rows(emptied(&in->regrouped));
    int64_t line = row_at(one, 0)->line;
    for (int i = 0; i < width_at(one, 0); i++) {
        span text = text_of(one, cells_of(one, 0) + i);
        rows = jg_scan(&in->regrouped, text, line, AS_ONE_ROW, &known->style);
        /* A space beside single characters may have been meant as a cell, as in "12 ", "3 0". */
        if (rows.count != i + 1 ||
            (known->style.is_custom && width_at(rows, i) == 1 && has_any_of(text, " ")))
            return refusal(quoting(FAULT_UNCLEAR_CELLS, line, text));
        row_at(rows, i)->is_bracketed = true;
    }
    bool may_have_gap = known->style.is_custom || (from != AS_CELLS && cells_of(one, 0)->is_quoted);
    return make_from_words(in, rows, known, may_have_gap ? IN_LIST : AS_CELLS);
}

/* The items of a flat list may be cells, or rows as in 123 406 758 and ["*0A", "**B"]. On a custom
 * board the blank is an item in a list of cells, and inside one in a list of rows. An item such as
 * "00" could be either, and then only a given size decides. */
static verdict make_from_list(interpreter *in, row_range one, const facts *known, container from) {
    const text_cell *cells = cells_of(one, 0);
    int count = width_at(one, 0);
    shape expected = expected_shape(known);
    bool is_custom = known->style.is_custom, has_blank_inside = false, could_be_blank = false;
    bool may_be_rows =
        count >= JG_MIN_SIDE && count <= JG_MAX_SIDE && count != shape_cells(expected);
    for (const text_cell *at = cells; may_be_rows && at < cells + count; at++) {
        span text = text_of(one, at);
        may_be_rows = at->size > 1 && at->is_quoted == cells->is_quoted &&
                      (at->is_quoted || (!is_custom && (uint32_t)count * at->size <= 18));
        has_blank_inside |= has_any_of(text, "0._?") ||
                            (*known->style.blank && strstr(text.start, known->style.blank));
        could_be_blank |= at->value == BLANK_SIGN || has_only(text, "0._");
    }
    if (!may_be_rows || (is_custom && !has_blank_inside))
        return make_from_words(in, one, known, from);
    if (is_custom && could_be_blank && count != expected.rows)
        return refusal(quoting(FAULT_ROWS_OR_CELLS, row_at(one, 0)->line, row_text(one, 0)));
    verdict as_cells = is_custom ? NO_BOARD : make(in, one, known, from);
    verdict as_rows = as_cells.is_near ? as_cells : make_from_row_texts(in, one, known, from);
    bool is_likely = as_rows.is_near && (cells->is_quoted || cells->size > 2);
    return is_custom || as_rows.board || is_likely ? as_rows : as_cells;
}

verdict jg_interpret(interpreter *in, row_range rows, const facts *known, container from) {
    if (!rows.count)
        return refusal(MESSAGE(FAULT_EMPTY_FIELD, 0, 0));
    for (int i = 0; i < rows.count; i++) {
        const text_row *row = row_at(rows, i);
        if (row->flaw.id || (i && row->follows_walls))
            return refusal(row->flaw.id ? row->flaw
                                        : quoting(FAULT_NOT_A_TILE, row->line - 1, span_of("=")));
    }
    /* The lines of a flat list in brackets show its shape, unless its length makes it square. */
    const text_row *top = row_at(rows, 0);
    shape by_lines = rows.count == 1 && top->wrap > 1 ? (shape){top->width / top->wrap, top->wrap}
                                                      : UNKNOWN_SHAPE;
    facts wrapped = *known;
    if (by_lines.rows && by_lines.rows <= JG_MAX_SIDE && by_lines.cols <= JG_MAX_SIDE &&
        !jg_flat_shape(top->width, known).rows)
        wrapped.usual = by_lines;
    bool are_cells = from == AS_CELLS && (rows.count > 1 || !cells_of(rows, 0)->is_quoted);
    verdict made = (are_cells         ? make
                    : rows.count == 1 ? make_from_list
                                      : make_from_words)(in, rows, &wrapped, from);
    made.only = known->only;
    made.label = known->label;
    if (!made.board)
        return made;
    shape size = shape_of(made.board);
    message fault = jg_check_stated_shape(size, made.is_guess, known, made.line);
    if (made.is_guess && by_lines.rows && !same_shape(size, by_lines)) {
        fault = MESSAGE(FAULT_UNKNOWN_SHAPE, made.line, made.cells);
        snprintf(fault.text, sizeof fault.text, "%dx%d, or %dx%d by its lines", size.rows,
                 size.cols, by_lines.rows, by_lines.cols);
    }
    made.board = fault.id ? NULL : made.board;
    made.said = fault.id ? fault : made.said;
    return made;
}

verdict jg_interpret_freely(interpreter *in, row_range rows, const facts *known, container from) {
    shape expected = expected_shape(known);
    facts loose = {.style = known->style, .usual = expected.rows ? expected : known->usual};
    return jg_interpret(in, rows, &loose, from);
}
