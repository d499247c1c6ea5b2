/* The characters of one line: folding them to ASCII, and quoting them in messages. */
#ifndef JG_TEXT_CHARSET_H
#define JG_TEXT_CHARSET_H

#include "base/utf8.h"

#include <string.h>

typedef struct {
    const char *start, *end;
} span;

enum {
    /* Stands for a character that has no ASCII twin and cannot be shown. */
    UNKNOWN_CHARACTER = 0xFF,
    QUOTE_SIZE = 48
};

/* The only GBK characters that matter as more than text are those in the names of starts and goals.
 * They fold to bytes that UTF-8 never uses. */
#define GBK_CHU "\xF8"
#define GBK_SHI "\xF9"
#define GBK_QI "\xFA"
#define GBK_TAI "\xFB"
#define GBK_MU "\xFC"
#define GBK_BIAO "\xFD"
#define GBK_ZHONG "\xFE"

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

span jg_trim(span text);

/* Ignores the case of `text`. */
bool jg_span_is(span text, const char *lower_case);

/* Rewrites a line of UTF-8 or GBK in place, with ASCII twins put in. What is left is UTF-8, the
 * bytes above and UNKNOWN_CHARACTER. With `keeps_signs`, characters that could name different
 * tiles, such as × and x, never become equal. */
span jg_fold_line(char *text, size_t size, bool keeps_signs);

/* Copies the start of folded text as printable UTF-8, and returns `quote`. */
const char *jg_quote(span text, char quote[QUOTE_SIZE]);

#endif
