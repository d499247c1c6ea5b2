#include "text/reader/grid/grid.h"

#include "text/reader/grid/layout.h"

static view view_of(grid *self, items *out, bool closed, bool input_ended) {
    return (view){&self->rows, &self->scratch, &self->previous, out, closed, input_ended};
}

static void settle(grid *self, items *out, bool closed, bool input_ended) {
    sheet *rows = &self->rows;
    if (self->last_in_doubt)
        jg_sheet_join_digits(rows);
    self->last_in_doubt = self->has_ended = false;
    while (rows->row_count && !rows->overflow) {
        bool full = rows->row_count == SHEET_ROWS || rows->cell_count > SHEET_CELLS - 2 * MAX_CELLS;
        view at = view_of(self, out, closed || full, input_ended);
        int used = jg_take_first(&at);
        if (used == WAIT)
            return;
        self->skipping = full && used == rows->row_count;
        if (used > 0)
            jg_sheet_drop_rows(rows, used);
    }
    if (rows->overflow)
        jg_stop_reading(out, MESSAGE(rows->overflow, 1, 0));
}

bool jg_grid_wants(const grid *self, const sheet *line, const items *out) {
    const sheet *rows = &self->rows;
    int width = line->cell_count, total = rows->row_count;
    if (row_at(line, 0)->compact || width > JG_MAX_SIDE)
        return false;
    if (width == expected_shape(out).cols)
        return true;
    if (!total)
        return false;
    const row *last = row_at(rows, total - 1);
    if (width == last->as_size.cols || (is_lone_number(last) && width == last->first_number))
        return true;
    return width == last->width && jg_repeats_last_row(rows, line) < 2;
}

shape jg_grid_expects(const grid *self, const items *out) {
    bool under_size_line = self->rows.row_count == 1 && row_at(&self->rows, 0)->as_size.rows;
    return under_size_line ? row_at(&self->rows, 0)->as_size : expected_shape(out);
}

/* Next to a row of separate numbers, 12 alone is one tile. But 123 beside "4 5" is a compact row.
 */
static bool is_lone_tile(const row *line, const row *beside) {
    if (line->words != 1 || line->first_value == NOT_A_TILE)
        return false;
    if (has_empty_end(line))
        return line->width <= 3 && (beside->words > 1 || beside->width == 1);
    return beside->words > 1 && line->width <= (beside->width > 2 ? 3 : 2);
}

void jg_grid_add(grid *self, const sheet *from, int index, items *out) {
    if (self->has_ended)
        jg_grid_close(self, out);
    if (self->skipping)
        return;
    sheet *rows = &self->rows;
    int above = rows->row_count - 1;
    bool ends_compact_grid =
        above > 0 && row_at(rows, above - 1)->compact && row_at(rows, above - 1)->width > 1;
    if (above >= 0 && !ends_compact_grid && is_lone_tile(row_at(rows, above), row_at(from, index)))
        jg_sheet_join_digits(rows);
    jg_sheet_append(rows, from, index, index + 1);
    if (rows->overflow) {
        jg_stop_reading(out, MESSAGE(rows->overflow, row_at(from, index)->line, 0));
        return;
    }
    const row *added = row_at(rows, above + 1);
    bool is_under_its_size = !above && added->width == row_at(rows, 0)->as_size.cols &&
                             added->first_value != BLANK_SIGN && !has_empty_end(added);
    row_at(rows, above + 1)->after_empty_line = self->empty_lines > 0;
    self->empty_lines = 0;
    self->last_in_doubt =
        above >= 0 && !is_under_its_size && is_lone_tile(added, row_at(rows, above));
    view at = view_of(self, out, false, false);
    bool may_begin_compact_grid = self->last_in_doubt && !has_empty_end(added) &&
                                  added->width > 1 && jg_is_whole(&at, 0, above + 1);
    if (!may_begin_compact_grid)
        settle(self, out, false, false);
}

void jg_grid_offer(grid *self, const sheet *line, items *out) {
    enum {
        WIDEST_COMPACT_ROW = 8 /* two rows use up the hexadecimal digits */
    };
    const row *only = row_at(line, 0);
    shape expected = jg_grid_expects(self, out);
    bool is_long_enough = only->width >= FEWEST_UNAMBIGUOUS_CELLS ||
                          (expected.rows && only->width + 1 >= shape_cells(expected));
    if (is_long_enough && !jg_grid_wants(self, line, out)) {
        verdict alone = jg_judge_flat(&out->referee, line, 0, expected, !only->bracketed);
        bool is_mistyped = only->width >= FEWEST_UNAMBIGUOUS_CELLS &&
                           alone.said.id == FAULT_REPEATED_TILE &&
                           jg_mistakes(line, 0, 1) <= 1 + only->width / 8;
        bool is_no_row =
            only->compact ? only->width > WIDEST_COMPACT_ROW : only->width > MAX_CELLS + 1;
        if (alone.certain || is_mistyped || is_no_row) {
            jg_grid_close(self, out); /* which reuses the referee's board */
            alone = jg_judge_flat(&out->referee, line, 0, expected_shape(out), !only->bracketed);
            jg_put(out, &alone);
            return;
        }
    }
    jg_grid_add(self, line, 0, out);
}

/* An empty line ends a grid, unless its rows have had one between them all along. */
void jg_grid_empty_line(grid *self, items *out) {
    view at = view_of(self, out, false, false);
    int total = self->rows.row_count;
    self->skipping = false;
    self->empty_lines++;
    if (!total)
        return;
    const row *last = row_at(&self->rows, total - 1);
    int body = total - jg_has_heading(&at);
    bool ends = body > 1 ? !last->after_empty_line
                         : body == 1 && !expected_shape(out).rows &&
                               (jg_is_whole(&at, total - 1, total) || jg_is_whole(&at, 0, total));
    self->has_ended = ends || (body && self->empty_lines > 1);
    if (self->has_ended && !(body > 1 && count_is_unconfirmed(out)))
        jg_grid_close(self, out);
}

void jg_grid_note_walls(grid *self, span text, int64_t line) {
    if (!self->rows.row_count)
        return;
    row *above = row_at(&self->rows, self->rows.row_count - 1);
    int walls = 0;
    for (const char *at = text.start; at < text.end; at++) {
        if (is_digit(*at))
            return;
        walls += *at == '=';
    }
    if (walls == above->width)
        above->line_of_walls = line;
}

void jg_grid_close(grid *self, items *out) {
    settle(self, out, true, false);
    self->skipping = false;
}

void jg_grid_end(grid *self, items *out) {
    settle(self, out, true, true);
}

void jg_grid_free(grid *self) {
    jg_sheet_free(&self->rows);
    jg_sheet_free(&self->scratch);
}
