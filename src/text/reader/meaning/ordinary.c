#include "text/reader/meaning/verdict.h"

/* Adds a tile to a set of bits, and returns whether it was there already. */
static bool add_tile(uint8_t *set, uint32_t tile) {
    bool was_there = set[tile / 8] >> tile % 8 & 1;
    set[tile / 8] |= (uint8_t)(1U << tile % 8);
    return was_there;
}

static uint32_t value_among(const text_cell *cell, int count) {
    return cell->value != LETTER_B ? cell->value : count > 11 ? 11 : BLANK_SIGN;
}

tally jg_tally(row_range rows) {
    uint8_t seen[MAX_CELLS / 8 + 1];
    uint32_t highest = 11; /* which B may be */
    tally counts = {.restart = rows.count};
    for (int i = 0; i < rows.count; counts.cells += width_at(rows, i++))
        for (const text_cell *at = cells_of(rows, i); at < cells_of(rows, i) + width_at(rows, i);
             at++)
            highest = at->value <= MAX_CELLS && at->value > highest ? at->value : highest;
    memset(seen, 0, highest / 8 + 1);
    for (int i = 0; i < rows.count; i++) {
        int width = width_at(rows, i), repeats = counts.repeats, blanks = counts.blanks;
        for (int col = 0; col < width; col++) {
            uint32_t tile = value_among(cells_of(rows, i) + col, counts.cells);
            tile = tile == BLANK_SIGN ? 0 : tile;
            bool is_repeat = tile <= MAX_CELLS && add_tile(seen, tile);
            counts.mistakes += is_repeat || (tile != FREE_SIGN && tile > (uint32_t)counts.cells);
            is_repeat &= tile || counts.blanks == blanks; /* a row of blanks begins no board */
            counts.blanks += !tile;
            counts.words += tile == OTHER_WORD;
            counts.free_cells += tile == FREE_SIGN;
            counts.repeats += is_repeat;
        }
        if (i && i < counts.restart && counts.repeats - repeats >= (width > 1 ? 2 : 1))
            counts.restart = i;
    }
    return counts;
}

/* ---- Cells to tiles ---- */

/* The cells to be made into a board: `count` of them from cell `first` on, counting the blank that
 * is supplied at `gap`. */
typedef struct {
    row_range rows;
    int first, count, gap;
} selection;

typedef struct {
    uint32_t *values;
    bool has_zero, has_blank_sign, has_free_cell;
    int highest; /* the place of a number as large as the count, or -1 */
} cell_values;

static cell_values gather(interpreter *in, selection from) {
    size_t size = (size_t)from.count * sizeof(uint32_t);
    cell_values found = {buffer_reserve(&in->values, size, &in->out_of_memory), .highest = -1};
    for (int place = 0, at = 0, col = from.first; found.values && place < from.count; place++) {
        if (place != from.gap && col == width_at(from.rows, at))
            at++, col = 0;
        uint32_t value = found.values[place] =
            place == from.gap ? BLANK_SIGN
                              : value_among(cells_of(from.rows, at) + col++, from.count);
        found.has_zero |= !value;
        found.has_blank_sign |= value == BLANK_SIGN;
        found.has_free_cell |= value == FREE_SIGN;
        found.highest = found.highest < 0 && value == (uint32_t)from.count ? place : found.highest;
    }
    return found;
}

