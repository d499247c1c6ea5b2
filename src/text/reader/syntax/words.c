#include "text/reader/syntax/words.h"

enum {
    CODE_OF_B = 12
};

const uint8_t jg_tile_codes[256] = {
    ['0'] = 1,  ['.'] = 1,  ['x'] = 1,  ['X'] = 1,  ['_'] = 1,  ['*'] = 1,  ['-'] = 1,  ['#'] = 1,
    ['1'] = 2,  ['2'] = 3,  ['3'] = 4,  ['4'] = 5,  ['5'] = 6,  ['6'] = 7,  ['7'] = 8,  ['8'] = 9,
    ['9'] = 10, ['A'] = 11, ['B'] = 12, ['C'] = 13, ['D'] = 14, ['E'] = 15, ['F'] = 16, ['a'] = 11,
    ['b'] = 12, ['c'] = 13, ['d'] = 14, ['e'] = 15, ['f'] = 16,
};

static bool is_stated_blank(span word, const spelling *style) {
    return *style->blank && span_equals(word, span_of(style->blank));
}

static bool is_blank_sign(span word, const spelling *style) {
    if (style->is_custom)
        return span_size(word) && (has_only(word, "_") || jg_span_is(word, "."));
    if (span_size(word) > 1 && is_letter(*word.start))
        return (*word.start | 0x20) == 'n' && jg_span_is(word, "none null nil nan");
    span magnitude = word;
    if (starts_with(word, "-") || starts_with(word, "−"))
        jg_take_character(&magnitude);
    return has_only(word, "_") || jg_word_number(magnitude) == 1 ||
           (span_size(word) == 1 ? is_one_of(*word.start, ".xX*-#bB")
                                 : jg_span_is(word, "□ 空 × − – —"));
}

uint32_t jg_word_value(span word, const spelling *style) {
    int64_t number = style->is_custom && !has_only(word, DIGITS) ? -1 : jg_word_number(word);
    if (number >= 0 && *style->blank && number == jg_word_number(span_of(style->blank)))
        return BLANK_SIGN;
    if (number >= 0)
        return number < HUGE_NUMBER ? (uint32_t)number : HUGE_NUMBER;
    if (is_stated_blank(word, style) || is_blank_sign(word, style))
        return BLANK_SIGN;
    return span_size(word) == 1 && *word.start == '?' ? FREE_SIGN : OTHER_WORD;
}

uint32_t jg_character_value(span character, const spelling *style) {
    uint32_t code = jg_tile_codes[(uint8_t)*character.start];
    if (style->is_custom || code <= 10 || is_stated_blank(character, style))
        return jg_word_value(character, style);
    if (*style->blank && jg_word_number(span_of(style->blank)) == code - 1)
        return BLANK_SIGN;
    return code == CODE_OF_B ? LETTER_B : code - 1;
}

/* How many of a word's characters are of each kind. */
typedef struct {
    int size, digits, letters, distinct_tiles, free_cells;
} makeup;

static makeup makeup_of(span word) {
    makeup found = {.size = (int)span_size(word)};
    unsigned seen = 0;
    for (const char *at = word.start; at < word.end; at++) {
        unsigned code = jg_tile_codes[(uint8_t)*at];
        found.digits += is_digit(*at);
        found.free_cells += *at == '?';
        /* A Chinese character is as much a word as two letters. E2 begins arrows and shapes. */
        found.letters += is_letter(*at) ? 1 : (uint8_t)*at >= 0xC0 && *at != '\xE2' ? 2 : 0;
        found.distinct_tiles += code && !(seen >> code & 1);
        seen |= 1U << code;
    }
    return found;
}

/* Different tiles and free cells, as in 12? or AB??; but "bad?" is a question. */
static bool has_free_cells(span word, makeup is) {
    bool is_question = is.free_cells == 1 && !is.digits && is.size > 1 && word.end[-2] >= 'a';
    return is.free_cells && is.distinct_tiles + is.free_cells == is.size && !is_question;
}

/* Mostly digits, and all different tiles but for one character in 8, or two in more. Or tiles with
 * dashes between them. Whatever begins with "0." is a fraction. */
static bool is_board_word(span word, makeup is) {
    int dashes = 0;
    for (const char *at = word.start; at < word.end; at++)
        dashes += *at == '-';
    if (dashes > 2 && is.digits >= dashes && is.letters < 2)
        return true;
    if (is.size < 6 || is.size > 17 || starts_with(word, "0."))
        return false;
    if ((is.size == 9 || is.size == 16) && is.distinct_tiles && has_free_cells(word, is))
        return true;
    return 2 * is.digits >= is.size &&
           is.distinct_tiles >= is.size - (is.size >= 8) - (is.size >= 9);
}

static bool is_prose(span word, makeup is) {
    /* FEDC is a row of a 4x4. */
    return is.letters > 1 && is.letters > is.digits && is.distinct_tiles < is.size &&
           !has_only(word, DIGITS "ABCDEF._") && !has_free_cells(word, is);
}

bool jg_is_prose_word(span word, const spelling *style) {
    return is_prose(word, makeup_of(word)) && !is_stated_blank(word, style) &&
           !is_blank_sign(word, &(spelling){0});
}

static bool separates_words(char character) {
    return (uint8_t)character <= ' ' ||
           (!is_name_character(character) && is_one_of(character, ",;|/\\&`=\"'[](){}"));
}

/* Chinese has no spaces, so a board may touch the words around it. */
static span take_word(span *text) {
    const char *start = text->start;
    while (span_size(*text) && !separates_words(*text->start) &&
           (*text->start != ':' || !jg_sign_size((span){start, text->end}, text->start)) &&
           (is_continuation(*text->start) || is_chinese(*text->start) == is_chinese(*start)))
        text->start++;
    return (span){start, text->start};
}

survey jg_survey(span text, const spelling *style) {
    survey found = {.numbers = {-1, -1}};
    int numbers = 0, run = 0, tile_like = 0, free_cells = 0;
    while (span_size(text)) {
        if (separates_words(*text.start) || *text.start == ':') {
            run = is_one_of(*text.start++, ":=") ? 0 : run;
            continue;
        }
        span word = take_word(&text);
        makeup is = makeup_of(word);
        uint32_t value = jg_word_value(word, style);
        bool is_row = is.size > 1 && is.distinct_tiles == is.size;
        bool is_number =
            !is_year(value) && (value <= HUGE_NUMBER || (is_row && is.digits && is.size > 2));
        found.words++;
        found.cells += value != OTHER_WORD;
        found.open_cells += value == BLANK_SIGN || has_any_of(word, "0._?");
        bool is_date =
            is.size == 10 && is.digits == 8 && word.start[4] == '-' && word.start[7] == '-';
        found.prose += value == OTHER_WORD && (is_date || is_prose(word, is));
        if (is.digits && jg_word_number(word) >= 0) {
            found.numbers[1] = jg_word_number(word);
            found.numbers[0] = found.numbers[found.numbers[0] < 0];
        }
        numbers += is_number;
        run = is_number ? run + 1 : value == BLANK_SIGN ? run : 0;
        found.has_board |= run > 2 || is_board_word(word, is);
        tile_like += is.digits || value == BLANK_SIGN || is_row ||
                     (is.size > 2 && has_only(word, "ABCDEF._"));
        free_cells += has_free_cells(word, is) ? is.size : 0;
    }
    found.has_tiles = found.has_board || (numbers > 1 && 2 * numbers > found.words) ||
                      ((tile_like || free_cells > 1) && !found.prose);
    return found;
}
