#include "text/reader/assembler.h"

#include "base/error.h"
#include "text/reader/continuation.h"

#include <string.h>

enum {
    LONGEST_COUNT = 8,     /* digits */
    LONGEST_ANY_COUNT = 5, /* a longer one must be rounder than a mistyped board is */
    ROUND_COUNT_DIGITS = 4,
    LARGEST_LATE_COUNT = 99
};

/* ---- Handing over ---- */

static void settle_lone_number(assembler *state, batch *out) {
    if (state->lone.line && !state->lone_is_size)
        jg_batch_count(out, state->lone);
    state->lone.line = 0;
    state->lone_is_size = false;
}

static void hand_over_fault(assembler *state, const jg_error *fault, int64_t line, batch *out) {
    settle_lone_number(state, out);
    state->size_line = (shape){0, 0};
    jg_batch_invalid(out, fault, line);
}

static void hand_over_board(assembler *state, const jg_board *board, int64_t line, int64_t id,
                            batch *out) {
    shape size = state->size_line;
    if (size.rows && !has_shape(board, size)) {
        jg_error fault;
        jg_fail(&fault, JG_ERROR_INPUT, "the board is %dx%d, but its size line says %dx%d",
                board->rows, board->cols, size.rows, size.cols);
        hand_over_fault(state, &fault, line, out);
        return;
    }
    settle_lone_number(state, out);
    state->size_line = (shape){0, 0};
    jg_batch_board(out, board, line, id);
}

static void hand_over_rows(assembler *state, int height, batch *out) {
    grid *rows = &state->grid;
    state->previous = (shape){height, rows->cols};
    const jg_board *board = jg_store_board(&state->board_store, grid_values(rows), state->previous,
                                           &out->out_of_memory);
    if (board)
        hand_over_board(state, board, rows->first_line, -1, out);
}

static void hand_over_line(assembler *state, const text_line *line, batch *out) {
    if (line->board)
        hand_over_board(state, line->board, line->number, line->id, out);
    else
        hand_over_fault(state, &line->fault, line->number, out);
}

/* Leaves the grid open, so that its remaining rows are skipped. */
static void report_grid(assembler *state, batch *out) {
    grid *rows = &state->grid;
    int64_t line = rows->first_line;
    if (rows->rows == 1 && !rows->broken && (!state->height || rows->cols > JG_MAX_SIDE))
        jg_explain_flat(grid_values(rows), rows->cols, expected_shape(state, out), &rows->fault);
    else
        line = jg_grid_explain(rows, state->height);
    hand_over_fault(state, &rows->fault, line, out);
    rows->broken = state->reported = true;
    state->top = (top_row){.number = -1,
                           .empty_before = state->top.empty_before,
                           .compact = state->top.compact,
                           .board_like = state->top.board_like};
}

/* ---- The end of a grid ---- */

/* A long number in the middle of a batch is a mistyped board, and must keep its place. */
static bool is_size_or_count(int64_t number, const text_line *next, const batch *out) {
    bool leads = !out->items && !out->has_start;
    return number <= LARGEST_LATE_COUNT || leads || jg_batch_count_met(out) ||
           (next->kind == LINE_FLAT && next->cells.count == number);
}

static void close_grid(assembler *state, const text_line *next, batch *out) {
    grid *rows = &state->grid;
    const top_row *top = &state->top;
    bool one_row = rows->rows == 1, finished = !state->height || rows->rows == state->height;
    /* 9 above lines of nine tiles looked like a size, but was their count. */
    bool listed = state->lone_is_size && next->kind != LINE_END && next->board_like;
    if (one_row && top->board_like && listed) {
        state->lone_is_size = false;
        state->height = 0;
        finished = true;
    }
    if (state->reported) {
        out->count_unknown |= !one_row && !state->height;
    } else if (one_row && top->board && finished) {
        hand_over_board(state, top->board, rows->first_line, top->id, out);
    } else if (one_row && top->number >= 0 && is_size_or_count(top->number, next, out)) {
        state->lone_is_size = false;
        settle_lone_number(state, out);
        state->lone = (lone_number){top->number, rows->first_line};
    } else if (finished && jg_grid_is_whole(rows)) {
        hand_over_rows(state, (int)rows->rows, out);
    } else {
        report_grid(state, out);
        out->count_unknown |= !one_row && !state->height;
    }
    rows->rows = 0;
}

