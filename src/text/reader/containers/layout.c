#include "text/reader/containers/layout.h"

#include "board/custom/classes.h"
#include "text/reader/problems/pairing.h"

/* Each rule returns how many rows it has used, WAIT for more, or PASS to the next rule. */
enum {
    WAIT = 0,
    PASS = -1
};

static row_range range(const jg_reader *self, int first, int end) {
    return rows_between(&self->grid.rows, first, end);
}

static container container_of(row_range rows) {
    return rows.count > 1 ? IN_GRID : row_at(rows, 0)->is_bracketed ? IN_FIELD : ON_ONE_LINE;
}

verdict jg_try_rows(jg_reader *self, int first, int end) {
    row_range rows = range(self, first, end);
    if (first >= end || end > self->grid.rows.count)
        return NO_BOARD;
    return jg_interpret_freely(&self->in, rows, &self->known, container_of(rows));
}

static bool is_board(jg_reader *self, int first, int end) {
    return jg_try_rows(self, first, end).board;
}

/* Passes on the first rows as one board or one fault. */
static int give_rows(jg_reader *self, int end) {
    row_range rows = range(self, 0, end);
    verdict made = jg_interpret(&self->in, rows, &self->known, container_of(rows));
    shape size = expected_shape(&self->known);
    bool ends_early =
        end > 1 && end < size.rows && width_at(rows, 0) == size.cols && size.cols <= JG_MAX_SIDE;
    if (ends_early && made.said.id != FAULT_NOT_A_TILE && made.said.id != FAULT_UNEVEN_ROWS)
        made.said = MESSAGE(FAULT_MISSING_ROWS, row_at(rows, 0)->line, size.rows, size.cols, end);
    made.is_grid = end > 1;
    jg_put(self, made);
    return end;
}

/* ---- Two grids side by side ---- */

/* The left or the right one, or no rows. A spreadsheet has an empty column between them. */
static row_range half_of(jg_reader *self, row_range all, bool is_right) {
    row_store *store = emptied(&self->grid.spare);
    int width = width_at(all, 0), cols = width / 2;
    for (int i = 0; i < all.count && all.count > 1 && width >= 4; i++) {
        const text_cell *cells = cells_of(all, i);
        if (width_at(all, i) != width || (width % 2 && cells[cols].size))
            return all_rows(emptied(store));
        jg_begin_row(store, row_at(all, i));
        for (int col = is_right ? width - cols : 0; col < (is_right ? width : cols); col++)
            jg_add_cell(store, text_of(all, cells + col), cells[col]);
    }
    return all_rows(store);
}

static bool give_halves(jg_reader *self, row_range all) {
    for (int turn = 0; turn < 4; turn++) { /* both are tried before either is given */
        verdict made =
            jg_interpret(&self->in, half_of(self, all, turn % 2), &self->known, AS_CELLS);
        if (!made.board)
            return false;
        made.said = MESSAGE(NOTE_SIDE_BY_SIDE, made.line, 0);
        if (turn >= 2)
            jg_put(self, made);
    }
    return true;
}

/* ---- Where an ordinary board ends: the next one repeats its tiles ---- */

/* The tally of the waiting rows from `first` on. Its `restart` counts from the top. */
static tally tally_from(jg_reader *self, int first) {
    row_range rest = range(self, first, self->grid.rows.count);
    bool is_compact = jg_is_compact(rest);
    tally counts = jg_tally(
        is_compact ? jg_split_characters(&self->grid.spare, rest, &self->known.style) : rest);
    for (int i = 1; i < counts.restart && !is_compact; i++)
        if (width_at(rest, i) == 1 && width_at(rest, 0) > 2 && cells_of(rest, i)->size > 2)
            counts.restart = i; /* a compact grid begins */
    /* Lines such as "123 450" are whole boards, though no number repeats. */
    if (rest.count > 1 && cells_of(rest, 0)->size > 2 && is_board(self, first, first + 1) &&
        is_board(self, first + 1, first + 2))
        counts = (tally){.repeats = MAX_CELLS, .restart = 1};
    counts.restart += first;
    return counts;
}

/* Whether the rows from the restart on are another board, and not faulty rows of the one above. */
static bool another_follows(jg_reader *self, row_range all, tally counts, int width) {
    int restart = counts.restart, end = tally_from(self, restart).restart;
    bool is_terminator =
        restart + 1 == all.count && self->grid.is_closed && jg_span_is(row_text(all, restart), "0");
    /* One faulty row cannot repeat more tiles than a row has. */
    return counts.repeats > (restart == 1 ? width / 2 : width + 1) || is_terminator ||
           (end > restart + 1 && is_board(self, restart, end));
}

