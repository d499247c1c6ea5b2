/* The characters of one line: folding them to ASCII, and quoting them in messages. */
#ifndef JG_TEXT_CHARSET_H
#define JG_TEXT_CHARSET_H

#include "base/utf8.h"

typedef struct {
    const char *start, *end;
} span;

enum {
    /* Stands for a character that has no ASCII twin and cannot be shown. */
    UNKNOWN_CHARACTER = 0xFF,
    QUOTE_SIZE = 48
};

static inline size_t span_size(span text) {
    return (size_t)(text.end - text.start);
}

static inline bool is_digit(char character) {
    return character >= '0' && character <= '9';
}

/* Rewrites a line of UTF-8 or GBK in place, with ASCII twins put in and its comment cut off. What
 * is left is UTF-8 and UNKNOWN_CHARACTER. */
span jg_fold_line(char *text, size_t size);

/* Copies the start of folded text as printable UTF-8, and returns `quote`. */
const char *jg_quote(span text, char quote[QUOTE_SIZE]);

#endif
