#include "text/decoder.h"

#include <string.h>

enum {
    CTRL_Z = 0x1A,
    DELETE = 0x7F,
    PIECE_BYTES = 64 << 10
};

/* ---- GBK ---- */

/* Only characters that mean something to the reader are converted: signs, and those of its Chinese
 * words. iconv would need files beside the one executable, and Windows has none. */
static uint32_t gbk_character(unsigned lead, unsigned trail) {
    static const char characters[] =
        "\u3000、。—‘’“”【】×–→↓↑←□"
        "初始起开最终止结束目标态状为是从到空格白位置各每按列优先行数宽高度局面棋盘上下左右的";
    static const uint16_t codes[] = {
        0xA1A1, 0xA1A2, 0xA1A3, 0xA1AA, 0xA1AE, 0xA1AF, 0xA1B0, 0xA1B1, 0xA1BE, 0xA1BF,
        0xA1C1, 0xA843, 0xA1FA, 0xA1FD, 0xA1FC, 0xA1FB, 0xA1F5, 0xB3F5, 0xCABC, 0xC6F0,
        0xBFAA, 0xD7EE, 0xD6D5, 0xD6B9, 0xBDE1, 0xCAF8, 0xC4BF, 0xB1EA, 0xCCAC, 0xD7B4,
        0xCEAA, 0xCAC7, 0xB4D3, 0xB5BD, 0xBFD5, 0xB8F1, 0xB0D7, 0xCEBB, 0xD6C3, 0xB8F7,
        0xC3BF, 0xB0B4, 0xC1D0, 0xD3C5, 0xCFC8, 0xD0D0, 0xCAFD, 0xBFED, 0xB8DF, 0xB6C8,
        0xBED6, 0xC3E6, 0xC6E5, 0xC5CC, 0xC9CF, 0xCFC2, 0xD7F3, 0xD3D2, 0xB5C4};
    if (lead == 0xA3 && trail >= 0xA1 && trail <= 0xFE)
        return 0xFF01 + trail - 0xA1; /* full-width forms */
    if (lead == 0xA9 && trail >= 0xA4 && trail <= 0xEF)
        return 0x2500 + trail - 0xA4; /* box drawing */
    span rest = span_of(characters);
    for (size_t i = 0; i < sizeof codes / sizeof *codes; i++) {
        uint32_t character = jg_take_character(&rest);
        if (codes[i] == (lead << 8 | trail))
            return character;
    }
    return REPLACEMENT_CHARACTER;
}

static char *fold_gbk(char *to, span text) {
    for (const uint8_t *at = (const uint8_t *)text.start; (const char *)at < text.end; at++) {
        uint32_t code = *at;
        bool is_pair = (const char *)at + 1 < text.end && at[1] >= 0x40;
        if (code >= 0x80 && code != 0xA0) /* Latin-1's no-break space */
            code = is_pair ? gbk_character(code, *++at) : REPLACEMENT_CHARACTER;
        to = jg_put_folded(to, code);
    }
    return to;
}

/* GBK's full-width forms begin with bytes that cannot begin UTF-8, so each line shows which it is.
 * A comment has no say: it may have been added in another editor. */
static bool is_utf8(span text) {
    uint32_t code;
    for (size_t length; span_size(text) && *text.start != '#'; text.start += length)
        if (!(length = jg_utf8_decode((const uint8_t *)text.start, span_size(text), &code)))
            return false;
    return true;
}

/* ---- Lines ---- */

/* Makes `text` from the first `size` bytes of `partial`. False if there is no memory. */
static bool set_text(decoder *in, size_t size) {
    const char *bytes = buffer_room(&in->partial, size);
    char *folded = in->needs_folding ? buffer_room(&in->folded, FOLDING_GROWTH * size) : NULL;
    if (!bytes || (in->needs_folding && !folded))
        return false;
    in->text = (span){bytes, bytes + size};
    if (folded)
        in->text = (span){folded, (is_utf8(in->text) ? jg_fold : fold_gbk)(folded, in->text)};
    return true;
}

static size_t longest_line(const decoder *in) {
    return in->find_cut ? in->uncut + PIECE_BYTES : MAX_LINE_BYTES;
}

static bool is_line_end(unsigned code) {
    return code == '\n' || code == '\r';
}

static bool is_binary(unsigned code) {
    return code == DELETE || (code < ' ' && code != CTRL_Z && (code < '\t' || code > '\r'));
}

static void end_line(decoder *in, unsigned line_end) {
    in->after_cr = line_end == '\r';
    in->lines_ended++;
    in->partial.size = in->uncut = 0;
    in->skipping = in->needs_folding = in->in_pieces = false;
}

static decoded deliver_partial(decoder *in, unsigned line_end) {
    if (!set_text(in, in->partial.size))
        return DECODED_NO_MEMORY;
    end_line(in, line_end);
    return DECODED_LINE;
}

/* Where the last comma outside double quotes ends, or 0. */
static size_t last_comma(const char *text, size_t size) {
    size_t end = 0;
    bool quoted = false;
    for (size_t at = 0; at < size; at++) {
        quoted ^= text[at] == '"';
        end = text[at] == ',' && !quoted ? at + 1 : end;
        at += text[at] == '\\';
    }
    return end;
}

/* Whether a long line has a [ near its start, after no more than a name or keys. */
static bool opens_list(const char *text) {
    enum {
        LONGEST_PREFIX = 1024
    };
    const char *bracket = memchr(text, '[', LONGEST_PREFIX);
    return bracket && !is_digit(text[0]);
}