static void accept_size_line(assembler *state, batch *out) {
    shape size = state->top.size;
    jg_error fault;
    state->trial_rows = 0;
    state->lone_is_size = false;
    if (jg_check_shape(size.rows, size.cols, &fault)) {
        jg_grid_break(&state->grid, &fault, state->grid.first_line);
        state->grid.cols = size.cols;
        state->height = 0;
        state->spacing = state->gap;
        report_grid(state, out);
        return;
    }
    settle_lone_number(state, out);
    state->size_line = size;
    state->size_line_number = state->grid.first_line;
    state->top.size = (shape){0, 0};
    state->height = size.rows;
    jg_grid_drop_rows(&state->grid, 1, state->second_line);
}

/* The top row was no size line, so the rows after the first board begin another. */
static void fail_trial(assembler *state, batch *out) {
    grid *rows = &state->grid;
    hand_over_rows(state, state->trial_rows, out);
    jg_grid_drop_rows(rows, state->trial_rows, state->trial_line);
    const uint32_t *top = grid_values(rows);
    state->top = (top_row){.number = -1, .empty_before = state->top.empty_before};
    if (top[0] > 2 && top[0] <= JG_MAX_SIDE && top[1] == 2)
        state->top.size = (shape){(int)top[0], 2};
    state->second_line = state->trial_line + 1 + state->spacing;
    state->trial_rows = 0;
}

/* ---- The middle of a grid ---- */

static void add_row(assembler *state, const text_line *line, batch *out) {
    grid *rows = &state->grid;
    if (rows->rows == 1) {
        state->spacing = state->gap;
        state->second_line = line->number;
    }
    state->gap = 0;
    jg_grid_add(rows, &line->cells, line->number);
    if (rows->out_of_memory || state->reported)
        return;
    if (state->trial_rows) {
        if (rows->rows <= state->top.size.rows ||
            !jg_wholeness(grid_values(rows) + rows->cols, rows->count - rows->cols))
            return;
        accept_size_line(state, out);
        if (state->reported)
            return;
    }
    /* A faulty grid is presumed to be as tall as the one before, which saves the ones after it. */
    if (!state->height && grid_is_faulty(rows) && rows->cols == state->previous.cols &&
        rows->rows <= state->previous.rows)
        state->height = state->previous.rows;

    bool complete = rows->rows == state->height;
    if (complete && jg_grid_is_whole(rows)) {
        hand_over_rows(state, state->height, out);
        rows->rows = 0;
    } else if (complete || rows->rows > JG_MAX_SIDE || rows->cols > JG_MAX_SIDE) {
        report_grid(state, out);
    }
}

static bool ends_at_empty_line(const assembler *state) {
    const grid *rows = &state->grid;
    if (state->gap <= state->spacing)
        return false;
    if (rows->rows == 1 && state->top.board)
        return !state->height;
    if (rows->rows == 1 && (state->top.number >= 0 || (state->height && !state->reported)))
        return false;
    return grid_is_faulty(rows) || (!state->height && jg_grid_is_whole(rows));
}

static bool continue_grid(assembler *state, text_line *line, batch *out) {
    row_verdict verdict = ROW_ENDS_GRID;
    if (line->kind == LINE_EMPTY) {
        state->gap++;
        if (!ends_at_empty_line(state))
            return true;
    } else {
        verdict = jg_judge_row(state, line, expected_shape(state, out));
    }
    if (verdict == ROW_JOINS)
        add_row(state, line, out);
    else if (verdict == ROW_FOLLOWS_SIZE_LINE)
        accept_size_line(state, out);
    else if (state->trial_rows)
        fail_trial(state, out);
    else
        close_grid(state, line, out);
    return verdict == ROW_JOINS;
}

/* ---- The beginning of a board ---- */

static int64_t as_lone_number(const cell_list *cells) {
    if (!cells->compact || cells->count > LONGEST_COUNT)
        return -1;
    unsigned seen = 0;
    int distinct = 0;
    for (int i = 0; i < cells->count && !cells->junk_count; i++) {
        distinct += !(seen >> cells->values[i] & 1);
        seen |= 1U << cells->values[i];
    }
    bool plausible = cells->count <= LONGEST_ANY_COUNT || distinct <= ROUND_COUNT_DIGITS;
    return plausible ? cells->first_number : -1;
}

