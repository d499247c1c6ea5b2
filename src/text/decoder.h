/* Cuts a stream of bytes into folded lines, whatever its encoding, line ends and chunks. */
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
    const uint8_t *next, *end; /* the lent bytes not yet read */
    bool ended;
    /* Unless NULL, a line of any length comes in small pieces, and this says where one may end (0
     * for nowhere). Otherwise only a line in brackets can pass MAX_LINE_BYTES; its pieces end at
     * commas. */
    size_t (*find_cut)(const char *text, size_t size);
    size_t uncut; /* what the last call of that left over */
    encoding encoding;
    bool holding; /* half of a byte-order mark or of a UTF-16 unit is in `held` */
    uint8_t held;
    unsigned high_surrogate; /* the last unit, if it was one */
    bool keeps_signs;        /* see jg_fold_line */
    bool after_cr, skipping, needs_folding;
    buffer partial;
    size_t given;   /* the bytes of `partial` that the last piece took */
    bool in_pieces; /* this line has given one */
    int64_t lines_ended;

    span text;        /* of a line or a piece; lasts until the next call */
    int64_t line;     /* where the last result was found */
    unsigned control; /* the character behind DECODED_BINARY */
} decoder;

decoded jg_decode_line(decoder *in);

#endif
