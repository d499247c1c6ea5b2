#include "text/reader/grid/layout.h"

#include <stdio.h>

static int width_of(const view *at, int index) {
    return index < at->rows->row_count ? row_at(at->rows, index)->width : 0;
}

static verdict judge(const view *at, int first, int end, shape expected) {
    referee *rules = &at->out->referee;
    return end - first == 1 ? jg_judge_flat(rules, at->rows, first, expected,
                                            !row_at(at->rows, first)->bracketed)
                            : jg_judge_grid(rules, at->rows, first, end, expected);
}

bool jg_is_whole(const view *at, int first, int end) {
    return first < end && end <= at->rows->row_count && judge(at, first, end, UNKNOWN_SHAPE).board;
}

/* A # among tiles was taken as the blank. If the rows up to `end` have no need of it, it began a
 * comment after all. */
static bool cut_comments(const view *at, int end) {
    sheet *rows = at->rows, *kept = at->scratch;
    int hashes = 0;
    for (int i = 0; i < end; i++)
        hashes += row_at(rows, i)->hash_at != NO_HASH;
    bool stands_alone = end == 1 && width_of(at, 0) < FEWEST_UNAMBIGUOUS_CELLS;
    if (!hashes || (jg_blanks(rows, 0, end) < 2 && !stands_alone))
        return false;
    sheet_clear(kept);
    for (int i = 0; i < rows->row_count; i++) {
        /* NO_HASH keeps the row, 0 drops it, and more shortens it. */
        int cut = i < end ? row_at(rows, i)->hash_at : NO_HASH;
        if (cut)
            jg_sheet_append(kept, rows, i, i + 1);
        if (cut > 0 && !kept->overflow) {
            row *last = row_at(kept, kept->row_count - 1);
            kept->cell_count -= last->width - cut;
            last->words = last->width = cut;
            last->hash_at = NO_HASH;
        }
    }
    sheet was = *rows;
    *rows = *kept;
    *kept = was;
    return true;
}

/* Refuses the rows from `first` to `end` if what may be a row of walls was skipped between them. */
static bool refuse_skipped_walls(const view *at, int first, int end) {
    for (int i = first; i < end - 1; i++) {
        int64_t line = row_at(at->rows, i)->line_of_walls;
        if (line) {
            verdict refused = refusal(quoting(FAULT_NOT_A_TILE, line, span_of("=")));
            jg_put(at->out, &refused);
            return true;
        }
    }
    return false;
}

/* Gives the rows before `end` as two boards, if their left and right halves are. A spreadsheet has
 * an empty column between them. */
static bool give_halves(const view *at, int end) {
    sheet *half = at->scratch;
    int width = width_of(at, 0), cols = width / 2;
    for (int i = 0; i < end; i++)
        if (width_of(at, i) != width ||
            (width % 2 && cells_of(at->rows, i)[cols].value != BLANK_SIGN))
            return false;
    for (int giving = 0; giving < 2; giving++) {
        for (int side = 0; side < 2; side++) {
            jg_sheet_copy_columns(half, at->rows, end, side * (width - cols), cols);
            verdict made = jg_judge_sheet(&at->out->referee, half, UNKNOWN_SHAPE);
            if (!made.board)
                return false;
            made.said = MESSAGE(NOTE_SIDE_BY_SIDE, made.line, 0);
            if (giving)
                jg_put(at->out, &made);
        }
    }
    return true;
}

static int give(const view *at, int first, int end, shape expected) {
    if (refuse_skipped_walls(at, first, end))
        return end;
    verdict made = judge(at, first, end, expected);
    if (!made.board && cut_comments(at, end))
        return ASK_AGAIN;
    if (!made.board && !first && end > 1 && give_halves(at, end))
        return end;
    if (made.board && end - first > 1)
        *at->previous = shape_of(made.board);
    jg_put(at->out, &made);
    return end;
}

/* ---- One tile per line ---- */

