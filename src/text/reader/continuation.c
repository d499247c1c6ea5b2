#include "text/reader/continuation.h"

#include "base/error.h"

#include <string.h>

enum {
    /* In a column of compact rows, a larger number is a mistyped row rather than a size. */
    LARGEST_LIKELY_SIZE = 32
};

void jg_declare_height(assembler *state, int cols, shape expected) {
    bool is_one_line = expected.rows && cols >= shape_cells(expected);
    if (state->lone.line && state->lone.value == cols && cols >= JG_MIN_SIDE && !is_one_line) {
        state->lone_is_size = true;
        state->height = cols;
    }
    if (cols == expected.cols)
        state->height = expected.rows;
}

static bool is_lone_word(const cell_list *cells) {
    return cells->compact && cells->first_number >= 0 && cells->first_number < HUGE_NUMBER;
}

/* A spreadsheet row is one short when its blank is an empty cell at either end. */
static void fill_empty_end(const assembler *state, cell_list *cells) {
    bool first = cells->empty_before > state->top.empty_before;
    if (state->top.compact || (!first && !cells->empty_after))
        return;
    if (state->grid.cols == 2 && is_lone_word(cells)) {
        cells->values[0] = (uint32_t)cells->first_number;
        cells->count = 1;
        cells->compact = false;
    }
    if (cells->compact || cells->count != state->grid.cols - 1 || cells->count >= JG_MAX_SIDE)
        return;
    if (first)
        memmove(cells->values + 1, cells->values, (size_t)cells->count * sizeof *cells->values);
    cells->values[first ? 0 : cells->count] = 0;
    cells->count++;
}

/* The same for the top row, whose width only the second row shows. */
static void widen_top_row(assembler *state, const text_line *line, shape expected) {
    top_row *top = &state->top;
    grid *rows = &state->grid;
    const cell_list *cells = &line->cells;
    bool first = top->empty_before == cells->empty_before + 1;
    bool last = top->empty_before == cells->empty_before && top->empty_after > cells->empty_after;
    int width = top->compact ? 1 : rows->cols;
    if ((!first && !last) || cells->compact || cells->count != width + 1 || width >= JG_MAX_SIDE ||
        (top->board && jg_grid_repeats(rows, cells)))
        return;
    if (top->compact) {
        if (top->number < 0 ||
            (top->number > 2 && top->number == cells->count + cells->empty_after))
            return;
        if (top->number == 2 && last)
            top->size = (shape){2, 2};
        grid_values(rows)[0] = (uint32_t)top->number;
        rows->count = 1;
    }
    jg_grid_widen(rows, first);
    top->empty_before -= first;
    if (first)
        top->size = (shape){0, 0};
    top->number = -1;
    top->board = NULL;
    top->compact = state->lone_is_size = false;
    state->height = 0;
    jg_declare_height(state, rows->cols, expected);
}

/* Whether a top row such as 123 is followed by another row of one character a tile. */
static bool continues_compact_rows(const assembler *state, const text_line *line) {
    const grid *rows = &state->grid;
    const cell_list *cells = &line->cells;
    if (!cells->compact || rows->cols < JG_MIN_SIDE || is_prose(line))
        return false;
    if (line->board)
        return cells->count == rows->cols && !grid_is_faulty(rows) && !jg_grid_repeats(rows, cells);
    if (cells->count == rows->cols && rows->cols == 2 && !state->height)
        return !rows->repeat_line && !jg_grid_repeats(rows, cells);
    if (cells->count == rows->cols)
        return true;
    bool likely_size = is_lone_word(cells) && cells->first_number <= LARGEST_LIKELY_SIZE;
    return rows->cols > 2 && !rows->repeat_line && !line->board_like && !likely_size && !state->gap;
}

static bool suits_size_line(shape size, const text_line *line, int top_width) {
    const cell_list *cells = &line->cells;
    if (cells->count == top_width && !cells->compact)
        return false;
    return cells->count == size.cols || cells->count == (int64_t)size.rows * size.cols ||
           line->board_like;
}