/* Among boards, a JSON array may be one line of any length. Any other line this long is refused. */
static decoded cut_long_line(decoder *in) {
    char *text = in->partial.data;
    in->in_pieces = in->in_pieces || in->find_cut || opens_list(text);
    in->given =
        in->in_pieces ? (in->find_cut ? in->find_cut : last_comma)(text, in->partial.size) : 0;
    in->uncut = in->partial.size - in->given;
    if (in->given || in->find_cut)
        return set_text(in, in->given) ? DECODED_PIECE : DECODED_NO_MEMORY;
    in->skipping = true;
    in->partial.size = 0;
    return DECODED_TOO_LONG;
}

static decoded decode_bytes(decoder *in) {
    while (in->skipping && in->next != in->end)
        if (is_line_end(*in->next++))
            end_line(in, in->next[-1]);
    if (in->after_cr && in->next != in->end) {
        in->next += *in->next == '\n';
        in->after_cr = false;
    }
    in->line = in->lines_ended + 1;
    if (in->next == in->end)
        return DECODED_HUNGRY;

    size_t room = longest_line(in) + 1 - in->partial.size, available = (size_t)(in->end - in->next);
    const uint8_t *start = in->next, *stop = start + (available < room ? available : room);
    const uint8_t *at = start;
    for (; at < stop; at++) {
        if (*at >= ' ' && *at < DELETE)
            continue;
        if (is_line_end(*at))
            break;
        if (is_binary(*at)) {
            in->control = *at;
            return DECODED_BINARY;
        }
        in->needs_folding |= *at > ' ';
    }
    size_t size = (size_t)(at - start);
    in->next = at < stop ? at + 1 : at;
    if (at < stop && !in->partial.size && !in->needs_folding) {
        in->text = (span){(const char *)start, (const char *)at};
        end_line(in, *at);
        return DECODED_LINE;
    }
    if (jg_buffer_append(&in->partial, start, size) != DONE)
        return DECODED_NO_MEMORY;
    return at < stop ? deliver_partial(in, *at) : size == room ? cut_long_line(in) : DECODED_HUNGRY;
}

/* ---- UTF-16, which becomes UTF-8 before it is cut into lines ---- */

static unsigned unit_at(const decoder *in, int place) {
    bool is_big_endian = in->encoding == ENCODING_UTF16_BE;
    return in->held[place + is_big_endian] | (unsigned)in->held[place + !is_big_endian] << 8;
}

/* Writes the character that the held bytes begin with, if they hold all of it. */
static uint8_t *convert_held(decoder *in, uint8_t *to) {
    unsigned code = unit_at(in, 0), low = unit_at(in, 2);
    bool is_high = code >> 10 == 0xD800 >> 10, is_pair = is_high && low >> 10 == 0xDC00 >> 10;
    if (in->held_count < (is_high ? 4 : 2))
        return to;
    in->held_count -= is_pair ? 4 : 2;
    memcpy(in->held, in->held + 2, 2);
    if (code >> 11 == 0xD800 >> 11)
        code = is_pair ? 0x10000 + ((code & 0x3FF) << 10 | (low & 0x3FF)) : REPLACEMENT_CHARACTER;
    return convert_held(in, to + jg_utf8_encode(code, to));
}

/* Makes the next bytes to be cut into lines. False if there are none. */
static bool refill(decoder *in) {
    uint8_t *to = in->converted;
    while (in->raw != in->raw_end && in->encoding != ENCODING_BYTES &&
           to < in->converted + sizeof in->converted - 8) {
        if (in->encoding == ENCODING_UNKNOWN &&
            (in->held_count ? *in->raw != (*in->held ^ 1) : *in->raw < 0xFE)) {
            in->encoding = ENCODING_BYTES;
        } else if (in->encoding == ENCODING_UNKNOWN && in->held_count) {
            in->encoding = *in->raw++ == 0xFE ? ENCODING_UTF16_LE : ENCODING_UTF16_BE;
            in->held_count = 0;
        } else {
            in->held[in->held_count++] = *in->raw++;
            to = convert_held(in, to);
        }
    }
    /* If the input ends inside a character, or has half a byte-order mark, that line is invalid. */
    if (in->held_count &&
        (in->encoding == ENCODING_BYTES || (in->ended && in->raw == in->raw_end))) {
        to += in->held_count > 1 || *in->held > ' ' ? jg_utf8_encode(REPLACEMENT_CHARACTER, to) : 0;
        in->held_count = 0;
    }
    bool is_direct = in->encoding == ENCODING_BYTES && to == in->converted;
    in->next = is_direct ? in->raw : in->converted;
    in->end = is_direct ? in->raw_end : to;
    in->raw = is_direct ? in->raw_end : in->raw;
    return in->next != in->end;
}

decoded jg_decode_line(decoder *in) {
    if (in->given) {
        in->partial.size -= in->given;
        memmove(in->partial.data, (char *)in->partial.data + in->given, in->partial.size);
        in->given = 0;
    }
    decoded result = decode_bytes(in);
    while (result == DECODED_HUNGRY && refill(in))
        result = decode_bytes(in);
    if (result != DECODED_HUNGRY || !in->ended)
        return result;
    return in->partial.size || in->in_pieces ? deliver_partial(in, '\n') : DECODED_END;
}

void jg_decoder_free(decoder *in) {
    buffer_free(&in->partial);
    buffer_free(&in->folded);
}