static verdict judge_column(const view *at, int first, int end, shape stated) {
    sheet *flat = at->scratch;
    sheet_clear(flat);
    flat->stated = stated;
    for (int i = first; i < end; i++) {
        const row *next = row_at(at->rows, i);
        jg_sheet_push(flat, next->first_value, next->line);
        if (next->flaw.id && flat->row_count)
            row_at(flat, 0)->flaw = next->flaw;
    }
    return jg_judge_sheet(&at->out->referee, flat, expected_shape(at->out));
}

static int take_column(const view *at) {
    enum {
        FEWEST_ONE_CELL_ROWS = 3, /* a compact grid has none */
        MOST_UNDECIDED = 100
    };
    int count = 0, one_cell_rows = 0, total = at->rows->row_count;
    for (; count < total && row_at(at->rows, count)->words == 1; count++) {
        if (width_of(at, count) > (one_cell_rows < FEWEST_ONE_CELL_ROWS ? 2 : 4))
            break;
        one_cell_rows += width_of(at, count) == 1;
    }
    bool two_wide = expected_shape(at->out).cols == 2;
    bool is_column = one_cell_rows >= FEWEST_ONE_CELL_ROWS;
    if (count == total && !at->closed &&
        (is_column || (count < MOST_UNDECIDED && (!two_wide || one_cell_rows > 1))))
        return WAIT;
    if (!is_column || count < 4)
        return NOT_MINE;
    verdict made = judge_column(at, 0, count, UNKNOWN_SHAPE);
    int64_t first = row_at(at->rows, 0)->first_number, second = row_at(at->rows, 1)->first_number;
    if (!made.board && first == 2 && 2 * one_cell_rows <= count && count % 3 == 0 &&
        jg_is_whole(at, 1, 3))
        return NOT_MINE; /* compact 2x2 grids, each under its size */
    if (!made.board && first > 1 && shape_cells(written_shape(first, first)) == count - 1)
        made = judge_column(at, 1, count, written_shape(first, first));
    else if (!made.board && first > 1 && second > 1 &&
             shape_cells(written_shape(first, second)) == count - 2)
        made = judge_column(at, 2, count, written_shape(first, second));
    jg_put(at->out, &made);
    return count;
}

/* ---- A grid of unknown size ---- */

/* Whether row `end` has more of the earlier rows' tiles than one mistake would give it. */
static bool repeats_enough(const view *at, int end) {
    int repeats = jg_repeats(at->rows, 0, end, end + 1);
    return repeats > 1 || repeats == width_of(at, end);
}

/* Given that the rows before `end` make a board: whether those from there on belong to another,
 * rather than to a taller board with a mistake in it. */
static bool another_follows(const view *at, int end) {
    int width = width_of(at, 0) > width_of(at, end - 1) ? width_of(at, 0) : width_of(at, end - 1);
    int next = width_of(at, end), after = width_of(at, end + 1);
    int repeats = jg_repeats(at->rows, 0, end, end + 1);
    /* One mistake changes one row's width, and a gap only makes a row one shorter. */
    const row *below = row_at(at->rows, end);
    bool has_no_gap = cells_before(at->rows, end) == end * width;
    bool is_much_wider = repeats && next > width + 1 + (end == 1);
    bool two_rows_differ =
        end > 1 && after == next && (abs(next - width) > 1 || (next > width && has_no_gap));
    bool is_size_line =
        after > width + 1 &&
        ((is_lone_number(below) && after == below->first_number) || after == below->as_size.cols);
    if ((is_much_wider || two_rows_differ || is_size_line) &&
        jg_repeats(at->rows, 0, end, at->rows->row_count) > 1)
        return true;
    if (next != width && repeats == next && !has_empty_end(below))
        return true; /* two mistakes: its width and its tiles */
    /* Under a 2x3, a row such as 4 0 5 could be a 3x3's second row, pasted twice. */
    bool looks_finished =
        end == 1 || end >= width || same_shape(*at->previous, (shape){end, width});
    bool same_tiles_follow = repeats_enough(at, end) && 2 * end <= at->rows->row_count &&
                             4 * jg_repeats(at->rows, 0, end, 2 * end) >= 3 * end * width;
    return (repeats > 1 && looks_finished) || same_tiles_follow ||
           jg_is_whole(at, end, jg_next_restart(at->rows, end));
}