static int take_board(jg_reader *self, row_range all) {
    tally counts = tally_from(self, 0);
    int restart = counts.restart;
    bool is_closed = self->grid.is_closed;
    shape size = expected_shape(&self->known);
    verdict top = restart >= size.rows ? jg_try_rows(self, 0, size.rows) : NO_BOARD;
    /* A 9 may be the blank of a 3x3, or show that more rows are to come. */
    bool is_complete = top.board ? top.said.id != NOTE_HIGHEST_IS_BLANK
                                 : top.is_near && top.has_written_blank && top.cells > 4;
    if (is_complete && top.cells == shape_cells(size))
        return give_rows(self, size.rows);
    /* An empty line after the first row alone was no double spacing, but the end of a stray row. */
    if (all.count > 2 && restart < all.count && row_at(all, 1)->follows_empty_line &&
        !row_at(all, 2)->follows_empty_line)
        return give_rows(self, 1);
    if (restart == all.count && !is_closed)
        return WAIT;
    row_range left = half_of(self, all, false);
    bool may_be_two = left.count && !jg_tally(left).repeats &&
                      (self->pairing.name.then || !is_board(self, 0, restart));
    if (may_be_two && (!is_closed || give_halves(self, all)))
        return is_closed ? all.count : WAIT;
    if (restart == all.count)
        return give_rows(self, all.count);
    top = jg_try_rows(self, 0, restart);
    /* Where a faulty board ends is known only if it has a size, or is all on one line. */
    bool has_known_end = size.rows || (restart == 1 && top.cells >= FEWEST_RECOGNISABLE_CELLS);
    if (top.board ? another_follows(self, all, counts, top.cells / restart)
                  : top.is_near && has_known_end)
        return give_rows(self, restart);
    if (!is_closed)
        return WAIT;
    give_rows(self, all.count);
    if (2 * restart <= all.count && restart > 1)
        jg_note(&self->queue,
                MESSAGE(NOTE_SKIPPED_ROWS, row_at(all, 0)->line, row_at(all, all.count - 1)->line));
    return all.count;
}

/* ---- One tile on each line ---- */

/* The board in the first `count` rows, of which `skipped`, from 0 to 2, are its size. */
static verdict try_column(jg_reader *self, row_range all, int count, int skipped) {
    facts known = self->known;
    if (skipped)
        known.stated = written_shape(cells_of(all, 0)->value, cells_of(all, skipped - 1)->value);
    jg_begin_row(emptied(&self->grid.spare), &(text_row){.line = row_at(all, skipped)->line});
    for (int i = skipped; i < count; i++)
        jg_add_cell(&self->grid.spare, row_text(all, i), *cells_of(all, i));
    return jg_interpret(&self->in, all_rows(&self->grid.spare), &known, AS_CELLS);
}

static int take_column(jg_reader *self, row_range all) {
    enum {
        FEWEST_SINGLES = 3,  /* rows of one character, of which a compact grid has none */
        MOST_UNDECIDED = 102 /* a 10x10 and its size */
    };
    int count = 0, singles = 0;
    for (; width_at(all, count) == 1; count++) {
        const text_cell *cell = cells_of(all, count);
        bool is_single =
            cell->size == 1 || (cell->value < HUGE_NUMBER && has_any_of(text_of(all, cell), "+"));
        if (cell->size > 2 && !is_single && cell->value != BLANK_SIGN && singles < FEWEST_SINGLES)
            break;
        singles += is_single;
    }
    bool may_be_compact = expected_shape(&self->known).cols == 2 && singles < 2;
    bool may_be_column = singles >= FEWEST_SINGLES || (count < MOST_UNDECIDED && !may_be_compact);
    if (may_be_column && count == all.count && !self->grid.is_closed)
        return WAIT;
    if (singles < FEWEST_SINGLES || count < 4)
        return PASS;
    verdict made = try_column(self, all, count, 0);
    /* Any cells make a custom board, so nothing would confirm that the first ones are its size. */
    for (int skipped = 1; skipped <= 2 && !made.board && !is_custom(self); skipped++) {
        shape size = written_shape(cells_of(all, 0)->value, cells_of(all, skipped - 1)->value);
        if (size.rows > 1 && size.cols > 1 && shape_cells(size) == count - skipped)
            made = try_column(self, all, count, skipped);
    }
    jg_put(self, made);
    return count;
}

/* ---- Size lines and counts ---- */

