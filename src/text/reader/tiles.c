#include "text/reader/tiles.h"

#include <stdio.h>
#include <string.h>

enum {
    NO_GAP = -1
};

/* The cells to be made into a board: `count` of them from `first` on, counting a supplied blank. */
typedef struct {
    const sheet *cells;
    int first, count, gap;
} selection;

static int64_t line_of(selection from, int place) {
    int index = from.first + place - (from.gap != NO_GAP && place > from.gap), at = 0;
    while (cells_before(from.cells, at + 1) <= index && at + 1 < from.cells->row_count)
        at++;
    return row_at(from.cells, at)->line;
}

/* The tiles as a board numbers them, with 0 for the blank. `*highest_is_blank` if it had to be. */
static const uint32_t *tiles_of(referee *self, selection from, bool *highest_is_blank,
                                bool *has_free) {
    uint32_t *tiles =
        buffer_reserve(&self->values, (size_t)from.count * sizeof *tiles, &self->out_of_memory);
    const cell *next = (const cell *)from.cells->cells.data + from.first;
    int highest = -1;
    bool has_blank = *has_free = false;
    for (int i = 0; tiles && i < from.count; i++) {
        uint32_t value = i == from.gap ? BLANK_SIGN : next++->value;
        value = value != LETTER_B ? value : from.count > 11 ? 11 : BLANK_SIGN;
        tiles[i] = value == BLANK_SIGN ? 0
                   : value >= HUGE_NUMBER
                       ? value
                       : (uint32_t)tile_named((int)value, self->blank_number, from.count);
        has_blank |= !tiles[i];
        *has_free |= value == FREE_SIGN;
        highest = tiles[i] == (uint32_t)from.count ? i : highest;
    }
    *highest_is_blank = !has_blank && !*has_free && highest >= 0 &&
                        from.count >= FEWEST_UNAMBIGUOUS_CELLS && !self->blank_number;
    if (*highest_is_blank)
        tiles[highest] = 0;
    return tiles;
}

static int64_t argument_for(const referee *self, uint32_t tile, int cells) {
    return tile ? tile_name((int)tile, self->blank_number, cells) : THE_BLANK;
}

/* What keeps the tiles from being each of 0 to count - 1 once, if anything. */
static message find_fault(const referee *self, selection from, const uint32_t *tiles,
                          bool has_free) {
    uint8_t seen[MAX_CELLS / 8];
    uint32_t count = (uint32_t)from.count, missing = 0;
    memset(seen, 0, (count + 7) / 8);
    int wrong = -1, copies = 0;
    for (int i = 0; i < from.count; i++) {
        if (tiles[i] < count && !(seen[tiles[i] / 8] >> tiles[i] % 8 & 1))
            seen[tiles[i] / 8] |= (uint8_t)(1U << tiles[i] % 8);
        else if (wrong < 0 && tiles[i] != FREE_SIGN)
            wrong = i;
    }
    if (wrong < 0)
        return MESSAGE(NO_MESSAGE, 0, 0);
    while (seen[missing / 8] >> missing % 8 & 1)
        missing++;
    for (int i = 0; i < from.count; i++)
        copies += tiles[i] == tiles[wrong];
    bool repeated = tiles[wrong] < count;
    if (tiles[wrong] >= HUGE_NUMBER)
        return MESSAGE(FAULT_HUGE_NUMBER, line_of(from, wrong), 0);
    message_id fault = has_free ? (repeated ? FAULT_REPEATED_IN_GOAL : FAULT_TOO_LARGE_IN_GOAL)
                                : (repeated ? FAULT_REPEATED_TILE : FAULT_TILE_TOO_LARGE);
    return MESSAGE(fault, line_of(from, wrong), argument_for(self, tiles[wrong], from.count),
                   repeated ? copies : from.count, argument_for(self, missing, from.count));
}

/* Apart from quick.h and custom/, the only place where a board is made. A shape that is unknown
 * only has the tiles checked. */