/* Where a faulty grid ends, if the last rows are plainly a new board; else 0. */
static int start_of_new_board(const view *at, int earliest) {
    int total = at->rows->row_count;
    int heights[] = {width_of(at, total - 1), at->previous->rows};
    for (int i = 0; i < 2; i++)
        if (heights[i] > 1 && total - heights[i] >= earliest &&
            jg_is_whole(at, total - heights[i], total))
            return total - heights[i];
    return 0;
}

/* The number above a lone grid is a wrong size, or what is left of a row. */
static int refuse_count(const view *at) {
    item_count *count = &at->out->count;
    verdict wrong = refusal(MESSAGE(FAULT_WRONG_COUNT, count->line, count->value, 1));
    snprintf(wrong.said.text, sizeof wrong.said.text, "board");
    jg_put(at->out, &wrong);
    return at->rows->row_count;
}

/* How many of the first rows make a board; or 0. A size line, a mistake or a greater width can hide
 * the first rows of the next board from jg_next_restart. */
static int end_of_whole_board(const view *at, int restart) {
    for (int end = restart; end > 0 && end >= restart - 2; end--)
        if (jg_is_whole(at, 0, end))
            return end;
    int end = 1;
    int width = width_of(at, 0) > width_of(at, 1) ? width_of(at, 0) : width_of(at, 1);
    while (end < restart && width_of(at, end) <= width && width_of(at, end) >= width - 1)
        end++;
    return end < restart && jg_is_whole(at, 0, end) ? end : 0;
}

static int take_unsized(const view *at) {
    int total = at->rows->row_count, restart = jg_next_restart(at->rows, 0);
    if (restart == total && !at->closed)
        return WAIT;
    int end = end_of_whole_board(at, restart);
    if (!end && at->out->names.second && width_of(at, 0) > 3 &&
        width_of(at, 0) == width_of(at, total - 1)) {
        /* Under "start goal", the grids may stand side by side. */
        if (!at->closed)
            return WAIT;
        if (give_halves(at, total))
            return total;
    }
    bool begins_whole = end > 0;
    if (!(begins_whole && end == restart) && restart < total &&
        row_at(at->rows, restart)->hash_at != NO_HASH && cut_comments(at, restart + 1))
        return ASK_AGAIN;
    if (end == total && at->input_ended && count_is_unconfirmed(at->out)) {
        const jg_board *only = judge(at, 0, end, UNKNOWN_SHAPE).board;
        if (only && only->cols != at->out->count.value)
            return refuse_count(at);
    }
    if (begins_whole && (end == total || another_follows(at, end)))
        return give(at, 0, end, UNKNOWN_SHAPE);

    if (begins_whole && repeats_enough(at, end) && total < 2 * end && !at->closed)
        return WAIT;
    /* An empty line after the first row was no double spacing, but the end of a stray row. */
    if (total > 2 && row_at(at->rows, 1)->after_empty_line &&
        !row_at(at->rows, 2)->after_empty_line && jg_repeats(at->rows, 0, 1, total) > 1)
        return give(at, 0, 1, UNKNOWN_SHAPE);

    int cells = cells_before(at->rows, restart);
    bool nearly_whole = cells >= 4 && jg_mistakes(at->rows, 0, restart) <= 1 + cells / 8;
    if (nearly_whole && !(begins_whole && end == restart))
        return give(at, 0, restart, UNKNOWN_SHAPE);
    end = start_of_new_board(at, restart + begins_whole);
    return end || at->closed ? give(at, 0, end ? end : total, UNKNOWN_SHAPE) : WAIT;
}