shape jg_size_in_row(row_range rows) {
    int width = width_at(rows, 0);
    if (!width || width > 3)
        return UNKNOWN_SHAPE;
    const text_row *row = row_at(rows, 0);
    const text_cell *cells = cells_of(rows, 0);
    span text = row_text(rows, 0);
    if (row->is_bracketed || row->flaw.id || row->delimiter == '|' || *text.start == '0' ||
        (width == 3 && !jg_span_is(text_of(rows, cells + 1), "x * ×")))
        return UNKNOWN_SHAPE;
    const char *end = text.end;
    shape size = width == 1 && !has_only(text, DIGITS)
                     ? jg_shape_at(text, &end)
                     : written_shape(jg_word_number(text_of(rows, cells)),
                                     jg_word_number(text_of(rows, cells + width - 1)));
    return end == text.end && size.rows >= JG_MIN_SIDE && size.cols >= JG_MIN_SIDE ? size
                                                                                   : UNKNOWN_SHAPE;
}

/* -1 unless the first row is one whole number. */
static int64_t lone_number(row_range rows) {
    return has_only(row_text(rows, 0), DIGITS) ? jg_word_number(row_text(rows, 0)) : -1;
}

static int take_size_or_count(jg_reader *self, row_range all, bool is_size) {
    int64_t number = lone_number(all), line = row_at(all, 0)->line;
    const item_count *count = &self->pairing.count;
    /* While a count is still open, a number is the size of a board in another container. */
    bool count_is_open =
        count->found < count->value && (count->found > 1 || count->value != count->first_width);
    if (number < 0 || is_size ||
        (count_is_open && all.count == 1 && number > 1 && number <= JG_MAX_SIDE)) {
        self->known.stated = jg_size_in_row(all);
        self->size_line = line;
    } else {
        jg_count(self, number, line);
    }
    return 1;
}

/* Whether the row at `index` is a size line with its board below it, flat or as a grid. */
static bool is_above_its_board(jg_reader *self, int index) {
    row_range rest = range(self, index, self->grid.rows.count),
              flat = range(self, index + 1, index + 2);
    facts known = {self->known.style,
                   .stated = rest.count > 1 ? jg_size_in_row(rest) : UNKNOWN_SHAPE};
    row_range grid = range(self, index + 1, index + 1 + known.stated.rows);
    return known.stated.rows &&
           ((lone_number(rest) < 0 &&
             jg_interpret(&self->in, flat, &known, container_of(flat)).board) ||
            (rest.count > grid.count && jg_interpret(&self->in, grid, &known, IN_GRID).board));
}

/* Whether a lone number is tiles: 123 above 456 is a row, and a long one is a board. */
static bool is_compact_row(jg_reader *self, row_range all) {
    const item_count *count = &self->pairing.count;
    int size = (int)cells_of(all, 0)->size;
    if (size == 1 || lone_number(all) % 100 == 0)
        return false;
    bool count_is_due = !self->pairing.had_item || (count->line && count->found == count->value);
    if (size >= FEWEST_RECOGNISABLE_CELLS || is_board(self, 0, 1) || (size > 2 && !count_is_due))
        return true;
    int below =
        all.count > 1 ? cells_of(all, 1)[width_at(all, 1) - 1].right - cells_of(all, 1)->left : 0;
    return abs(below - size) <= (size > 2 || below > 2) && jg_is_compact(all) &&
           tally_from(self, 0).restart > 1;
}

/* Whether more rows may yet show that the first is, or is not, the size line of this shape. */
static bool is_undecided(jg_reader *self, row_range all, shape size) {
    bool is_narrow = size.cols <= 3 && width_at(all, 1) <= 3; /* so a size line looks like a row */
    return !self->grid.is_closed &&
           (tally_from(self, 1).restart == all.count || (is_narrow && all.count <= size.rows + 1));
}

/* "2 3" or "2x3" is a size, unless it is the top row of a board. */
static int take_two_sides(jg_reader *self, row_range all) {
    shape size = jg_size_in_row(all), given = expected_shape(&self->known);
    if (!size.rows || (given.cols == 2 && width_at(all, 0) == 2 &&
                       (!same_shape(size, given) || is_board(self, 0, size.rows))))
        return PASS;
    if (is_above_its_board(self, 0))
        return take_size_or_count(self, all, true);
    if (is_undecided(self, all, size))
        return WAIT;
    /* A row whose blank is an empty field at one end is one short, so two rows have a say. */
    bool fits = width_at(all, 1) == size.cols || width_at(all, 2) == size.cols ||
                width_at(all, 1) + 2 >= shape_cells(size);
    bool is_size = fits || width_at(all, 0) == 1 || (all.count == 1 && size.rows <= JG_MAX_SIDE);
    return is_size && !is_board(self, 0, tally_from(self, 0).restart)
               ? take_size_or_count(self, all, true)
               : PASS;
}