static verdict make_board(referee *self, selection from, shape size) {
    int64_t line = line_of(from, 0);
    if (size.rows && jg_check_shape(size.rows, size.cols, NULL)) {
        bool large = size.rows > JG_MAX_SIDE || size.cols > JG_MAX_SIDE;
        return refusal(MESSAGE(large ? FAULT_BOARD_TOO_LARGE : FAULT_BOARD_TOO_SMALL, line,
                               size.rows, size.cols));
    }
    if (from.count > MAX_CELLS)
        return refusal(MESSAGE(FAULT_TOO_MANY_TILES, line, 0));
    bool highest_is_blank, has_free;
    const uint32_t *tiles = tiles_of(self, from, &highest_is_blank, &has_free);
    jg_board *board = buffer_reserve(&self->board, board_bytes(from.count), &self->out_of_memory);
    if (!tiles || !board)
        return refusal(MESSAGE(FAULT_NO_MEMORY, line, 0));
    if (has_free && from.count > JG_MAX_CUSTOM_CELLS)
        return refusal(MESSAGE(FAULT_TOO_MANY_CELLS, line, JG_MAX_CUSTOM_CELLS));
    verdict made = refusal(find_fault(self, from, tiles, has_free));
    if (made.said.id)
        return made;
    *board = (jg_board){.rows = size.rows,
                        .cols = size.cols,
                        .blank_number = self->blank_number,
                        .is_custom = has_free};
    for (int i = 0; i < from.count; i++)
        board->tiles[i] = (uint16_t)(tiles[i] == FREE_SIGN ? JG_CELL_FREE : tiles[i]);
    made.board = board;
    made.line = line;
    if (highest_is_blank)
        made.said = MESSAGE(NOTE_HIGHEST_IS_BLANK, line, from.count);
    return made;
}

static const message *first_flaw(const sheet *cells, int first, int end) {
    for (int i = first; i < end; i++)
        if (row_at(cells, i)->flaw.id)
            return &row_at(cells, i)->flaw;
    return NULL;
}

/* ---- One row ---- */

shape jg_flat_shape(int cells, shape expected) {
    int side = JG_MIN_SIDE;
    while (side < JG_MAX_SIDE && side * side < cells)
        side++;
    return cells == shape_cells(expected) ? expected
           : side * side == cells         ? (shape){side, side}
                                          : UNKNOWN_SHAPE;
}

message jg_unknown_shape(int cells, int64_t line) {
    enum {
        MOST_LISTED = 2
    };
    int rows[MOST_LISTED], count = 0;
    for (int side = JG_MAX_SIDE; side >= JG_MIN_SIDE && count < MOST_LISTED; side--)
        if (cells % side == 0 && side * side < cells && cells / side <= JG_MAX_SIDE)
            rows[count++] = side;
    message_id fault = count ? FAULT_UNKNOWN_SHAPE : FAULT_NOT_A_BOARD;
    message said = MESSAGE(fault, line, cells);
    for (int i = 0; i < count; i++) {
        size_t used = strlen(said.text);
        snprintf(said.text + used, sizeof said.text - used, "%s%dx%d%s%dx%d", i ? ", " : "",
                 rows[i], cells / rows[i], i == count - 1 ? " or " : ", ", cells / rows[i],
                 rows[i]);
    }
    return said;
}

static verdict without_extra(referee *self, const sheet *cells, int first, int end, shape size,
                             extra_number extra) {
    const row *top = row_at(cells, first);
    int64_t number =
        extra == EXTRA_FIRST ? top->first_number : (int64_t)cells_of(cells, end)[-1].value;
    enum {
        BOARD_SIZED = 10000000 /* a longer number is more likely a compact board */
    };
    if (number < 0 || number >= BOARD_SIZED || jg_free_cells(cells, first, end))
        return refusal(MESSAGE(FAULT_NOT_A_BOARD, top->line, top->width));
    verdict made = make_board(
        self, (selection){cells, top->first + (extra == EXTRA_FIRST), shape_cells(size), NO_GAP},
        size);
    if (made.board) {
        made.has_written_blank = !made.said.id;
        made.said = MESSAGE(extra == EXTRA_FIRST ? NOTE_INDEX : NOTE_LENGTH, top->line, number);
        made.extra = extra;
        made.id = extra == EXTRA_FIRST ? number : -1;
    }
    return made;
}

