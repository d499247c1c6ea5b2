#include "text/reader/containers/grid.h"

#include "text/reader/containers/layout.h"
#include "text/reader/problems/pairing.h"

static void settle(jg_reader *self, bool is_closed) {
    grid_state *grid = &self->grid;
    bool is_full = grid->rows.is_full || grid->rows.count == MOST_ROWS;
    for (grid->is_closed = is_closed || is_full; grid->rows.count; grid->is_closed = is_closed) {
        int used = jg_take_rows(self);
        if (!used)
            return;
        grid->is_skipping = is_full && !is_closed && used == grid->rows.count;
        jg_add_rows(emptied(&grid->spare), rows_between(&grid->rows, used, grid->rows.count));
        row_store spent = grid->rows;
        grid->rows = grid->spare;
        grid->spare = spent;
    }
}

static row_range last_row(const row_store *store) {
    return rows_between(store, store->count - (store->count > 0), store->count);
}

row_range jg_row_above(const jg_reader *self) {
    return self->grid.empty_lines ? (row_range){0} : last_row(&self->grid.rows);
}

static bool are_alike(row_range a, row_range b) {
    if (!a.count || width_at(a, 0) != width_at(b, 0))
        return false;
    return width_at(a, 0) > 1 ||
           (cells_of(a, 0)->size > 1 && jg_cells_in_row(a, 0) == jg_cells_in_row(b, 0));
}

bool jg_fits_row_above(const jg_reader *self, row_range one) {
    return are_alike(jg_row_above(self), one);
}

/* A # among a row's cells begins a comment if those before it are as many as the other row has. */
static void drop_comment(text_row *row, const text_row *other) {
    int width = other->hash_at ? other->hash_at : other->width;
    if (width > 1 && row->hash_at == width && width < row->width - 1)
        row->width = width;
}

static void add_row(jg_reader *self, row_range one) {
    grid_state *grid = &self->grid;
    row_range above = jg_row_above(self);
    text_row *row = row_at(one, 0);
    row->follows_walls = grid->walls == jg_cells_in_row(one, 0);
    row->follows_empty_line = grid->empty_lines;
    if (above.count && !(is_custom(self) && width_at(above, 0) == row->width)) {
        drop_comment(row_at(above, 0), row);
        drop_comment(row, row_at(above, 0));
    }
    grid->empty_lines = grid->walls = 0;
    if (!grid->is_skipping)
        jg_add_rows(&grid->rows, one);
    settle(self, false);
}

/* Settles the doubtful row, now that the next line has shown itself to be `next`, or no row. */
static void resolve_doubt(jg_reader *self, row_range next) {
    row_range doubtful = all_rows(&self->grid.doubtful);
    if (!doubtful.count)
        return;
    self->grid.doubtful.count = 0;
    text_row row = *row_at(doubtful, 0);
    bool are_both_words =
        is_custom(self) && row.may_be_title && next.count && jg_has_words(next, 0);
    if (are_alike(doubtful, next) || are_both_words) {
        add_row(self, doubtful);
    } else if (row.flaw.id) {
        jg_grid_close(self);
        jg_put(self, refusal(row.flaw));
    } else if (row.may_be_title) {
        char title[QUOTE_SIZE];
        jg_grid_close(self);
        jg_read_title(self, row.line, span_of(jg_quote(row_text(doubtful, 0), title)), false);
    }
}

void jg_grid_add(jg_reader *self, row_range one) {
    resolve_doubt(self, one);
    if (one.count)
        add_row(self, one);
}

void jg_grid_add_doubtful(jg_reader *self, row_range one) {
    if (!one.count)
        return;
    row_range doubtful = all_rows(&self->grid.doubtful);
    bool goes_with_title = is_custom(self) && doubtful.count &&
                           (row_at(one, 0)->may_be_title ||
                            (row_at(doubtful, 0)->may_be_title && are_alike(doubtful, one)));
    if (goes_with_title || jg_fits_row_above(self, one) ||
        (row_at(one, 0)->flaw.id && jg_row_above(self).count)) {
        jg_grid_add(self, one);
        return;
    }
    resolve_doubt(self, (row_range){0});
    jg_add_rows(emptied(&self->grid.doubtful), one);
}

