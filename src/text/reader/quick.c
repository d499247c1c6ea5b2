#include "text/reader/quick.h"

/* Each steps over a mark between two tiles, if it is next. */

static bool skip_comma(span *text) {
    if (!span_size(*text) || *text->start != ',')
        return false;
    text->start += span_size(*text) > 1 && text->start[1] == ' ' ? 2 : 1;
    return true;
}

static bool skip_mark(span *text, char mark) {
    bool is_next = span_size(*text) && *text->start == mark;
    text->start += is_next;
    return is_next;
}

bool jg_read_separated_square(span text, jg_board *board) {
    /* A bit for each cell that begins a row, but the first, by the board's side. */
    static const uint32_t row_starts[] = {[3] = 0x48, [4] = 0x1110, [5] = 0x108420};
    int depth = 0;
    for (; depth < 2 && span_size(text) > 2 && *text.start == '[' && text.end[-1] == ']'; depth++)
        text = (span){text.start + 1, text.end - 1};
    uint32_t seen = 0, row_marks = 0;
    int count = 0;
    while (span_size(text) && count < MOST_QUICK_CELLS) {
        unsigned tile = 0;
        if (!skip_mark(&text, 'x')) {
            if (!is_digit(*text.start))
                return false;
            tile = (unsigned)(*text.start++ - '0');
            if (span_size(text) && is_digit(*text.start))
                tile = 10 * tile + (unsigned)(*text.start++ - '0');
        }
        if (tile >= MOST_QUICK_CELLS)
            return false;
        seen |= 1U << tile;
        board->tiles[count++] = (uint16_t)tile;
        if (!span_size(text)) {
            int side = count == 9 ? 3 : count == 16 ? 4 : 5;
            *board = (jg_board){.rows = side, .cols = side};
            return count == side * side && seen == (1U << count) - 1 &&
                   (!row_marks || row_marks == row_starts[side]);
        }
        if (skip_mark(&text, ' ') || skip_comma(&text))
            continue;
        if (depth < 2 ? !skip_mark(&text, '/')
                      : !skip_mark(&text, ']') || !skip_comma(&text) || !skip_mark(&text, '['))
            return false;
        row_marks |= 1U << count;
    }
    return false;
}