static verdict judge_with_extra(referee *self, const sheet *cells, int index, shape size) {
    const row *only = row_at(cells, index);
    if (self->usual_extra) {
        verdict as_before = without_extra(self, cells, index, index + 1, size, self->usual_extra);
        if (as_before.board)
            return as_before;
    }
    verdict last = without_extra(self, cells, index, index + 1, size, EXTRA_LAST);
    verdict first = without_extra(self, cells, index, index + 1, size, EXTRA_FIRST);
    if (first.board && last.board && first.has_written_blank == last.has_written_blank)
        return refusal(MESSAGE(FAULT_UNCLEAR_EXTRA, only->line, only->first_number));
    bool is_last = last.board ? !first.board || last.has_written_blank
                              : !first.board && self->usual_extra == EXTRA_LAST;
    return without_extra(self, cells, index, index + 1, size, is_last ? EXTRA_LAST : EXTRA_FIRST);
}

/* A spreadsheet's row, whose blank is an empty cell at one end. */
static verdict judge_with_empty_end(referee *self, selection all, const row *only, shape size) {
    all.gap = only->empty_before ? 0 : all.count;
    all.count++;
    return make_board(self, all, size);
}

static verdict judge_row(referee *self, const sheet *cells, int index, shape expected,
                         bool allows_extra) {
    const row *only = row_at(cells, index);
    int count = only->width, wanted = shape_cells(expected);
    selection all = {cells, only->first, count, NO_GAP};
    if (only->flaw.id)
        return refusal(only->flaw);
    shape size = jg_flat_shape(count, expected), fewer = jg_flat_shape(count - 1, expected),
          more = jg_flat_shape(count + 1, expected);
    verdict made = make_board(self, all, size);
    /* Tiles that are all there may well be a board of another shape, rather than have an index. But
     * in a numbered list of 2x4 boards, the eighth line is no 3x3. */
    bool extra_is_likely = made.board ? (size.rows ? self->usual_extra && count - 1 == wanted
                                                   : self->usual_extra || count - 1 == wanted)
                                      : !size.rows || count - 1 == wanted;
    /* With free cells, any guess at an extra number or a missing blank would seem to fit. */
    bool may_guess = !only->compact && !(made.board && made.board->is_custom);
    if (allows_extra && may_guess && fewer.rows && extra_is_likely) {
        verdict shorter = judge_with_extra(self, cells, index, fewer);
        shorter.certain = shorter.board && count - 1 == wanted;
        if (shorter.board || shorter.said.id == FAULT_UNCLEAR_EXTRA ||
            (self->usual_extra && !size.rows))
            return shorter;
        made = make_board(self, all, size);
    }
    if (size.rows && (made.board || !wanted || count == wanted)) {
        made.certain =
            made.board && (count == wanted || (count >= FEWEST_UNAMBIGUOUS_CELLS && !made.said.id));
        return made;
    }
    if (more.rows && may_guess && !only->empty_before != !only->empty_after &&
        !jg_free_cells(cells, index, index + 1)) {
        verdict longer = judge_with_empty_end(self, all, only, more);
        longer.certain = count + 1 == wanted;
        longer.said = MESSAGE(NOTE_GAP, only->line, 1);
        if (longer.board)
            return longer;
    }
    if (only->compact && count == FEWEST_UNAMBIGUOUS_CELLS - 1 && wanted != count &&
        !jg_blanks(cells, index, index + 1) && !jg_free_cells(cells, index, index + 1) &&
        !jg_mistakes(cells, index, index + 1))
        return refusal(MESSAGE(FAULT_LOST_ZERO, only->line, count));
    if (wanted)
        return refusal(MESSAGE(FAULT_WRONG_TILE_COUNT, only->line, expected.rows, expected.cols,
                               wanted, count));
    if (!made.board && fewer.rows > JG_MIN_SIDE && count <= MAX_CELLS)
        return refusal(MESSAGE(FAULT_ONE_TOO_MANY, only->line, count));
    return refusal(made.board          ? jg_unknown_shape(count, only->line)
                   : count > MAX_CELLS ? made.said
                                       : MESSAGE(FAULT_NOT_A_BOARD, only->line, count));
}

