#include "text/tokens.h"

#include <string.h>

enum {
    SPACE = TOKEN_CLOSE + 1,
    CTRL_Z = 0x1A
};

static const uint8_t kinds[256] = {
    [' '] = SPACE,        ['\v'] = SPACE,      ['\f'] = SPACE,       [CTRL_Z] = SPACE,
    ['`'] = SPACE,        [','] = TOKEN_COMMA, ['\t'] = TOKEN_TAB,   [';'] = TOKEN_SEMICOLON,
    ['|'] = TOKEN_BAR,    ['/'] = TOKEN_SLASH, ['\n'] = TOKEN_SLASH, [':'] = TOKEN_ASSIGN,
    ['='] = TOKEN_ASSIGN, ['"'] = TOKEN_QUOTE, ['\''] = TOKEN_QUOTE, ['['] = TOKEN_OPEN,
    ['('] = TOKEN_OPEN,   ['{'] = TOKEN_OPEN,  [']'] = TOKEN_CLOSE,  [')'] = TOKEN_CLOSE,
    ['}'] = TOKEN_CLOSE,  ['&'] = SPACE,       ['\\'] = TOKEN_SLASH, /* as in LaTeX's matrices */
};

const uint8_t jg_tile_codes[256] = {
    ['0'] = 1,  ['.'] = 1,  ['x'] = 1,  ['X'] = 1,  ['_'] = 1,  ['*'] = 1,  ['-'] = 1,  ['#'] = 1,
    ['1'] = 2,  ['2'] = 3,  ['3'] = 4,  ['4'] = 5,  ['5'] = 6,  ['6'] = 7,  ['7'] = 8,  ['8'] = 9,
    ['9'] = 10, ['A'] = 11, ['B'] = 12, ['C'] = 13, ['D'] = 14, ['E'] = 15, ['F'] = 16, ['a'] = 11,
    ['b'] = 12, ['c'] = 13, ['d'] = 14, ['e'] = 15, ['f'] = 16,
};

static int kind_at(const lexer *from, const char *at) {
    return *at == '-' && from->dashes_separate ? SPACE : kinds[(uint8_t)*at];
}

/* The length of '', ' ' or " " at the cursor, or 0. A quote just after a word only closes it. */
static size_t quoted_blank(const lexer *from) {
    const char *at = from->at;
    size_t left = (size_t)(from->text.end - at);
    if (at > from->text.start && (kind_at(from, at - 1) == TOKEN_WORD || at[-1] == *at))
        return 0;
    if (left >= 3 && at[1] == ' ' && at[2] == *at)
        return 3;
    return left >= 2 && *at == '\'' && at[1] == '\'' ? 2 : 0;
}

/* Chinese has no spaces, so a board may touch the words around it. A single sign such as ■ stays in
 * its word, where it is a mistyped tile. */
static bool changes_script(const char *start, const char *at) {
    enum {
        LONGER_THAN_A_SIGN = 4
    };
    bool was_ascii = (uint8_t)at[-1] < 0x80;
    return was_ascii != ((uint8_t)*at < 0x80) &&
           at - start >= (was_ascii ? 9 : LONGER_THAN_A_SIGN) &&
           was_ascii == ((uint8_t)*start < 0x80);
}

token jg_next_token(lexer *from) {
    const char *end = from->text.end;
    while (from->at < end && kind_at(from, from->at) == SPACE)
        from->at++;
    const char *start = from->at;
    if (start == end)
        return (token){TOKEN_END, {end, end}};
    token_kind kind = (token_kind)kind_at(from, start);
    size_t blank = kind == TOKEN_QUOTE ? quoted_blank(from) : 0;
    from->at += blank ? blank : 1;
    while (kind == TOKEN_WORD && from->at < end && kind_at(from, from->at) == TOKEN_WORD &&
           !changes_script(start, from->at))
        from->at++;
    if (kind == TOKEN_BAR && from->at < end && *from->at == '|') /* a double rule */
        from->at++;
    return (token){blank ? TOKEN_WORD : kind, {start, from->at}};
}

/* ---- Words ---- */

int64_t jg_word_number(span word) {
    if (span_size(word) == 1)
        return is_digit(*word.start) ? *word.start - '0' : -1;
    int exponent = 0;
    if (span_size(word) > 4 && (word.end[-4] | 0x20) == 'e' && memcmp(word.end - 3, "+0", 2) == 0 &&
        is_digit(word.end[-1])) {
        exponent = word.end[-1] - '0';
        word.end -= 4;
    }
    const char *at = word.start;
    int64_t number = 0;
    for (; at < word.end && is_digit(*at) && number < INT64_MAX / 100; at++)
        number = number * 10 + (*at - '0');
    if (at == word.start || (at < word.end && (*at++ != '.' || number > MAX_CELLS)) ||
        (exponent && number > MAX_CELLS))
        return -1;
    for (; exponent && (at == word.end || is_digit(*at)); exponent--)
        number = number * 10 + (at < word.end ? *at++ - '0' : 0);
    while (at < word.end && *at == '0')
        at++;
    return at == word.end ? number : -1;
}

