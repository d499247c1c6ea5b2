#include "text/reader/cells.h"

#include <string.h>

typedef enum {
    WORD,
    SPACE,
    SLASH,
    SEMICOLON,
    OPENING,
    CLOSING
} role;

static const uint8_t roles[256] = {
    [' '] = SPACE,   ['\t'] = SPACE,    ['\v'] = SPACE,    ['\f'] = SPACE,  [0x1A] = SPACE,
    [','] = SPACE,   [':'] = SPACE,     ['"'] = SPACE,     ['\''] = SPACE,  ['`'] = SPACE,
    ['/'] = SLASH,   [';'] = SEMICOLON, ['|'] = SEMICOLON, ['['] = OPENING, ['('] = OPENING,
    ['{'] = OPENING, [']'] = CLOSING,   [')'] = CLOSING,   ['}'] = CLOSING,
};

const uint8_t jg_tile_codes[256] = {
    ['0'] = 1,  ['.'] = 1,  ['x'] = 1,  ['X'] = 1,  ['_'] = 1,  ['*'] = 1,  ['-'] = 1,
    ['1'] = 2,  ['2'] = 3,  ['3'] = 4,  ['4'] = 5,  ['5'] = 6,  ['6'] = 7,  ['7'] = 8,
    ['8'] = 9,  ['9'] = 10, ['A'] = 11, ['B'] = 12, ['C'] = 13, ['D'] = 14, ['E'] = 15,
    ['F'] = 16, ['a'] = 11, ['b'] = 12, ['c'] = 13, ['d'] = 14, ['e'] = 15, ['f'] = 16,
};

typedef struct {
    char delimiter; /* two in a row enclose an empty cell; 0 if nothing does */
    bool semicolon_marks_rows;
    bool compact;
} dialect;

static role role_of(char character) {
    return (role)roles[(uint8_t)character];
}

int64_t jg_word_number(span word) {
    /* Data tools write 7 as 7.0 in a column that has an empty cell. */
    if (span_size(word) > 2 && word.end[-2] == '.' && word.end[-1] == '0')
        word.end -= 2;
    int64_t number = word.start < word.end ? 0 : -1;
    for (const char *at = word.start; at < word.end; at++) {
        if (!is_digit(*at) || number > (INT64_MAX - 9) / 10)
            return -1;
        number = number * 10 + (*at - '0');
    }
    return number;
}

static void push(cell_list *cells, uint32_t value) {
    if (cells->count < MAX_KEPT_CELLS)
        cells->values[cells->count] = value;
    cells->count++;
}

static void push_junk(cell_list *cells, span junk) {
    if (!cells->junk_count++)
        cells->junk = junk;
    push(cells, NOT_A_TILE);
}

static void push_word(cell_list *cells, span word) {
    int64_t number = jg_word_number(word);
    if (!cells->count)
        cells->first_number = number;
    cells->ends_in_number = number >= 0;
    if (number >= 0)
        push(cells, number < HUGE_NUMBER ? (uint32_t)number : HUGE_NUMBER);
    else if (span_size(word) == 1 && jg_tile_codes[(uint8_t)*word.start] == 1)
        push(cells, 0);
    else
        push_junk(cells, word);
}

static void push_characters(cell_list *cells, span word) {
    if (!cells->count && !memchr(word.start, '.', span_size(word)))
        cells->first_number = jg_word_number(word);
    for (const char *at = word.start; at < word.end;) {
        const char *start = at++;
        while (at < word.end && is_continuation(*at))
            at++;
        uint32_t code = jg_tile_codes[(uint8_t)*start];
        if (code)
            push(cells, code - 1);
        else
            push_junk(cells, (span){start, at});
    }
}

static dialect find_dialect(span text) {
    bool comma = false, tab = false, semicolon = false, bracket = false, crowded = false;
    int words = 0;
    role previous = SPACE;
    for (const char *at = text.start; at < text.end; at++) {
        role current = role_of(*at);
        if (current == WORD) {
            crowded |= previous != WORD && ++words > 1;
        } else {
            words = current == SEMICOLON ? 0 : words;
            comma |= *at == ',';
            tab |= *at == '\t';
            semicolon |= *at == ';';
            bracket |= current == OPENING || current == CLOSING;
        }
        previous = current;
    }
    int delimiter = bracket ? 0 : semicolon && !crowded ? ';' : comma ? ',' : tab ? '\t' : 0;
    return (dialect){.delimiter = (char)delimiter, .semicolon_marks_rows = crowded};
}

static void end_row(cell_list *cells, int width) {
    if (!cells->rows)
        cells->first_width = width;
    if (cells->rows >= 2) {
        bool even = !cells->inner_width || cells->inner_width == cells->last_width;
        cells->inner_width = even ? cells->last_width : -1;
    }
    cells->last_width = width;
    cells->rows++;
}

/* Returns the number of words and empty cells. */
static int split(span text, dialect style, uint32_t *values, cell_list *cells) {
    *cells = (cell_list){.values = values, .compact = style.compact, .first_number = -1};
    int words = 0, row_start = 0, delimiters = 0;
    bool row_ended = false, closed = false;
    for (const char *at = text.start; at < text.end;) {
        role current = role_of(*at);
        if (current != WORD) {
            delimiters += *at++ == style.delimiter;
            closed |= current == CLOSING;
            row_ended |= current == SLASH || (current == OPENING && closed) ||
                         (current == SEMICOLON && style.semicolon_marks_rows);
            continue;
        }
        if (!words) {
            cells->empty_before = delimiters;
        } else if (row_ended) {
            end_row(cells, cells->count - row_start);
            row_start = cells->count;
        } else {
            for (; delimiters > 1; delimiters--, words++)
                push(cells, 0);
        }
        span word = {at, at};
        while (at < text.end && role_of(*at) == WORD)
            word.end = ++at;
        if (style.compact)
            push_characters(cells, word);
        else
            push_word(cells, word);
        words++;
        delimiters = 0;
        row_ended = closed = false;
    }
    cells->empty_after = delimiters;
    if (words)
        end_row(cells, cells->count - row_start);
    return words;
}

static int count_blanks(const cell_list *cells) {
    int blanks = 0;
    for (int i = 0; i < kept_cells(cells); i++)
        blanks += !cells->values[i];
    return blanks;
}

bool jg_scan_cells(span text, buffer *store, cell_list *cells) {
    /* The spare cell is for a blank at an end of the line. */
    size_t room = (span_size(text) < MAX_KEPT_CELLS ? span_size(text) : MAX_KEPT_CELLS) + 1;
    bool out_of_memory = false;
    uint32_t *values = buffer_reserve(store, room * sizeof *values, &out_of_memory);
    if (!values)
        return false;
    dialect style = find_dialect(text);
    if (split(text, style, values, cells) == cells->rows) {
        style.compact = true;
        split(text, style, values, cells);
    } else if (style.delimiter == '\t' && count_blanks(cells) > 1) {
        style.delimiter = 0; /* runs of tabs only line the columns up */
        split(text, style, values, cells);
    }
    return true;
}
