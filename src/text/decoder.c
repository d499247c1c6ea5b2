#include "text/decoder.h"

#include <string.h>

enum {
    CTRL_Z = 0x1A,
    DELETE = 0x7F,
    SKIP_BLOCK = 4096,
    PIECE_BYTES = 64 << 10
};

static size_t longest_line(const decoder *in) {
    return in->find_cut ? in->uncut + PIECE_BYTES : MAX_LINE_BYTES;
}

static bool is_line_end(unsigned code) {
    return code == '\n' || code == '\r';
}

static bool is_binary(unsigned code) {
    return code == DELETE || (code < ' ' && code != CTRL_Z && (code < '\t' || code > '\r'));
}

static bool append(decoder *in, const uint8_t *bytes, size_t size) {
    return jg_buffer_append(&in->partial, bytes, size) == DONE;
}

static void end_line(decoder *in, unsigned line_end) {
    in->after_cr = line_end == '\r';
    in->lines_ended++;
    in->partial.size = in->uncut = 0;
    in->skipping = in->needs_folding = in->in_pieces = false;
}

static decoded deliver_partial(decoder *in, unsigned line_end) {
    if (!buffer_room(&in->partial, in->partial.size))
        return DECODED_NO_MEMORY;
    char *text = in->partial.data;
    in->text = in->needs_folding ? jg_fold_line(text, in->partial.size, in->keeps_signs)
                                 : (span){text, text + in->partial.size};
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
    if (in->given || in->find_cut) {
        in->text = in->needs_folding ? jg_fold_line(text, in->given, in->keeps_signs)
                                     : (span){text, text + in->given};
        return DECODED_PIECE;
    }
    in->skipping = true;
    in->partial.size = 0;
    return DECODED_TOO_LONG;
}

/* Works in blocks, so that the search for one kind of line end never runs far past the other. */
static void skip_line(decoder *in) {
    while (in->skipping && in->next != in->end) {
        size_t size = (size_t)(in->end - in->next);
        if (size > SKIP_BLOCK)
            size = SKIP_BLOCK;
        const uint8_t *lf = memchr(in->next, '\n', size);
        const uint8_t *cr = memchr(in->next, '\r', lf ? (size_t)(lf - in->next) : size);
        const uint8_t *found = cr ? cr : lf;
        in->next = found ? found + 1 : in->next + size;
        if (found)
            end_line(in, *found);
    }
}

static decoded decode_bytes(decoder *in) {
    skip_line(in);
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
    if (!append(in, start, size))
        return DECODED_NO_MEMORY;
    return at < stop ? deliver_partial(in, *at) : size == room ? cut_long_line(in) : DECODED_HUNGRY;
}

static bool append_unit(decoder *in, unsigned unit) {
    /* A surrogate stands as U+FFFD, which takes 3 bytes, until its other half comes. */
    unsigned high = in->high_surrogate;
    in->high_surrogate = unit >> 10 == 0xD800 >> 10 ? unit : 0;
    if (high && unit >> 10 == 0xDC00 >> 10 && in->partial.size >= 3) {
        in->partial.size -= 3;
        unit = 0x10000 + ((high & 0x3FF) << 10 | (unit & 0x3FF));
    } else if (unit >= 0xD800 && unit <= 0xDFFF) {
        unit = 0xFFFD;
    }
    uint8_t bytes[4];
    size_t size = unit < 0x80 ? 1 : unit < 0x800 ? 2 : unit < 0x10000 ? 3 : 4;
    for (size_t i = size - 1; i > 0; i--, unit >>= 6)
        bytes[i] = (uint8_t)(0x80 | (unit & 0x3F));
    bytes[0] = (uint8_t)(unit | (size > 1 ? 0xFF00U >> size : 0));
    in->needs_folding |= size > 1;
    return append(in, bytes, size);
}

static decoded decode_utf16(decoder *in) {
    while (in->next != in->end) {
        unsigned byte = *in->next++, held = in->held;
        in->held = (uint8_t)byte;
        in->holding = !in->holding;
        if (in->holding)
            continue;
        unsigned unit = in->encoding == ENCODING_UTF16_LE ? byte << 8 | held : held << 8 | byte;
        bool ends_crlf = in->after_cr && unit == '\n';
        in->after_cr = false;
        in->line = in->lines_ended + 1;
        if (in->skipping && is_line_end(unit)) {
            end_line(in, unit);
        } else if (!in->skipping && !ends_crlf) {
            if (is_line_end(unit))
                return deliver_partial(in, unit);
            in->control = unit;
            if (is_binary(unit))
                return DECODED_BINARY;
            if (!append_unit(in, unit))
                return DECODED_NO_MEMORY;
            if (in->partial.size > longest_line(in))
                return cut_long_line(in);
        }
    }
    return DECODED_HUNGRY;
}

/* A held byte that turned out to be no part of a mark or a unit spoils its line. */
static bool release_held(decoder *in) {
    bool spoils = in->holding && in->held > ' ' && !in->skipping;
    in->holding = false;
    /* With a character that is no cell. Only among custom boards can ^ be one. */
    return !spoils || append_unit(in, in->keeps_signs ? 0xFFFD : '^');
}

static bool detect_encoding(decoder *in) {
    if (in->next != in->end && !in->holding && *in->next >= 0xFE) {
        in->held = *in->next++;
        in->holding = true;
    }
    if (in->next == in->end)
        return true;
    in->encoding = ENCODING_BYTES;
    if (in->holding && *in->next == (in->held ^ 1)) {
        in->encoding = in->held == 0xFF ? ENCODING_UTF16_LE : ENCODING_UTF16_BE;
        in->holding = false;
        in->next++;
    }
    return release_held(in);
}

decoded jg_decode_line(decoder *in) {
    if (in->given) {
        in->partial.size -= in->given;
        memmove(in->partial.data, (char *)in->partial.data + in->given, in->partial.size);
        in->given = 0;
    }
    if (in->encoding == ENCODING_UNKNOWN && !detect_encoding(in))
        return DECODED_NO_MEMORY;
    decoded result = in->encoding <= ENCODING_BYTES ? decode_bytes(in) : decode_utf16(in);
    if (result != DECODED_HUNGRY || !in->ended)
        return result;
    in->line = in->lines_ended + 1;
    if (!release_held(in))
        return DECODED_NO_MEMORY;
    return in->partial.size || in->in_pieces ? deliver_partial(in, '\n') : DECODED_END;
}