void jg_grid_add_broken(jg_reader *self, message flaw) {
    jg_begin_row(emptied(&self->cells),
                 &(text_row){self->source.line, .is_bracketed = true, .flaw = flaw});
    for (int i = 0; i < JG_MIN_SIDE; i++)
        jg_add_cell(&self->cells, span_of("["), (text_cell){.value = OTHER_WORD});
    jg_grid_add(self, all_rows(&self->cells));
}

/* Whether one row goes on with the waiting rows, whatever else it could be. */
static bool continues_grid(jg_reader *self, row_range one) {
    row_range last = last_row(&self->grid.rows);
    int width = width_at(one, 0);
    if (width == 1 || width > JG_MAX_SIDE)
        return false;
    if (width == expected_shape(&self->known).cols || width == jg_size_in_row(last).cols)
        return true;
    if (width != width_at(last, 0) || is_custom(self))
        return width == width_at(last, 0);
    jg_add_rows(emptied(&self->grid.spare), last);
    jg_add_rows(&self->grid.spare, one);
    return jg_tally(all_rows(&self->grid.spare)).restart > 1;
}

/* Whether a line must be a board by itself, sound or not. */
static bool is_whole_board(jg_reader *self, row_range one, container from) {
    enum {
        WIDEST_COMPACT_ROW = 8 /* two rows use up the hexadecimal digits */
    };
    row_range waiting = all_rows(&self->grid.rows);
    bool is_under_size = waiting.count == 1 && jg_word_number(row_text(waiting, 0)) < 0 &&
                         jg_size_in_row(waiting).rows;
    shape size = is_under_size ? jg_size_in_row(waiting) : expected_shape(&self->known);
    if ((!size.rows && span_size(row_text(one, 0)) < FEWEST_UNAMBIGUOUS_CELLS) ||
        continues_grid(self, one))
        return false;
    facts trial = {self->known.style, .usual = size.rows ? size : self->known.usual};
    verdict made = jg_interpret(&self->in, one, &trial, from);
    if (is_custom(self))
        return made.cells == shape_cells(size) && made.has_written_blank;
    bool has_nearly_that_size =
        size.rows && made.cells > size.cols + 1 && made.cells + 2 >= shape_cells(size);
    if (has_nearly_that_size || (width_at(one, 0) == 1 ? made.cells > WIDEST_COMPACT_ROW
                                                       : width_at(one, 0) > MAX_CELLS + 1))
        return true;
    /* With an index it may be the top row of a wider grid, unless earlier lines had one too. */
    bool has_extra = (made.said.id == NOTE_INDEX || made.said.id == NOTE_LENGTH) &&
                     made.said.id != self->last.said.id;
    return made.cells >= FEWEST_UNAMBIGUOUS_CELLS &&
           (made.board ? made.has_written_blank && !has_extra
                       : made.is_near && made.said.id == FAULT_REPEATED_TILE);
}

void jg_grid_offer(jg_reader *self, row_range one) {
    container from = row_at(one, 0)->is_bracketed ? IN_FIELD : ON_ONE_LINE;
    if (!is_whole_board(self, one, from)) {
        jg_grid_add(self, one);
        return;
    }
    jg_grid_close(self);
    jg_put(self, jg_interpret(&self->in, one, &self->known, from));
}

/* An empty line ends a grid, unless its rows have had one between them all along. */
void jg_grid_empty_line(jg_reader *self) {
    grid_state *grid = &self->grid;
    resolve_doubt(self, (row_range){0});
    grid->is_skipping = false;
    grid->empty_lines++;
    row_range rows = all_rows(&grid->rows);
    int last = rows.count - 1;
    bool has_size_line = jg_size_in_row(rows).rows && width_at(rows, 0) < 3 &&
                         !jg_try_rows(self, 0, rows.count).board &&
                         (!last || width_at(rows, last) != width_at(rows, 0));
    int board_rows = rows.count - has_size_line;
    if (!board_rows)
        return;
    bool may_be_double_spaced = board_rows > 1 ? row_at(rows, last)->follows_empty_line
                                               : expected_shape(&self->known).rows ||
                                                     !jg_try_rows(self, last, rows.count).board;
    if (!may_be_double_spaced || grid->empty_lines > 1 || is_custom(self))
        jg_grid_close(self);
}

void jg_grid_close(jg_reader *self) {
    settle(self, true);
    resolve_doubt(self, (row_range){0});
    self->grid.is_skipping = false;
}
