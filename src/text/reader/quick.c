#include "text/reader/quick.h"

bool jg_read_separated_square(span text, jg_board *board) {
    /* A bit for each cell that begins a row, but the first, by the board's side. */
    static const uint32_t row_starts[] = {[3] = 0x48, [4] = 0x1110, [5] = 0x108420};
    if (span_size(text) > 2 && *text.start == '[' && text.end[-1] == ']')
        text = (span){text.start + 1, text.end - 1};
    uint32_t seen = 0, slashes = 0;
    int count = 0;
    for (const char *at = text.start; at < text.end && count < MOST_QUICK_CELLS;) {
        if (!is_digit(*at) && *at != 'x')
            return false;
        bool is_blank = *at == 'x';
        unsigned tile = is_blank ? 0 : (unsigned)(*at - '0');
        if (++at < text.end && is_digit(*at) && !is_blank)
            tile = 10 * tile + (unsigned)(*at++ - '0');
        if (tile >= MOST_QUICK_CELLS)
            return false;
        seen |= 1U << tile;
        board->tiles[count++] = (uint16_t)tile;
        if (at == text.end) {
            int side = count == 9 ? 3 : count == 16 ? 4 : 5;
            *board = (jg_board){side, side, 0};
            return count == side * side && seen == (1U << count) - 1 &&
                   (!slashes || slashes == row_starts[side]);
        }
        if (*at != ' ' && *at != ',' && *at != '/')
            return false;
        slashes |= (uint32_t)(*at == '/') << count;
        at += *at == ',' && at + 1 < text.end && at[1] == ' ' ? 2 : 1;
    }
    return false;
}