/* A lone number is the size if the grid below is that wide, and else a count. */
static int take_number(jg_reader *self, row_range all) {
    shape size = jg_size_in_row(all), given = expected_shape(&self->known);
    bool is_closed = self->grid.is_closed, has_empty_field = row_at(all, 0)->delimiter != ' ';
    if (is_compact_row(self, all))
        return PASS;
    if (is_above_its_board(self, 1))
        return take_size_or_count(self, all, false);
    /* Beside an empty field it may be the top row of a 2x2, unless one row is left over. */
    if (has_empty_field && is_board(self, 0, 2) &&
        (all.count < 4 ? !is_closed || all.count == 2 : is_board(self, 2, 4)))
        return all.count < 4 && !is_closed ? WAIT : PASS;
    bool may_be_size = size.rows && (!given.rows || same_shape(size, given));
    if (may_be_size && is_above_its_board(self, 0))
        return take_size_or_count(self, all, true);
    int below = width_at(all, 1), third = width_at(all, 2);
    bool fits = may_be_size && below > 1 && (below > third ? below : third) == size.cols;
    bool is_plain_count = !fits && below > 2 && all.count > 2;
    bool awaits_sized_board =
        !is_closed && below == 2 && all.count < 2 + jg_size_in_row(range(self, 1, all.count)).rows;
    if (!is_plain_count && (is_undecided(self, all, size) || awaits_sized_board))
        return WAIT;
    if ((has_empty_field || !jg_is_compact(all)) && is_board(self, 0, tally_from(self, 0).restart))
        return PASS;
    bool has_flat_boards =
        all.count > 1 && tally_from(self, 1).restart == 2 && is_board(self, 1, 2);
    return take_size_or_count(self, all, fits && !has_flat_boards);
}

/* ---- Custom grids: tiles may repeat, so nothing shows where one ends ---- */

static bool has_same_form(row_range rows, int a, int b) {
    return (width_at(rows, a) == 1) == (width_at(rows, b) == 1) &&
           jg_cells_in_row(rows, a) == jg_cells_in_row(rows, b);
}

/* A size line that could be a row too is refused. */
static int take_custom_size(jg_reader *self, row_range all) {
    shape size = jg_size_in_row(all), below = {all.count - 1, jg_cells_in_row(all, 1)};
    bool is_number = lone_number(all) >= 0;
    if ((!size.rows && !is_number) || is_board(self, 0, 1))
        return PASS;
    bool fits = is_number ? same_shape(size, below)
                          : below.cols == size.cols || below.cols == shape_cells(size);
    if (!has_same_form(all, 0, 1))
        return fits || all.count == 1 || width_at(all, 0) == 1
                   ? take_size_or_count(self, all, fits && size.rows)
                   : PASS;
    if (!expected_shape(&self->known).rows &&
        (same_shape(size, below) || same_shape(size, (shape){below.cols, below.rows})))
        row_at(all, 0)->flaw = quoting(FAULT_UNCLEAR_LINE, row_at(all, 0)->line, row_text(all, 0));
    return PASS;
}

/* Whether the rows divide into grids of this size. To rule out a cut in the wrong place, all must
 * have equally many blanks, apart from goals with free cells. */
static bool are_stacked(jg_reader *self, int total, shape size) {
    for (int first = 0, usual = 0; first < total; first += size.rows) {
        const jg_board *board = jg_try_rows(self, first, first + size.rows).board;
        int blanks = board && !has_free_cells(board) ? count_cells_with(board, 0) : usual;
        if (!board || board->cols != size.cols || (!blanks && !has_free_cells(board)) ||
            (usual && blanks != usual))
            return false;
        usual = blanks;
    }
    return true;
}

static int take_custom_rows(jg_reader *self, row_range all) {
    shape size = expected_shape(&self->known);
    int used = self->grid.is_closed ? take_custom_size(self, all) : WAIT;
    if (used != PASS || (self->pairing.name.then && give_halves(self, all)))
        return used != PASS ? used : all.count;
    bool has_next_size = size.rows < all.count && !has_same_form(all, 0, size.rows) &&
                         jg_size_in_row(range(self, size.rows, all.count)).rows;
    return give_rows(self, size.rows && (has_next_size || are_stacked(self, all.count, size))
                               ? size.rows
                               : all.count);
}

int jg_take_rows(jg_reader *self) {
    row_range all = all_rows(&self->grid.rows);
    int used = all.store->is_full ? give_rows(self, all.count) : take_column(self, all);
    if (used == PASS)
        used = is_custom(self)         ? take_custom_rows(self, all)
               : lone_number(all) >= 0 ? take_number(self, all)
                                       : take_two_sides(self, all);
    return used == PASS ? take_board(self, all) : used;
}
