/* Finds the parts of folded text. A quoted string, or a group in brackets, is one part. */
#ifndef JG_TEXT_READER_SYNTAX_TOKENS_H
#define JG_TEXT_READER_SYNTAX_TOKENS_H

#include "text/charset.h"

#define DIGITS "0123456789"
#define LOWER_CASE "abcdefghijklmnopqrstuvwxyz"
#define SPACES " \t\n\v\f\x1A"

enum {
    MOST_NESTING = 64
};

static inline bool is_opener(char character) {
    return character == '[' || character == '(' || character == '{';
}

static inline bool is_closer(char character) {
    return character == ']' || character == ')' || character == '}';
}

static inline bool is_quote(char character) {
    return character == '"' || character == '\'';
}

static inline bool is_name_character(char character) {
    return is_letter(character) || is_digit(character) || character == '_' || !is_ascii(character);
}

/* Where the string that opens at `at` ends; or NULL, as for an apostrophe. */
const char *jg_string_end(span text, const char *at);

/* Past one character, a whole string, or a whole group. A group that is never closed has no end but
 * that of the text. */
const char *jg_step(span text, const char *at);

/* The first of the characters in `set` that is outside strings and groups; or the end. */
const char *jg_find(span text, const char *set);

/* The size of the sign at `at` between a name and its value, such as = or <-; or 0. */
size_t jg_sign_size(span text, const char *at);

/* Where the value of an item such as "rows": 2 or rows=2 begins; or NULL if it has no key. */
const char *jg_value_after_key(span item);

/* Whether any item of a list has a key, which makes it a record. */
bool jg_has_keys(span items);

/* Whether a group holds at most one short word, as [7] and [ ] do. That is a cell, and no list. */
bool jg_is_box(span group);
bool jg_has_list(span text);

/* Walks the items of a list. A `delimiter` of ' ' stands for any run of spaces. */
typedef struct {
    span rest, item;
    char delimiter;
    int index;
    bool is_done;
} item_cursor;

static inline item_cursor items_of(span text, char delimiter) {
    return (item_cursor){.rest = text, .item = text, .delimiter = delimiter, .index = -1};
}

bool jg_next_item(item_cursor *items);

/* Without its brackets or quotes. */
static inline span inside_of(span text) {
    return (span){text.start + 1, text.end - 1};
}

static inline bool is_string(span text) {
    return span_size(text) > 1 && is_quote(*text.start) &&
           jg_string_end(text, text.start) == text.end;
}

static inline span unquoted(span text) {
    return is_string(text) ? inside_of(text) : text;
}

/* Without spaces, or the comma or semicolon that ends it. */
static inline span trim_value(span text) {
    return without_last(jg_trim(text), SPACES ",;");
}

/* Writes what a string's contents stand for, folded, and returns the end. That is never longer. */
char *jg_unescape(char *to, span text);

/* A whole number, also written as 7.0 or 7.000e+00; or -1. */
int64_t jg_word_number(span word);

#endif
