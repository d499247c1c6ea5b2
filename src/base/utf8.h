/* Encoding, decoding and validating UTF-8. The C library does that only in a UTF-8 locale. */
#ifndef JG_BASE_UTF8_H
#define JG_BASE_UTF8_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

static inline bool is_continuation(char byte) {
    return ((unsigned char)byte & 0xC0) == 0x80;
}

/* C0, DEL and C1: the characters that a terminal may act on, rather than show. */
static inline bool is_control(uint32_t code) {
    return code < ' ' || (code >= 0x7F && code <= 0x9F);
}

/* Decodes the first character of `size` bytes (at least 1). Returns its length, or 0 if it is not
 * well formed. */
size_t jg_utf8_decode(const uint8_t *bytes, size_t size, uint32_t *code);

/* Returns how many bytes were written, at most 4. */
size_t jg_utf8_encode(uint32_t code, uint8_t *bytes);

#endif