/* "3 2" may be a size line or the top row of a narrow grid. Only a size line's numbers turn up
 * again below it. If the rows so far are whole, though, the repeat may as well begin another grid,
 * so the size line is put on trial until enough rows have come. */
static bool repeats_size_line(const assembler *state, const cell_list *cells) {
    const grid *rows = &state->grid;
    shape size = state->top.size;
    return size.cols == rows->cols && rows->rows <= size.rows && !grid_is_faulty(rows) &&
           (!state->height || state->height == size.rows) &&
           !jg_grid_repeats_below_top(rows, cells);
}

/* The second row has the width that was given, so the fault is in the first. */
static void blame_top_row(assembler *state, int cols, shape expected) {
    grid *rows = &state->grid;
    jg_declare_height(state, cols, expected);
    if (!state->height)
        return;
    jg_error fault;
    jg_fail(&fault, JG_ERROR_INPUT, "this row has %d tiles, but the grid is %d wide", rows->cols,
            cols);
    jg_grid_break(rows, &fault, rows->first_line);
    rows->cols = cols;
}

/* A line that cannot be a sound next row either begins something new or is the grid's fault. */
static bool begins_something_new(const assembler *state, const text_line *line, bool fits) {
    const grid *rows = &state->grid;
    const cell_list *cells = &line->cells;
    bool one_row = rows->rows == 1;
    if (state->gap > state->spacing)
        return true;
    if (!state->top.compact && is_lone_word(cells) && cells->first_number <= JG_MAX_SIDE)
        return true;
    if (state->height)
        return line->board_like &&
               (!fits || (one_row && state->lone_is_size && state->top.board_like));
    if (jg_grid_is_whole(rows))
        return !fits || is_prose(line) || jg_grid_repeats(rows, cells);
    if (one_row && state->top.board_like && (state->top.board || !fits || is_prose(line)))
        return true;
    return line->board_like && (one_row || !fits || line->certain);
}

row_verdict jg_judge_row(assembler *state, text_line *line, shape expected) {
    grid *rows = &state->grid;
    cell_list *cells = &line->cells;
    bool one_row = rows->rows == 1;
    if (line->kind != LINE_FLAT)
        return one_row && state->top.size.rows && line->kind == LINE_CLOSED ? ROW_FOLLOWS_SIZE_LINE
                                                                            : ROW_ENDS_GRID;
    if (one_row && !state->reported) {
        widen_top_row(state, line, expected);
        if (state->top.number >= 0 && !continues_compact_rows(state, line))
            return ROW_ENDS_GRID;
    }
    fill_empty_end(state, cells);
    if (one_row && state->top.size.rows && suits_size_line(state->top.size, line, rows->cols))
        return ROW_FOLLOWS_SIZE_LINE;

    bool fits = cells->count == rows->cols;
    bool sound = fits && !cells->junk_count && !jg_grid_repeats(rows, cells);
    if (fits && state->reported && rows->cols > JG_MAX_SIDE && !state->top.board_like)
        return ROW_JOINS;
    if (state->trial_rows)
        return fits && !cells->junk_count && !jg_grid_repeats_below_top(rows, cells)
                   ? ROW_JOINS
                   : ROW_ENDS_GRID;
    if (state->height && rows->rows >= state->height)
        return sound ? ROW_JOINS : ROW_ENDS_GRID;
    if (sound && !(one_row && state->top.board && rows->repeat_line))
        return ROW_JOINS;
    if (fits && !cells->junk_count && repeats_size_line(state, cells)) {
        if (!jg_grid_is_whole(rows))
            return ROW_FOLLOWS_SIZE_LINE;
        if (state->top.size.rows == 2) /* "2," was a tile and the blank */
            return ROW_ENDS_GRID;
        state->trial_rows = (int)rows->rows;
        state->trial_line = line->number;
        return ROW_JOINS;
    }
    if (begins_something_new(state, line, fits))
        return ROW_ENDS_GRID;
    if (one_row && !fits && !state->height)
        blame_top_row(state, cells->count, expected);
    return ROW_JOINS;
}
