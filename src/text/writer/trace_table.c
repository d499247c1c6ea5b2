/* A trace as a table, with a row for each expansion. At least two spaces separate the columns. */
#include "board/trace.h"
#include "text/writer/caption.h"
#include "text/writer/record.h"

typedef enum {
    STEP,
    BOARD,
    G,
    H,
    F,
    OPEN,
    CLOSED,
    BOUND, /* only in an iterative search */
    FROM,  /* only in a two-way search */
    COLUMNS
} column;

static const char *const headings[COLUMNS] = {"step", "board",  "g",     "h",   "f",
                                              "open", "closed", "bound", "from"};

/* With no row, the heading. */
static void put_cell(writer *out, const trace_row *row, column which) {
    if (!row) {
        put_text(out, headings[which]);
    } else if (which == BOARD) {
        jg_board_write(trace_board(row), JG_LAYOUT_LINE, jg_put_piece, out);
    } else if (which == FROM) {
        put_text(out, row->shown.backward ? "goal" : "start");
    } else {
        const jg_expansion *at = &row->shown;
        double figures[] = {[STEP] = (double)at->step,
                            [G] = at->g,
                            [H] = at->h,
                            [F] = at->f,
                            [OPEN] = (double)at->open,
                            [CLOSED] = (double)at->closed,
                            [BOUND] = at->bound};
        jg_put_figure(out, figures[which]);
    }
}

static size_t cell_width(const trace_row *row, column which) {
    uint64_t width = 0;
    writer counter;
    writer_open(&counter, jg_count_bytes, &width);
    put_cell(&counter, row, which);
    jg_writer_flush(&counter);
    return (size_t)width;
}

static const trace_row *row_or_heading(const jg_result *result, int64_t step) {
    return step ? trace_row_at(result->trace, step) : NULL;
}

/* A column that is left out has width 0. */
static void measure_columns(const jg_result *result, size_t widths[COLUMNS]) {
    bool has_bound = false, has_two_ways = false;
    for (int64_t step = 0; step <= traced_steps(result); step++) {
        const trace_row *row = row_or_heading(result, step);
        has_bound |= row && row->shown.bound >= 0;
        has_two_ways |= row && row->shown.backward;
        for (column each = STEP; each < COLUMNS; each++) {
            size_t width = cell_width(row, each);
            widths[each] = width > widths[each] ? width : widths[each];
        }
    }
    widths[BOUND] *= has_bound;
    widths[FROM] *= has_two_ways;
}

static void put_spaces(writer *out, size_t count) {
    for (; count; count--)
        put(out, ' ');
}

static void put_row(writer *out, const trace_row *row, const size_t widths[COLUMNS]) {
    for (column each = STEP; each < COLUMNS; each++) {
        if (!widths[each])
            continue;
        size_t padding = widths[each] - cell_width(row, each);
        put_spaces(out, (each == STEP ? 0 : 2) + (each == BOARD ? 0 : padding));
        put_cell(out, row, each);
        put_spaces(out, each == BOARD ? padding : 0);
    }
    put(out, '\n');
}

jg_code jg_trace_write(const jg_record *record, const jg_result *result, jg_write_fn write,
                       void *user, jg_error *error) {
    if (jg_check_drawable(record, result, write, error))
        return JG_ERROR_INPUT;
    size_t widths[COLUMNS] = {0};
    measure_columns(result, widths);
    writer out;
    writer_open(&out, write, user);
    for (int64_t step = 0; step <= traced_steps(result); step++)
        put_row(&out, row_or_heading(result, step), widths);
    put_text(&out, "# ");
    jg_put_trace_caption(&out, result);
    put(&out, '\n');
    jg_writer_flush(&out);
    return JG_OK;
}