verdict jg_judge_flat(referee *self, const sheet *cells, int index, shape expected,
                      bool allows_extra) {
    verdict made = judge_row(self, cells, index, expected, allows_extra);
    made.is_flat = !cells->stated.rows;
    return made;
}

/* ---- Several rows ---- */

/* The width of more than half the rows, if there is one; of two rows, the larger. */
static int usual_width(const sheet *cells, int first, int end) {
    int width = 0, lead = 0; /* Boyer and Moore's majority vote */
    for (int i = first; i < end; i++) {
        width = lead ? width : row_at(cells, i)->width;
        lead += row_at(cells, i)->width == width ? 1 : -1;
    }
    return !lead && row_at(cells, end - 1)->width > width ? row_at(cells, end - 1)->width : width;
}

/* The column that a short row leaves empty, if each of its cells lines up with one of a full row.
 */
static int aligned_gap(const sheet *cells, int short_row, int full_row) {
    const cell *some = cells_of(cells, short_row), *all = cells_of(cells, full_row);
    int width = row_at(cells, full_row)->width, gap = NO_GAP;
    for (int col = 0, taken = 0; col < width; col++) {
        if (taken < width - 1 &&
            (some[taken].left == all[col].left || some[taken].right == all[col].right))
            taken++;
        else if (gap == NO_GAP)
            gap = col;
        else
            return NO_GAP;
    }
    return gap;
}

/* A blank that is printed as nothing leaves one space too many. Returns its column, or NO_GAP. */
static int extra_space(const sheet *cells, int index, int margin) {
    const cell *next = cells_of(cells, index);
    int gap = NO_GAP, extra = 0;
    for (int col = 0; col < row_at(cells, index)->width; col++) {
        int spaces = next[col].left - (col ? next[col - 1].right + 1 : margin);
        extra += abs(spaces);
        gap = spaces > 0 ? col : gap;
    }
    return extra == 1 ? gap : NO_GAP;
}

/* Where the blank goes in the one row that lacks a cell, if the text shows it. */
static int find_gap(const sheet *cells, int first, int end, int short_row) {
    int full_row = short_row == first ? first + 1 : first;
    const row *some = row_at(cells, short_row), *all = row_at(cells, full_row);
    if (some->empty_before > all->empty_before)
        return 0;
    if (some->empty_after > all->empty_after)
        return some->width;
    int gap = NO_GAP;
    for (int i = first; some->spaced && i < end; i++) {
        int here = i == short_row ? gap : aligned_gap(cells, short_row, i);
        if (i != short_row && (here == NO_GAP || (gap != NO_GAP && here != gap)))
            return extra_space(cells, short_row, cells_of(cells, full_row)->left);
        gap = here;
    }
    return gap;
}

/* A list such as (0, 0), (0, 1), ... has far too few different numbers for its length. */
static bool lists_positions(const sheet *cells, int first, int end, int width) {
    int rows = end - first;
    bool small = (width == 2 || width == 3) && rows >= 4;
    for (int i = first; small && i < end; i++)
        small =
            row_at(cells, i)->width == width && cells_of(cells, i)[1].value <= (uint32_t)rows / 2;
    return small && 2 * jg_mistakes(cells, first, end) >= rows * width;
}

