#include "text/charset.h"

#include <stdint.h>
#include <string.h>

enum {
    KEEP = -1,
    DROP = -2
};

static const struct {
    uint16_t unicode, gbk;
    char ascii;
} twins[] = {
    {0x3000, 0xA1A1, ' '},  {0x3001, 0xA1A2, ','},  {0x3002, 0xA1A3, '.'}, {0x2014, 0xA1AA, '-'},
    {0x2018, 0xA1AE, '\''}, {0x2019, 0xA1AF, '\''}, {0x201C, 0xA1B0, '"'}, {0x201D, 0xA1B1, '"'},
    {0x3010, 0xA1BE, '['},  {0x3011, 0xA1BF, ']'},  {0x00D7, 0xA1C1, 'x'}, {0x2013, 0xA843, '-'},
    {0x2212, 0, '-'},       {0x00A0, 0, ' '},       {0x202F, 0, ' '},      {0xFF61, 0, '.'},
    {0x2192, 0xA1FA, '>'},  {0x2193, 0xA1FD, '>'},  {0x21D2, 0, '>'},      {0x27F6, 0, '>'},
    {0x25A1, 0xA1F5, '_'},
};

/* In the order of their bytes in charset.h: 初, 始, 起, 态, 目, 标, 终. */
static const uint16_t gbk_of_names[] = {0xB3F5, 0xCABC, 0xC6F0, 0xCCAC, 0xC4BF, 0xB1EA, 0xD6D5};

/* Of the box-drawing character `offset` places into their block. Only upright lines part cells. */
static int box_twin(uint32_t offset) {
    bool upright = offset == 0x02 || offset == 0x03 || offset == 0x06 || offset == 0x07 ||
                   offset == 0x0A || offset == 0x0B || offset == 0x4E || offset == 0x4F ||
                   offset == 0x51;
    return upright ? '|' : '-';
}

/* Whether a twin in the table only looks like its character, rather than being its ASCII form. */
static bool is_look_alike(char ascii) {
    return strchr("-x>_", ascii) != NULL;
}

static int unicode_twin(uint32_t code, bool keeps_signs) {
    if (code >= 0x2500 && code <= 0x257F)
        return keeps_signs ? UNKNOWN_CHARACTER : box_twin(code - 0x2500);
    if (code >= 0xFF01 && code <= 0xFF5E)
        return (int)(code - 0xFF01 + '!');
    for (size_t i = 0; i < sizeof twins / sizeof *twins; i++)
        if (twins[i].unicode == code)
            return keeps_signs && is_look_alike(twins[i].ascii) ? KEEP : twins[i].ascii;
    if (code >= 0x2000 && code <= 0x200A)
        return ' ';
    if (code == 0xFEFF || code == 0x2060 || (code >= 0x200B && code <= 0x200F))
        return DROP;
    if (keeps_signs && code >= 0xFE00 && code <= 0xFE0F)
        return DROP; /* a variation selector, which would make two tiles of one emoji */
    bool control =
        code < 0xA0 || (code >= 0x2028 && code <= 0x202E) || (code >= 0x2066 && code <= 0x2069);
    return control ? UNKNOWN_CHARACTER : KEEP;
}

static int gbk_twin(unsigned lead, unsigned trail, bool keeps_signs) {
    if (!keeps_signs && lead == 0xA9 && trail >= 0xA4 && trail <= 0xEF)
        return box_twin(trail - 0xA4);
    for (size_t i = 0; i < sizeof gbk_of_names / sizeof *gbk_of_names; i++)
        if (gbk_of_names[i] == (lead << 8 | trail))
            return (uint8_t)*GBK_CHU + (int)i;
    if (lead == 0xA3 && trail >= 0xA1 && trail <= 0xFE)
        return (int)(trail - 0x80);
    for (size_t i = 0; i < sizeof twins / sizeof *twins; i++)
        if (twins[i].gbk == (lead << 8 | trail) && !(keeps_signs && is_look_alike(twins[i].ascii)))
            return twins[i].ascii;
    return UNKNOWN_CHARACTER;
}

/* GBK's full-width forms begin with bytes that cannot begin UTF-8, so each line shows which it is.
 * A comment has no say: it may have been added in another editor. */
static bool is_utf8(const uint8_t *bytes, size_t size) {
    uint32_t code;
    for (size_t at = 0, length; at < size && bytes[at] != '#'; at += length) {
        length = jg_utf8_decode(bytes + at, size - at, &code);
        if (!length)
            return false;
    }
    return true;
}

/* The twin of the character at `bytes`, which is not ASCII, and its length. */
static int read_twin(const uint8_t *bytes, size_t size, bool utf8, bool keeps_signs,
                     size_t *length) {
    if (utf8) {
        uint32_t code;
        *length = jg_utf8_decode(bytes, size, &code);
        if (*length)
            return unicode_twin(code, keeps_signs);
    } else if (bytes[0] != 0xA0 && size > 1 && bytes[1] >= 0x40) {
        *length = 2;
        return gbk_twin(bytes[0], bytes[1], keeps_signs);
    }
    *length = 1;
    return bytes[0] == 0xA0 ? ' ' : UNKNOWN_CHARACTER; /* Latin-1's no-break space */
}

span jg_fold_line(char *text, size_t size, bool keeps_signs) {
    uint8_t *bytes = (uint8_t *)text;
    bool utf8 = is_utf8(bytes, size);
    size_t used = 0;
    for (size_t at = 0, length; at < size; at += length) {
        length = 1;
        int twin = bytes[at] < 0x80 ? bytes[at]
                                    : read_twin(bytes + at, size - at, utf8, keeps_signs, &length);
        if (twin == KEEP) {
            memmove(bytes + used, bytes + at, length);
            used += length;
        } else if (twin != DROP) {
            bytes[used++] = (uint8_t)twin;
        }
    }
    return (span){text, text + used};
}

span jg_trim(span text) {
    while (text.start < text.end && (uint8_t)text.start[0] <= ' ')
        text.start++;
    while (text.start < text.end && (uint8_t)text.end[-1] <= ' ')
        text.end--;
    return text;
}

bool jg_span_is(span text, const char *lower_case) {
    for (; text.start < text.end && *lower_case; text.start++, lower_case++)
        if ((is_letter(*text.start) ? *text.start | 0x20 : *text.start) != *lower_case)
            return false;
    return text.start == text.end && !*lower_case;
}

const char *jg_quote(span text, char quote[QUOTE_SIZE]) {
    text = jg_trim(text);
    size_t size = span_size(text);
    bool cut = size > QUOTE_SIZE - sizeof "...";
    if (cut)
        for (size = QUOTE_SIZE - sizeof "..."; size && is_continuation(text.start[size]);)
            size--;
    for (size_t i = 0; i < size; i++) {
        uint8_t byte = (uint8_t)text.start[i];
        quote[i] = (char)(byte >= (uint8_t)*GBK_CHU ? '?' : byte < ' ' ? ' ' : byte);
    }
    quote[size] = '\0';
    if (cut)
        memcpy(quote + size, "...", sizeof "...");
    return quote;
}
