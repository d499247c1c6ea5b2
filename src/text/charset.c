#include "text/charset.h"

enum {
    DROPPED = 0
};

static uint32_t folded(uint32_t code) {
    static const struct {
        uint16_t first, last, twin;
    } ranges[] = {
        {0x0080, 0x009F, REPLACEMENT_CHARACTER}, /* controls */
        {0x00A0, 0x00A0, ' '},
        {0x2000, 0x200A, ' '},
        {0x200B, 0x200F, DROPPED},
        {0x2018, 0x2019, '\''},
        {0x201C, 0x201D, '"'},
        {0x2028, 0x202E, REPLACEMENT_CHARACTER}, /* these change a text's direction or lines */
        {0x202F, 0x202F, ' '},
        {0x2060, 0x2060, DROPPED},
        {0x2066, 0x2069, REPLACEMENT_CHARACTER},
        {0x2502, 0x2503, '|'},
        {0x2506, 0x2507, '|'},
        {0x250A, 0x250B, '|'},
        {0x254E, 0x254F, '|'},
        {0x2551, 0x2551, '|'},
        {0x2500, 0x257F, 0x2500},
        {0x3000, 0x3000, ' '},
        {0x3001, 0x3001, ','},
        {0x3002, 0x3002, '.'},
        {0x3010, 0x3010, '['},
        {0x3011, 0x3011, ']'},
        {0xD800, 0xDFFF, REPLACEMENT_CHARACTER}, /* half of a surrogate pair */
        {0xFE00, 0xFE0F, DROPPED}, /* a variation selector would make two tiles of one emoji */
        {0xFEFF, 0xFEFF, DROPPED},
        {0xFF61, 0xFF61, '.'},
    };
    if (code >= 0xFF01 && code <= 0xFF5E)
        return code - 0xFF01 + '!';
    for (size_t i = 0; code >= 0x80 && i < sizeof ranges / sizeof *ranges; i++)
        if (code >= ranges[i].first && code <= ranges[i].last)
            return ranges[i].twin;
    return code;
}

char *jg_put_folded(char *to, uint32_t code) {
    code = folded(code);
    return code == DROPPED ? to : to + jg_utf8_encode(code, (uint8_t *)to);
}

uint32_t jg_take_character(span *text) {
    uint32_t code;
    size_t size = jg_utf8_decode((const uint8_t *)text->start, span_size(*text), &code);
    text->start += size ? size : 1;
    return size ? code : REPLACEMENT_CHARACTER;
}

char *jg_fold(char *to, span text) {
    while (span_size(text))
        to = jg_put_folded(to, jg_take_character(&text));
    return to;
}

span jg_trim(span text) {
    while (text.start < text.end && (uint8_t)text.start[0] <= ' ')
        text.start++;
    while (text.start < text.end && (uint8_t)text.end[-1] <= ' ')
        text.end--;
    return text;
}

bool jg_span_is(span text, const char *words) {
    for (;; words++) {
        const char *at = text.start;
        while (at < text.end && *words && *words != ' ' &&
               (is_letter(*at) ? *at | 0x20 : *at) == *words)
            at++, words++;
        if (at == text.end && (!*words || *words == ' '))
            return true;
        if (!(words = strchr(words, ' ')))
            return false;
    }
}

const char *jg_quote(span text, char quote[QUOTE_SIZE]) {
    text = jg_trim(text);
    size_t size = span_size(text);
    bool cut = size > QUOTE_SIZE - sizeof "...";
    if (cut)
        for (size = QUOTE_SIZE - sizeof "..."; size && is_continuation(text.start[size]);)
            size--;
    for (size_t i = 0; i < size; i++)
        quote[i] =
            (char)(is_ascii(text.start[i]) && is_control((uint8_t)text.start[i]) ? ' '
                                                                                 : text.start[i]);
    quote[size] = '\0';
    if (cut)
        memcpy(quote + size, "...", sizeof "...");
    return quote;
}