static verdict judge_rows(referee *self, const sheet *cells, int first, int end, int width,
                          bool fills_gaps) {
    const message *flaw = first_flaw(cells, first, end);
    if (flaw)
        return refusal(*flaw);
    int odd = end, odd_rows = 0;
    for (int i = end - 1; i >= first; i--)
        if (row_at(cells, i)->width != width)
            odd = i, odd_rows++;
    shape size = written_shape(end - first, width);
    selection all = {cells, cells_before(cells, first), shape_cells(size), NO_GAP};
    if (lists_positions(cells, first, end, width))
        return refusal(MESSAGE(FAULT_POSITIONS, row_at(cells, first)->line, 0));
    if (!odd_rows || size.rows > JG_MAX_SIDE || width > JG_MAX_SIDE)
        return make_board(self, all, size);

    const row *some = row_at(cells, odd);
    if (fills_gaps && odd_rows == 1 && some->width == width - 1 &&
        !jg_free_cells(cells, first, end)) {
        int gap = find_gap(cells, first, end, odd);
        bool shown = gap != NO_GAP && (gap < some->width || odd < end - 1 || some->empty_after);
        all.gap = some->first - all.first + (shown ? gap : some->width);
        verdict made = make_board(self, all, size);
        if (made.board && (shown || odd == end - 1)) {
            /* An empty cell between rules or commas is plain enough to need no note. */
            if (!has_empty_end(some))
                made.said =
                    MESSAGE(shown ? NOTE_GAP : NOTE_BLANK_LAST, some->line, odd - first + 1);
            return made;
        }
        if (shown && !jg_blanks(cells, first, end) && (gap < some->width || some->empty_after))
            return made;
    }
    return refusal(MESSAGE(FAULT_UNEVEN_ROWS, some->line, odd - first + 1, some->width, width));
}

verdict jg_judge_grid(referee *self, const sheet *cells, int first, int end, shape expected) {
    int width = usual_width(cells, first, end), rows = end - first;
    verdict made = judge_rows(self, cells, first, end, width, true);
    int64_t line = row_at(cells, first)->line;
    if (!expected.rows || same_shape(expected, (shape){rows, width}) ||
        first_flaw(cells, first, end) || made.said.id == FAULT_BOARD_TOO_LARGE)
        return made;
    return refusal(
        width == expected.cols && rows < expected.rows
            ? MESSAGE(FAULT_MISSING_ROWS, line, expected.rows, expected.cols, rows)
            : MESSAGE(FAULT_WRONG_SIZE, line, rows, width, expected.rows, expected.cols));
}

verdict jg_judge_marked(referee *self, const sheet *cells) {
    int rows = cells->row_count, last = rows - 1;
    for (extra_number extra = EXTRA_FIRST; extra <= EXTRA_LAST; extra++) {
        int longer = extra == EXTRA_FIRST ? 0 : last, width = row_at(cells, last - longer)->width;
        bool fits = !row_at(cells, 0)->compact && !first_flaw(cells, 0, rows);
        for (int i = 0; fits && i < rows; i++)
            fits = row_at(cells, i)->width == width + (i == longer);
        if (!fits)
            continue;
        verdict made = without_extra(self, cells, 0, rows, (shape){rows, width}, extra);
        if (made.board)
            return made;
    }
    return judge_rows(self, cells, 0, rows, usual_width(cells, 0, rows), false);
}

verdict jg_judge_sheet(referee *self, const sheet *cells, shape expected) {
    int64_t line = cells->row_count ? row_at(cells, 0)->line : 0;
    if (cells->overflow || !cells->cell_count)
        return refusal(MESSAGE(cells->overflow ? cells->overflow : FAULT_EMPTY_FIELD, line, 0));
    if (cells->row_count > 1)
        return jg_judge_grid(self, cells, 0, cells->row_count, cells->stated);
    int count = cells->cell_count, wrap = row_at(cells, 0)->wrapped_at;
    expected = cells->stated.rows ? cells->stated : expected;
    if (!expected.rows && wrap > 1) {
        shape square = jg_flat_shape(count, UNKNOWN_SHAPE);
        expected = (shape){count / wrap, wrap};
        if (square.rows && square.cols != wrap) {
            message unclear = MESSAGE(FAULT_UNKNOWN_SHAPE, line, count);
            snprintf(unclear.text, sizeof unclear.text, "%dx%d, or %dx%d as the lines show",
                     square.rows, square.cols, expected.rows, wrap);
            return refusal(unclear);
        }
    }
    if (cells->stated.rows && count != shape_cells(expected) && !row_at(cells, 0)->flaw.id)
        return refusal(MESSAGE(FAULT_WRONG_TILE_COUNT, line, expected.rows, expected.cols,
                               shape_cells(expected), count));
    return jg_judge_flat(self, cells, 0, expected, false);
}