uint32_t jg_word_value(span word) {
    static const char *const blanks[] = {"b",  "none", "null",  "nil", "nan",
                                         "''", "' '",  "\" \"", "空"};
    int64_t number = jg_word_number(word);
    if (number >= 0)
        return number < HUGE_NUMBER ? (uint32_t)number : HUGE_NUMBER;
    if (span_size(word) == 1 && *word.start == '?')
        return FREE_SIGN;
    bool blank = span_size(word) == 1
                     ? jg_tile_codes[(uint8_t)*word.start] == CODE_OF_BLANK
                     : *word.start == '-' && jg_word_number((span){word.start + 1, word.end}) == 1;
    for (size_t i = 0; !blank && i < sizeof blanks / sizeof *blanks; i++)
        blank = jg_span_is(word, blanks[i]);
    return blank ? BLANK_SIGN : NOT_A_TILE;
}

typedef struct {
    int size, digits, letters, distinct, free;
} spelling;

static spelling spelling_of(span word) {
    spelling found = {.size = (int)span_size(word)};
    unsigned seen = 0;
    for (const char *at = word.start; at < word.end; at++) {
        unsigned code = jg_tile_codes[(uint8_t)*at];
        found.digits += is_digit(*at);
        found.free += *at == '?';
        found.letters += is_letter(*at) ? 1 : (uint8_t)*at >= 0xC0 ? 2 : 0;
        found.distinct += code && !(seen >> code & 1);
        seen |= 1U << code;
    }
    return found;
}

/* Different tiles and free cells, as in 12? or AB??; but "bad?" is a question. */
static bool has_free_cells(span word, spelling is) {
    bool is_question = is.free == 1 && !is.digits && is.size > 1 && word.end[-2] >= 'a';
    return is.free && is.distinct + is.free == is.size && !is_question;
}

/* Mostly digits, and all different tiles but for one character in 8, or two in more. Whatever
 * begins with "0." is a fraction. */
bool jg_is_board_word(span word) {
    if (span_size(word) < 6 || span_size(word) > 17 || memcmp(word.start, "0.", 2) == 0)
        return false;
    spelling is = spelling_of(word);
    if ((is.size == 9 || is.size == 16) && is.distinct && has_free_cells(word, is))
        return true;
    return 2 * is.digits >= is.size && is.distinct >= is.size - (is.size >= 8) - (is.size >= 9);
}

bool jg_is_prose_word(span word) {
    spelling is = spelling_of(word);
    /* FEDC is a row of a 4x4. */
    return is.letters > 1 && is.letters > is.digits && is.distinct < is.size &&
           !has_free_cells(word, is) && jg_word_value(word) == NOT_A_TILE;
}

bool jg_has_prose(span text) {
    lexer tokens = tokens_of(text);
    for (token next; (next = jg_next_token(&tokens)).kind != TOKEN_END;)
        if (next.kind == TOKEN_WORD && !is_digit(*next.text.start) && jg_is_prose_word(next.text))
            return true;
    return false;
}

int jg_count_words(span text) {
    int words = 0;
    lexer tokens = tokens_of(text);
    for (token next; (next = jg_next_token(&tokens)).kind != TOKEN_END;)
        words += next.kind == TOKEN_WORD;
    return words;
}

static bool is_dashed_row(span word) {
    int dashes = 0;
    for (const char *at = word.start; at < word.end; at++)
        dashes += *at == '-';
    spelling is = spelling_of(word);
    return dashes > 2 && is.digits >= dashes && is.letters < 2;
}

/* Steps over a date such as 2024/03/15 or 15/3/2024, if one is next. */
static bool skip_date(lexer *tokens) {
    lexer after = *tokens;
    int years = 0, days = 0;
    for (int part = 0; part < 3; part++) {
        if (part && jg_next_token(&after).kind != TOKEN_SLASH)
            return false;
        span word = jg_next_token(&after).text;
        int64_t number = jg_word_number(word);
        years += part != 1 && span_size(word) == 4 && number >= 1900 && number <= 2100;
        days += span_size(word) <= 2 && number >= 1 && number <= 31;
    }
    if (years == 1 && days == 2)
        *tokens = after;
    return years == 1 && days == 2;
}