/* What keeps the tiles from being each of 0 to count - 1 once, if anything. */
static message find_fault(selection from, const cell_values *found, int blank_number) {
    uint8_t seen[MAX_CELLS / 8 + 1];
    const uint32_t *tiles = found->values;
    uint32_t limit = (uint32_t)from.count + (found->has_free_cell && blank_number < 0), missing = 0;
    memset(seen, 0, limit / 8 + 1);
    int wrong = -1, copies = 0;
    for (int i = 0; i < from.count; i++)
        if (tiles[i] != FREE_SIGN && (tiles[i] >= limit || add_tile(seen, tiles[i])) && wrong < 0)
            wrong = i;
    if (wrong < 0)
        return NO_FAULT;
    while (add_tile(seen, missing))
        missing++;
    for (int i = 0; i < from.count; i++)
        copies += tiles[i] == tiles[wrong];
    int64_t line = row_at(from.rows, wrong * from.rows.count / from.count)->line;
    if (tiles[wrong] >= HUGE_NUMBER)
        return MESSAGE(FAULT_HUGE_NUMBER, line, 0);
    bool repeats = tiles[wrong] < limit;
    message_id fault = found->has_free_cell
                           ? (repeats ? FAULT_REPEATED_IN_GOAL : FAULT_TOO_LARGE_IN_GOAL)
                           : (repeats ? FAULT_REPEATED_TILE : FAULT_TILE_TOO_LARGE);
    return MESSAGE(fault, line,
                   tiles[wrong] ? tile_name((int)tiles[wrong], blank_number, from.count)
                                : THE_BLANK,
                   repeats ? copies : from.count,
                   missing ? tile_name((int)missing, blank_number, from.count) : THE_BLANK);
}

/* A stated blank that may instead be the place of the 0, counted from 0 or 1; or a number that is
 * only suspected to be the blank. 0 if there is neither. */
static int unclear_blank(const cell_values *found, int cells, const facts *known,
                         int blank_number) {
    if (known->blank_may_be_place && blank_number > 0 && blank_number < cells &&
        (!found->values[blank_number] || !found->values[blank_number - 1]))
        return blank_number;
    bool matters = found->has_zero && !*known->style.blank && known->maybe_blank > 0 &&
                   known->maybe_blank < cells;
    return matters ? known->maybe_blank : 0;
}

/* A shape that is unknown only has the tiles checked. */
static verdict make_board(interpreter *in, selection from, shape size, const facts *known) {
    int64_t line = row_at(from.rows, 0)->line;
    if (from.count > MAX_CELLS)
        return refusal(MESSAGE(FAULT_TOO_MANY_TILES, line, 0));
    cell_values found = gather(in, from);
    jg_board *board = buffer_reserve(&in->board, board_bytes(from.count), &in->out_of_memory);
    if (!found.values || !board)
        return refusal(MESSAGE(FAULT_NO_MEMORY, line, 0));
    if (found.has_free_cell && from.count > JG_MAX_CUSTOM_CELLS)
        return refusal(MESSAGE(FAULT_TOO_MANY_CELLS, line, JG_MAX_CUSTOM_CELLS));

    /* If the blank is stated as a word or as -1, a 0 beside it is a tile. A goal with free cells
     * need not show that, so it is matched with its start by the tiles' names. */
    int64_t stated = *known->style.blank ? jg_word_number(span_of(known->style.blank)) : 0;
    bool counts_from_zero = found.has_free_cell || (found.has_zero && found.has_blank_sign);
    int blank_number = stated >= 0 && stated <= from.count ? (int)stated : -counts_from_zero;
    int unclear = unclear_blank(&found, from.count, known, blank_number);
    bool highest_is_blank = !found.has_zero && !found.has_blank_sign && !found.has_free_cell &&
                            found.highest >= 0 && from.count >= FEWEST_UNAMBIGUOUS_CELLS &&
                            !*known->style.blank;
    for (uint32_t *value = found.values; value < found.values + from.count; value++)
        if (*value == BLANK_SIGN || (highest_is_blank && value == found.values + found.highest))
            *value = 0;
        else if (*value < HUGE_NUMBER)
            *value = (uint32_t)tile_named((int)*value, blank_number, from.count);
    message fault = find_fault(from, &found, blank_number);
    if (fault.id || unclear)
        return refusal(fault.id ? fault : MESSAGE(FAULT_UNCLEAR_BLANK, line, unclear));

    *board = (jg_board){size.rows, size.cols, .blank_number = blank_number,
                        .is_custom = found.has_free_cell};
    for (int i = 0; i < from.count; i++)
        board->tiles[i] = (uint16_t)(found.values[i] == FREE_SIGN ? JG_CELL_FREE : found.values[i]);
    return (verdict){
        board, MESSAGE(highest_is_blank ? NOTE_HIGHEST_IS_BLANK : NO_MESSAGE, line, from.count),
        line, -1, .has_written_blank = !highest_is_blank && from.gap == NO_GAP};
}