static bool is_two_sides(const cell_list *cells) {
    return !cells->compact && cells->count == 2 && !cells->junk_count &&
           cells->values[0] >= JG_MIN_SIDE && cells->values[1] >= JG_MIN_SIDE;
}

static void describe_top_row(assembler *state, const text_line *line, batch *out) {
    const cell_list *cells = &line->cells;
    state->top = (top_row){.id = line->id,
                           .number = as_lone_number(cells),
                           .empty_before = cells->empty_before,
                           .empty_after = cells->empty_after,
                           .compact = cells->compact,
                           .board_like = line->board_like};
    if (line->board) {
        size_t size = board_bytes(board_cells(line->board));
        void *copy = buffer_reserve(&state->top_store, size, &out->out_of_memory);
        state->top.board = copy ? memcpy(copy, line->board, size) : NULL;
    }
    if (is_two_sides(cells) && !state->size_line.rows)
        state->top.size = (shape){(int)cells->values[0], (int)cells->values[1]};
}

/* Whether the top row is at fault whatever comes next, so that nobody need wait to hear it. */
static bool is_hopeless(const assembler *state, const text_line *line, shape expected) {
    const grid *rows = &state->grid;
    if (state->top.number >= 0 || line->board)
        return false;
    if (rows->cols > (line->cells.compact ? WIDEST_COMPACT_ROW : JG_MAX_SIDE))
        return true;
    return line->board_like && !state->height &&
           (grid_is_faulty(rows) || rows->cols == shape_cells(expected));
}

/* Two numbers that no narrow grid could hold can only be a size line. */
static bool must_be_size_line(shape size) {
    return size.rows &&
           (size.rows == size.cols || size.rows > 2 * JG_MAX_SIDE || size.cols > 2 * JG_MAX_SIDE);
}

static void open_grid(assembler *state, const text_line *line, batch *out) {
    grid *rows = &state->grid;
    if (!jg_grid_open(rows, line->cells.count, line->number))
        return;
    state->reported = false;
    state->gap = state->spacing = 0;
    describe_top_row(state, line, out);
    jg_grid_add(rows, &line->cells, line->number);
    if (rows->out_of_memory)
        return;
    if (must_be_size_line(state->top.size))
        accept_size_line(state, out);
    else if (is_hopeless(state, line, expected_shape(state, out)))
        report_grid(state, out);
}

static void begin_board(assembler *state, text_line *line, batch *out) {
    state->height = 0;
    if (line->kind == LINE_FLAT)
        jg_declare_height(state, line->cells.count, expected_shape(state, out));
    if (line->extra && (!state->height || state->lone_is_size))
        line->usual_extra = line->extra;

    if (line->kind == LINE_CLOSED || (line->certain && !state->height)) {
        hand_over_line(state, line, out);
        if (line->in_column && out->has_start && jg_read_next_column(line, out->size))
            hand_over_line(state, line, out);
    } else if (is_prose(line) && !state->height) {
        char quote[QUOTE_SIZE];
        jg_fail(&line->fault, JG_ERROR_INPUT, "'%s' is not a board", jg_quote(line->text, quote));
        hand_over_line(state, line, out);
    } else {
        open_grid(state, line, out);
    }
}

static bool skip_title(assembler *state, const text_line *line, batch *out) {
    bool above_boards = !out->any_board && !out->has_start && !state->grid.rows;
    state->after_title = above_boards && jg_is_title(line, state->after_title);
    if (state->after_title) {
        char quote[QUOTE_SIZE];
        jg_fail(&out->fault, JG_OK, "skipped the title '%s'", jg_quote(line->text, quote));
        jg_batch_report(out, JG_ITEM_NOTE, line->number);
    }
    return state->after_title;
}

bool jg_assemble(assembler *state, text_line *line, batch *out) {
    if (state->grid.rows)
        return continue_grid(state, line, out);
    if (line->kind == LINE_END && state->size_line.rows) {
        jg_fail(&line->fault, JG_ERROR_INPUT, "no board follows the size line");
        hand_over_fault(state, &line->fault, state->size_line_number, out);
        return false;
    }
    if (line->kind == LINE_END)
        settle_lone_number(state, out);
    else if (!skip_title(state, line, out) && line->kind != LINE_EMPTY)
        begin_board(state, line, out);
    return true;
}