/* ---- A grid of known size, from row `first` on ---- */

static int take_sized(const view *at, int first, shape size) {
    int total = at->rows->row_count, end = first + size.rows, width = width_of(at, first);
    if (width > size.cols + 1 && width >= shape_cells(size) - 2)
        return give(at, first, first + 1, size);
    for (int i = first + 1; size.cols > 2 && i < end && i < total; i++)
        if (width_of(at, i) == 1 && jg_repeats(at->rows, first, i, i + 1))
            end = i; /* the next board's size line */
    if (total < end && !at->closed)
        return WAIT;
    end = end < total ? end : total;
    if (end - first > 1 && judge(at, first, end, size).board)
        return give(at, first, end, size);

    int restart = jg_next_restart(at->rows, first);
    if (restart < end) {
        /* If a row was lost, the next board must not be read out of step. */
        if (total < restart + size.rows && !at->closed)
            return WAIT;
        if (width != size.cols || jg_is_whole(at, restart, restart + size.rows))
            end = restart;
    } else if (!jg_blanks(at->rows, first, end) ||
               jg_mistakes(at->rows, first, end) > (size.cols > 2)) {
        /* The grid may be taller than it should be. */
        if (restart == total && !at->closed)
            return WAIT;
        end = restart;
    }
    return give(at, first, end, size);
}

/* ---- Size lines and counts ---- */

/* Whether the first row, which looks like a size, still fits as the top row of a grid. */
static bool fits_as_top_row(const view *at, int width) {
    const row *top = row_at(at->rows, 0);
    bool shows_gap = top->width > 1 || has_empty_end(top) || cells_of(at->rows, 0)->left;
    if (top->width != width && !(top->width == width - 1 && shows_gap))
        return false;
    int restart = jg_next_restart(at->rows, 0);
    if (jg_is_whole(at, 0, restart) || jg_is_whole(at, 0, restart - 1))
        return true;
    return restart == at->rows->row_count && !jg_repeats(at->rows, 0, 1, restart) && !at->closed;
}

/* "3 2" above rows of two is a size only if the rows that it promises make a board without it. */
static int take_with_size_line(const view *at, shape size) {
    int total = at->rows->row_count,
        width = width_of(at, 1) > size.cols ? width_of(at, 1) : size.cols;
    if (total <= size.rows && width < shape_cells(size) && !at->closed && size.cols <= 3)
        return WAIT;
    if (!jg_is_whole(at, 1, 1 + size.rows) &&
        (fits_as_top_row(at, width) ||
         (width == 2 && width_of(at, 0) == 2 && size.rows > 2 &&
          (total != 1 + size.rows || jg_repeats(at->rows, 0, 1, total) < 2))))
        return NOT_MINE;
    return take_sized(at, 1, size);
}

/* The size line is for a board in another container. */
static int announce(const view *at, shape size) {
    at->out->announced = size;
    at->out->announced_at = row_at(at->rows, 0)->line;
    return 1;
}

/* 123 above 456 is a row of a compact grid, and 100 is no row at all. */
static bool is_compact_row(const view *at) {
    const row *top = row_at(at->rows, 0);
    int below = width_of(at, 1);
    if (top->width == 1 || top->first_number % 100 == 0)
        return false;
    if (top->width >= 6 || (top->width == 4 && jg_is_whole(at, 0, 1)))
        return true;
    bool fits = below && (row_at(at->rows, 1)->compact ? abs(below - top->width) <= (top->width > 2)
                                                       : below == top->width - 1 && below > 1);
    return fits && jg_repeats(at->rows, 0, 1, 2) < 2;
}

/* The width of the grid below the first row, counting a cell that a spreadsheet has left empty. */
static bool is_as_wide_as(const view *at, int64_t number) {
    int below = width_of(at, 1), third = width_of(at, 2);
    if (below && third && abs(below - third) == 1 &&
        has_empty_end(row_at(at->rows, below < third ? 1 : 2)))
        return number == (below < third ? third : below);
    return below == number || (third == number && !is_lone_number(row_at(at->rows, 1)));
}