/* ---- An index or a length ---- */

/* `extra` is NOTE_INDEX to leave out the first number, or NOTE_LENGTH for the last. */
static verdict without_extra(interpreter *in, row_range rows, shape size, message_id extra,
                             const facts *known) {
    enum {
        BOARD_SIZED = 10000000 /* a longer number is more likely a compact board */
    };
    int last = rows.count - 1;
    bool is_index = extra == NOTE_INDEX;
    uint32_t number =
        is_index ? cells_of(rows, 0)->value : cells_of(rows, last)[width_at(rows, last) - 1].value;
    if (number >= BOARD_SIZED)
        return refusal(MESSAGE(FAULT_NOT_A_BOARD, row_at(rows, 0)->line, width_at(rows, 0)));
    verdict made =
        make_board(in, (selection){rows, is_index, shape_cells(size), NO_GAP}, size, known);
    made.said = made.board ? MESSAGE(extra, made.line, number) : made.said;
    made.id = is_index ? (int64_t)number : -1;
    return made;
}

static verdict with_either_extra(interpreter *in, row_range one, shape size, const facts *known) {
    message_id extra = in->usual_extra;
    verdict usual = extra ? without_extra(in, one, size, extra, known) : NO_BOARD;
    if (usual.board)
        return usual;
    verdict last = without_extra(in, one, size, NOTE_LENGTH, known);
    verdict first = without_extra(in, one, size, NOTE_INDEX, known);
    if (first.board && last.board && first.has_written_blank == last.has_written_blank)
        return refusal(MESSAGE(FAULT_UNCLEAR_EXTRA, first.line, first.id));
    bool is_last =
        last.board ? !first.board || last.has_written_blank : !first.board && extra == NOTE_LENGTH;
    return without_extra(in, one, size, is_last ? NOTE_LENGTH : NOTE_INDEX, known);
}

/* ---- Shapes ---- */

static verdict make_flat(interpreter *in, row_range one, const facts *known, bool may_have_extra) {
    const text_row *row = row_at(one, 0);
    int count = row->width, wanted = shape_cells(expected_shape(known));
    shape size = jg_flat_shape(count, known), fewer = jg_flat_shape(count - 1, known),
          more = jg_flat_shape(count + 1, known);
    if (!size.rows && more.rows && !row->empty_before != !row->empty_after) {
        /* A spreadsheet saves a blank at either end as nothing but a delimiter. */
        selection longer = {one, 0, count + 1, row->empty_before ? 0 : count};
        verdict made = make_board(in, longer, more, known);
        if (made.board && !made.board->is_custom)
            return made;
    }
    selection all = {one, 0, count, NO_GAP};
    verdict made = make_board(in, all, size, known);
    /* Tiles that are all there may well be a board of another shape, rather than have an index. But
     * in a numbered list of 2x4 boards, the eighth line is no 3x3. */
    bool fits_size = count - 1 == wanted;
    bool is_extra_likely = !made.board ? !size.rows || fits_size
                           : size.rows ? in->usual_extra && fits_size
                                       : in->usual_extra || fits_size;
    if (may_have_extra && fewer.rows && is_extra_likely) {
        verdict shorter = with_either_extra(in, one, fewer, known);
        if (shorter.board || shorter.said.id == FAULT_UNCLEAR_EXTRA ||
            (in->usual_extra && !size.rows))
            return shorter;
        made = make_board(in, all, size, known);
    }
    if (count > MAX_CELLS || (size.rows && (made.board || !wanted || count == wanted)))
        return made;
    if (made.board || wanted)
        return refusal(jg_flat_fault(count, known, row->line));
    bool has_one_too_many = fewer.rows > JG_MIN_SIDE;
    return refusal(
        MESSAGE(has_one_too_many ? FAULT_ONE_TOO_MANY : FAULT_NOT_A_BOARD, row->line, count));
}

