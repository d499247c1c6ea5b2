/* Cuts a stream of bytes into lines of folded UTF-8, whatever its encoding, line ends and chunks.
 * No other file knows of an encoding. */
#ifndef JG_TEXT_DECODER_H
#define JG_TEXT_DECODER_H

#include "base/buffer.h"
#include "text/charset.h"

#include <stdint.h>

enum {
    /* Holds the largest board even in padded full-width digits. */
    MAX_LINE_BYTES = 4 << 20
};

typedef enum {
    DECODED_LINE,
    DECODED_PIECE,    /* of a long line: see `find_cut` */
    DECODED_TOO_LONG, /* the rest of the line will be skipped */
    DECODED_BINARY,
    DECODED_NO_MEMORY,
    DECODED_HUNGRY,
    DECODED_END
} decoded;

typedef enum {
    ENCODING_UNKNOWN,
    ENCODING_BYTES,
    ENCODING_UTF16_LE,
    ENCODING_UTF16_BE
} encoding;

typedef struct {
    const uint8_t *raw, *raw_end; /* the lent bytes not yet taken */
    bool ended;
    /* Unless NULL, a line of any length comes in small pieces, and this says where one may end (0
     * for nowhere). Otherwise only a line in brackets can pass MAX_LINE_BYTES; its pieces end at
     * commas. */
    size_t (*find_cut)(const char *text, size_t size);
    size_t uncut; /* what the last call of that left over */
    encoding encoding;
    uint8_t held[4]; /* the start of a byte-order mark or of a UTF-16 character */
    int held_count;
    uint8_t converted[512];
    const uint8_t *next, *end; /* not yet cut into lines: in the lent bytes, or in `converted` */
    bool after_cr, skipping, needs_folding;
    buffer partial, folded; /* the line so far, before and after folding */
    size_t given;           /* the bytes of `partial` that the last piece took */
    bool in_pieces;         /* this line has given one */
    int64_t lines_ended;

    span text;        /* of a line or a piece; lasts until the next call */
    int64_t line;     /* where the last result was found */
    unsigned control; /* the character behind DECODED_BINARY */
} decoder;

decoded jg_decode_line(decoder *in);
void jg_decoder_free(decoder *in);

/* A short cut for lines of plain ASCII that end in LF. These are the bytes from the start of the
 * next line, or none. */
static inline span undecoded_lines(const decoder *in) {
    bool is_at_line = !in->partial.size && !in->in_pieces && !in->skipping && in->next != in->end;
    const uint8_t *start = is_at_line ? in->next + (in->after_cr && *in->next == '\n') : in->end;
    return (span){(const char *)start, (const char *)in->end};
}

/* The caller has read `count` of those lines, which end at `end`. */
static inline void skip_undecoded_lines(decoder *in, const char *end, int count) {
    in->next = (const uint8_t *)end;
    in->after_cr = false;
    in->lines_ended += count;
}

#endif
