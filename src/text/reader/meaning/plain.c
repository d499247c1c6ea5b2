#include "text/reader/meaning/plain.h"

static bool skip_comma(span *text) {
    bool is_next = skip_mark(text, ',');
    if (is_next)
        skip_mark(text, ' ');
    return is_next;
}

/* MOST_PLAIN_CELLS or more if none is next. */
static unsigned take_tile(span *text) {
    if (!span_size(*text) || !is_digit(*text->start))
        return skip_mark(text, 'x') ? 0 : MOST_PLAIN_CELLS;
    unsigned tile = (unsigned)(*text->start++ - '0');
    if (span_size(*text) && is_digit(*text->start))
        tile = 10 * tile + (unsigned)(*text->start++ - '0');
    return tile;
}

const char *jg_read_separated(span text, jg_board *board, bool *is_flat) {
    int depth = skip_mark(&text, '['), count = 0, rows = 1, cols = 0;
    depth += depth && skip_mark(&text, '[');
    uint32_t seen = 0;
    for (;;) {
        unsigned tile = take_tile(&text);
        if (tile >= MOST_PLAIN_CELLS || count == MOST_PLAIN_CELLS)
            return NULL;
        seen |= 1U << tile;
        board->tiles[count++] = (uint16_t)tile;
        if (skip_mark(&text, ' ') || skip_comma(&text))
            continue;
        cols = cols ? cols : count;
        span after = text;
        if (count != rows * cols ||
            !(depth < 2 ? skip_mark(&after, '/')
                        : skip_mark(&after, ']') && skip_comma(&after) && skip_mark(&after, '[')))
            break;
        text = after;
        rows++;
    }
    if ((*is_flat = rows == 1 && depth < 2))
        rows = cols = count == 9 ? 3 : count == 16 ? 4 : 5;
    while (depth && skip_mark(&text, ']'))
        depth--;
    board->rows = rows;
    board->cols = cols;
    return count == rows * cols && rows > 1 && cols > 1 && seen == (1U << count) - 1 && !depth
               ? text.start
               : NULL;
}

bool jg_interpret_plain(interpreter *in, span text, const facts *known, verdict *made) {
    jg_board *board = (jg_board *)in->plain[0];
    bool is_flat = true;
    if (has_spelling(known) || (read_compact_square(text, 3, board) != text.end &&
                                jg_read_separated(text, board, &is_flat) != text.end))
        return false;
    shape size = shape_of(board);
    bool is_guess = is_flat && is_guessed_shape(size, known);
    if ((is_flat && !same_shape(size, jg_flat_shape(shape_cells(size), known))) ||
        jg_check_stated_shape(size, is_guess, known, 0).id)
        return false;
    *made = (verdict){board,
                      .id = -1,
                      .only = known->only,
                      .label = known->label,
                      .cells = shape_cells(size),
                      .is_near = true,
                      .is_guess = is_guess,
                      .has_written_blank = true};
    return true;
}