message jg_grid_shape(row_range rows, shape *size) {
    int width = 0, lead = 0; /* Boyer and Moore's majority vote; a tie goes to the wider */
    for (int i = 0; i < rows.count; i++) {
        width = lead ? width : width_at(rows, i);
        lead += width_at(rows, i) == width ? 1 : -1;
    }
    int last = width_at(rows, rows.count - 1);
    *size = written_shape(rows.count, !lead && last > width ? last : width);
    bool is_large = size->rows > JG_MAX_SIDE || size->cols > JG_MAX_SIDE;
    for (int i = 0; !is_large && i < rows.count; i++)
        if (width_at(rows, i) != size->cols)
            return MESSAGE(FAULT_UNEVEN_ROWS, row_at(rows, i)->line, i + 1, width_at(rows, i),
                           size->cols);
    message_id fault = is_large                   ? FAULT_BOARD_TOO_LARGE
                       : size->cols < JG_MIN_SIDE ? FAULT_BOARD_TOO_SMALL
                                                  : NO_MESSAGE;
    return MESSAGE(fault, row_at(rows, 0)->line, size->rows, size->cols);
}

/* Whether all the rows but `odd` are `width` wide. */
static bool are_even_but_for(row_range rows, int odd, int width) {
    for (int i = 0; i < rows.count; i++)
        if (i != odd && width_at(rows, i) != width)
            return false;
    return width >= JG_MIN_SIDE;
}

static verdict make_grid(interpreter *in, row_range grid, const facts *known, container from) {
    shape size;
    message fault = jg_grid_shape(grid, &size);
    if (!fault.id)
        return make_board(in, (selection){grid, 0, shape_cells(size), NO_GAP}, size, known);
    if (fault.id != FAULT_UNEVEN_ROWS || from == AS_CELLS)
        return refusal(fault);
    verdict made = {0};
    for (int end = 0; from == ON_ONE_LINE && end < 2 && !made.board; end++) {
        int longer = end * (grid.count - 1), width = width_at(grid, longer) - 1;
        if (are_even_but_for(grid, longer, width))
            made = without_extra(in, grid, (shape){grid.count, width},
                                 end ? NOTE_LENGTH : NOTE_INDEX, known);
    }
    int odd = (int)fault.numbers[0] - 1;
    bool may_have_gap = from != ON_ONE_LINE && width_at(grid, odd) == size.cols - 1 &&
                        are_even_but_for(grid, odd, size.cols);
    int gap = may_have_gap ? jg_find_gap(grid, odd) : NO_GAP, place = odd * size.cols + gap;
    if (gap != NO_GAP) {
        made = make_board(in, (selection){grid, 0, shape_cells(size), place}, size, known);
        bool is_last = place == shape_cells(size) - 1;
        if (!row_at(grid, odd)->empty_before && !row_at(grid, odd)->empty_after)
            made.said = MESSAGE(is_last ? NOTE_BLANK_LAST : NOTE_GAP, fault.line, odd + 1);
    }
    return made.board ? made : refusal(fault);
}

verdict jg_make_ordinary(interpreter *in, row_range rows, const facts *known, container from) {
    tally counts = jg_tally(rows);
    verdict made = {0};
    for (int i = 0; counts.mistakes && i < rows.count; i++)
        for (const text_cell *at = cells_of(rows, i); at < cells_of(rows, i) + width_at(rows, i);
             at++)
            if (at->value == OTHER_WORD && !made.said.id)
                made = refusal(quoting(FAULT_NOT_A_TILE, row_at(rows, i)->line, text_of(rows, at)));
    /* With free cells, any guess at an extra number or a missing blank would seem to fit. */
    from = counts.free_cells ? AS_CELLS : from;
    if (!made.said.id)
        made = rows.count > 1 ? make_grid(in, rows, known, from)
                              : make_flat(in, rows, known, from == ON_ONE_LINE);
    made.cells = made.board ? board_cells(made.board) : counts.cells;
    /* One slip, and one more in every eight cells. */
    made.is_near = made.board || (counts.cells >= 4 &&
                                  counts.mistakes <= 1 + (counts.cells - counts.free_cells) / 8);
    made.has_written_blank |= !made.board && (counts.blanks || counts.free_cells);
    return made;
}