bool jg_holds_tiles(span text) {
    int words = 0, numbers = 0, run = 0, prose = 0, tile_like = 0, free_cells = 0;
    for (lexer tokens = tokens_of(text); run < 3;) {
        prose += skip_date(&tokens);
        token next = jg_next_token(&tokens);
        run = next.kind == TOKEN_ASSIGN ? 0 : run; /* as in the time 12:30:45 */
        if (next.kind == TOKEN_END)
            return (numbers > 1 && 2 * numbers > words) ||
                   ((tile_like || free_cells > 1) && !prose);
        if (next.kind != TOKEN_WORD)
            continue;
        if (jg_is_board_word(next.text) || is_dashed_row(next.text))
            return true;
        spelling is = spelling_of(next.text);
        uint32_t value = jg_word_value(next.text);
        bool is_row = is.size > 1 && is.distinct == is.size;
        bool is_number = value <= HUGE_NUMBER || (is_row && is.digits && is.size > 2);
        words++;
        numbers += is_number;
        run = is_number ? run + 1 : value == BLANK_SIGN ? run : 0;
        bool is_assigned = is.letters && next.text.end < text.end && *next.text.end == '=';
        prose += !is_number && (is_assigned || jg_is_prose_word(next.text));
        tile_like += is.digits || value == BLANK_SIGN || is_row;
        free_cells += has_free_cells(next.text, is) ? is.size : 0;
    }
    return true;
}

bool jg_is_arrow(span text) {
    while (text.start < text.end && (*text.start == '-' || *text.start == '='))
        text.start++;
    return jg_span_is(text, ">");
}

static bool is_side_of_arrow(span text) {
    return span_size(jg_trim(text)) >= sizeof "1203" - 1 && jg_holds_tiles(text);
}

span jg_find_arrow(span text) {
    const char *head = memchr(text.start, '>', span_size(text));
    if (!head || memchr(head + 1, '>', (size_t)(text.end - head - 1)))
        return (span){NULL, NULL};
    if (memchr(text.start, '<', (size_t)(head - text.start))) /* a tag, or a generic type */
        return (span){NULL, NULL};
    span arrow = {head, head + 1};
    while (arrow.start > text.start && (arrow.start[-1] == '-' || arrow.start[-1] == '='))
        arrow.start--;
    return is_side_of_arrow((span){text.start, arrow.start}) &&
                   is_side_of_arrow((span){arrow.end, text.end})
               ? arrow
               : (span){NULL, NULL};
}

void jg_tally(tile_tally *tally, span text) {
    lexer tokens = tokens_of(text);
    for (token next; (next = jg_next_token(&tokens)).kind != TOKEN_END;) {
        uint32_t value = next.kind == TOKEN_WORD ? jg_word_value(next.text) : NOT_A_TILE;
        size_t size = span_size(next.text);
        if (size == 9 || size == 16) {
            spelling is = spelling_of(next.text);
            tally->has_board_word |= is.distinct && is.distinct + is.free == is.size;
        }
        tally->free += value == FREE_SIGN;
        tally->count += value != NOT_A_TILE && value != FREE_SIGN;
        tally->sum += value < MAX_CELLS ? value : 0;
    }
}

/* ---- Fields ---- */

/* A bracket before a word or the field's end is as likely to be text, and never closed. */
static bool opens_list(span after, char delimiter) {
    while (after.start < after.end && *after.start == ' ')
        after.start++;
    return span_size(after) && !is_letter(*after.start) && *after.start != delimiter;
}

bool jg_next_field(field_cursor *fields) {
    if (fields->done)
        return false;
    const char *at = fields->rest.start, *end = fields->rest.end;
    while (at < end && *at == ' ')
        at++;
    const char *start = at;
    bool quoted = at < end && *at == '"', inside = false;
    for (int depth = 0; at < end && (inside || depth > 0 || *at != fields->delimiter); at++) {
        inside ^= quoted && *at == '"';
        if (!quoted && kinds[(uint8_t)*at] == TOKEN_OPEN)
            depth += depth || opens_list((span){at + 1, end}, fields->delimiter);
        depth -= depth && kinds[(uint8_t)*at] == TOKEN_CLOSE;
    }
    fields->field = jg_trim((span){start, at});
    if (quoted && !inside && fields->field.end[-1] == '"')
        fields->field = jg_trim((span){start + 1, fields->field.end - 1});
    fields->quote_is_open = inside;
    fields->done = at == end;
    fields->rest.start = at + !fields->done;
    fields->index++;
    return true;
}
