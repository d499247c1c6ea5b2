/* Pieces of UTF-8 text: comparing them, folding their characters, and quoting them in messages. */
#ifndef JG_TEXT_CHARSET_H
#define JG_TEXT_CHARSET_H

#include "base/utf8.h"

#include <string.h>

typedef struct {
    const char *start, *end;
} span;

enum {
    QUOTE_SIZE = 48,
    REPLACEMENT_CHARACTER = 0xFFFD,
    FOLDING_GROWTH = 3 /* the most bytes that folding makes of one */
};

/* What a character that cannot be read or shown is folded to; and any line of a drawn box, unless
 * it is upright. */
#define LOST_CHARACTER "\xEF\xBF\xBD"
#define BOX_LINE "─"

static inline span span_of(const char *text) {
    return (span){text, text + strlen(text)};
}

static inline size_t span_size(span text) {
    return (size_t)(text.end - text.start);
}

static inline bool is_digit(char character) {
    return character >= '0' && character <= '9';
}

static inline bool is_letter(char character) {
    return (character | 0x20) >= 'a' && (character | 0x20) <= 'z';
}

static inline bool is_ascii(char character) {
    return (uint8_t)character < 0x80;
}

static inline bool is_one_of(char character, const char *set) {
    while (*set && *set != character)
        set++;
    return *set;
}

/* Where the first character that is not in `set` stands, or the end. */
static inline const char *skip_all(span text, const char *set) {
    while (text.start < text.end && is_one_of(*text.start, set))
        text.start++;
    return text.start;
}

static inline span without_last(span text, const char *set) {
    while (text.start < text.end && is_one_of(text.end[-1], set))
        text.end--;
    return text;
}

/* Steps over a character, if it is next. */
static inline bool skip_mark(span *text, char mark) {
    bool is_next = span_size(*text) && *text->start == mark;
    text->start += is_next;
    return is_next;
}

static inline bool has_only(span text, const char *set) {
    return skip_all(text, set) == text.end;
}

static inline bool has_any_of(span text, const char *set) {
    while (*set && !memchr(text.start, *set, span_size(text)))
        set++;
    return *set;
}

static inline bool starts_with(span text, const char *prefix) {
    return span_size(text) >= strlen(prefix) && memcmp(text.start, prefix, strlen(prefix)) == 0;
}

static inline bool span_equals(span a, span b) {
    return span_size(a) == span_size(b) && memcmp(a.start, b.start, span_size(a)) == 0;
}

static inline uint64_t hash_of(span text) {
    uint64_t hash = 1;
    for (; text.start < text.end; text.start++)
        hash = (hash ^ hash >> 29 ^ (uint8_t)*text.start) * UINT64_C(0x9E3779B97F4A7C15);
    return hash ^ hash >> 32;
}

span jg_trim(span text);

/* Whether `text`, in any case, is one of the `words`, which are lower case and spaced. */
bool jg_span_is(span text, const char *words);

/* The character at the start of `*text`, which is moved past it. Bad UTF-8 gives U+FFFD. */
uint32_t jg_take_character(span *text);

/* Writes a character as UTF-8, and returns the end. Full-width forms, and other spaces and quotes,
 * become ASCII, and invisible marks are dropped. Signs that only look alike, such as × and x, stay
 * different, since they may name different tiles. */
char *jg_put_folded(char *to, uint32_t code);

/* The same for a text. `to` has room for FOLDING_GROWTH times its size. */
char *jg_fold(char *to, span text);

/* Copies the start of folded text as one printable line, and returns `quote`. */
const char *jg_quote(span text, char quote[QUOTE_SIZE]);

#endif