/* Whether the second row is a size line, rather than the top row of a `square` grid. */
static bool has_size_below(const view *at, shape square) {
    int total = at->rows->row_count, third = width_of(at, 2);
    if (total < 3)
        return total == 2 && !at->input_ended && row_at(at->rows, 1)->as_size.rows;
    const row *second = row_at(at->rows, 1);
    return second->as_size.cols == third && (third != 2 || second->first_number == 2) &&
           !(square.rows < total && judge(at, 1, 1 + square.rows, square).board);
}

/* A number alone is the side of the grid below it, or a count, or a row of one tile. */
static int take_lone_number(const view *at) {
    const row *top = row_at(at->rows, 0);
    int total = at->rows->row_count, below = width_of(at, 1);
    int64_t number = top->first_number;
    shape square = written_shape(number, number);
    if (is_compact_row(at))
        return NOT_MINE;
    /* Under a 3, "8 x 3" is a size or a row, as the two rows after it will show. */
    bool needs_fourth = number == 3 && below == 3 && row_at(at->rows, 1)->as_size.rows;
    if (total < 3 + needs_fourth && !at->closed)
        return WAIT;
    if (has_empty_end(top) && below == 2 && jg_is_whole(at, 0, 2) &&
        !jg_blanks(at->rows, 1, total < 3 ? total : 3))
        return NOT_MINE;
    bool may_be_side = number > 1 && (!at->out->size.rows || same_shape(at->out->size, square));
    bool boards_below = jg_is_whole(at, 1, 2) && jg_next_restart(at->rows, 1) == 2;
    if (may_be_side && is_as_wide_as(at, number) && !has_size_below(at, square) && !boards_below)
        return take_with_size_line(at, square);
    if (below == 2 && fits_as_top_row(at, 2))
        return NOT_MINE;
    const item_count *count = &at->out->count;
    if (total == 1 && !at->input_ended && count->found < count->value && !count_was_size(count) &&
        number > 1 && number <= JG_MAX_SIDE)
        return announce(at, square);
    if (top->width > 2 && at->out->any_item && !(count->line && count->found == count->value))
        return give(at, 0, 1, expected_shape(at->out));
    jg_count(at->out, number, top->line);
    return 1;
}

static int take_size_line(const view *at) {
    const row *top = row_at(at->rows, 0);
    shape size = top->as_size, expected = expected_shape(at->out);
    int total = at->rows->row_count, below = width_of(at, 1);
    if (expected.cols == 2 && top->width == 2 &&
        (!same_shape(size, expected) || jg_is_whole(at, 0, size.rows)))
        return NOT_MINE;
    if (total == 1 && at->closed && !jg_is_whole(at, 0, 1))
        return announce(at, size);
    if (below == size.cols || below == shape_cells(size) || below == shape_cells(size) + 1 ||
        width_of(at, 2) == size.cols)
        return take_with_size_line(at, size);
    return total < 3 && !at->closed ? WAIT : NOT_MINE;
}

int jg_take_first(const view *at) {
    const row *top = row_at(at->rows, 0);
    if (top->hash_at > 1 && top->hash_at == width_of(at, 1) && cut_comments(at, 2))
        return ASK_AGAIN;
    int used = take_column(at);
    if (used == NOT_MINE && is_lone_number(top))
        used = take_lone_number(at);
    if (used == NOT_MINE && top->as_size.rows)
        used = take_size_line(at);
    if (used != NOT_MINE)
        return used;
    shape size = expected_shape(at->out);
    return size.rows ? take_sized(at, 0, size) : take_unsized(at);
}

bool jg_has_heading(const view *at) {
    const row *top = row_at(at->rows, 0);
    return top->width == 1 || (is_lone_number(top) && !is_compact_row(at)) ||
           (top->as_size.rows && width_of(at, 1) != top->width && !jg_is_whole(at, 0, 1));
}
