#include "text/reader/syntax/tokens.h"

#include "board/board.h"

/* The first character that may begin or end a string or a group. Most text is passed over here. */
static const char *next_mark(const char *at, const char *end) {
    static const bool is_mark[256] = {['"'] = 1, ['\''] = 1, ['\\'] = 1, ['\n'] = 1, ['['] = 1,
                                      [']'] = 1, ['('] = 1,  [')'] = 1,  ['{'] = 1,  ['}'] = 1};
    while (at < end && !is_mark[(uint8_t)*at])
        at++;
    return at;
}

const char *jg_string_end(span text, const char *at) {
    char quote = *at, before = (char)(at > text.start ? at[-1] : ' ');
    if (is_letter(before) || is_digit(before) || is_closer(before) || before == '\\')
        return NULL;
    const char *end = at + 1;
    for (; (end = next_mark(end, text.end)) < text.end && *end != '\n'; end++) {
        bool is_doubled = *end == '"' && end > at + 1 && end + 1 < text.end && end[1] == '"';
        if (*end == quote && !is_doubled) /* the ' of "it's" closes nothing */
            return quote == '\'' && end + 1 < text.end && is_letter(end[1]) ? NULL : end + 1;
        end += (is_doubled || *end == '\\') && end + 1 < text.end;
    }
    return NULL;
}

const char *jg_step(span text, const char *at) {
    int depth = 0;
    do {
        const char *string_end = is_quote(*at) ? jg_string_end(text, at) : NULL;
        depth += is_opener(*at) - is_closer(*at);
        at = string_end ? string_end : at + 1;
    } while (depth > 0 && (at = next_mark(at, text.end)) < text.end);
    return at;
}

const char *jg_find(span text, const char *set) {
    const char *at = text.start;
    while (at < text.end && !is_one_of(*at, set))
        at = is_opener(*at) || is_quote(*at) ? jg_step(text, at) : at + 1;
    return at;
}

size_t jg_sign_size(span text, const char *at) {
    span rest = {at, text.end};
    char before = (char)(at > text.start ? at[-1] : ' ');
    if (starts_with(rest, ":= ") || starts_with(rest, "<-"))
        return 2;
    if (*at == '=')
        return !is_one_of(before, "=!<>") && !starts_with(rest, "==") && !starts_with(rest, "=>");
    bool is_time = is_digit(before) && skip_all((span){at + 1, text.end}, DIGITS) == at + 3;
    return *at == ':' && before != ':' && !starts_with(rest, "::") && !starts_with(rest, "://") &&
           !is_time;
}

bool jg_next_item(item_cursor *items) {
    bool is_spaced = items->delimiter == ' ';
    if (is_spaced)
        items->rest = jg_trim(items->rest);
    if (items->is_done || (is_spaced && !span_size(items->rest)))
        return false;
    const char *end = jg_find(items->rest, is_spaced ? SPACES : (char[]){items->delimiter, '\0'});
    items->item = jg_trim((span){items->rest.start, end});
    items->is_done = end == items->rest.end;
    items->rest.start = end + !items->is_done;
    items->index++;
    return true;
}

const char *jg_value_after_key(span item) {
    const char *sign = jg_find(item, ":=");
    span key = jg_trim((span){item.start, sign});
    /* A wall is no sign: {1 = 2} and [a = b] are cells. */
    bool is_key =
        sign < item.end && span_size(key) && jg_sign_size(item, sign) &&
        (is_string(key) || (!has_any_of(key, " \t\n") && (*sign == ':' || !is_digit(*key.start))));
    return is_key ? sign + 1 : NULL;
}

bool jg_has_keys(span items) {
    for (item_cursor each = items_of(items, ','); has_any_of(items, ":=") && jg_next_item(&each);)
        if (jg_value_after_key(each.item))
            return true;
    return false;
}

bool jg_is_box(span group) {
    if (span_size(group) < 2 || span_size(group) > sizeof "['None']" || !is_closer(group.end[-1]))
        return false;
    span inside = jg_trim(inside_of(group));
    return *group.start != '{' && (is_string(inside) || !has_any_of(inside, " \t\n,;/:[({"));
}

bool jg_has_list(span text) {
    while ((text.start = jg_find(text, "[({")) < text.end) {
        if (*text.start == '{')
            return true;
        span group = {text.start, jg_step(text, text.start)};
        if (!jg_is_box(group))
            return true;
        text.start = group.end;
    }
    return false;
}

/* The code of a \uXXXX at the start of `text`, or 0. */
static uint32_t escaped_unit(span text) {
    if (span_size(text) < 6 || !starts_with(text, "\\u") ||
        !has_only((span){text.start + 2, text.start + 6}, DIGITS "abcdefABCDEF"))
        return 0;
    uint32_t unit = 0;
    for (const char *at = text.start + 2; at < text.start + 6; at++)
        unit = unit * 16 + (uint32_t)(is_digit(*at) ? *at - '0' : (*at | 0x20) - 'a' + 10);
    return unit;
}

char *jg_unescape(char *to, span text) {
    while (span_size(text)) {
        uint32_t code = *text.start == '\\' ? escaped_unit(text) : 0;
        if (code) {
            text.start += 6;
            uint32_t low = code >> 10 == 0xD800 >> 10 ? escaped_unit(text) : 0;
            if (low >> 10 == 0xDC00 >> 10) {
                code = 0x10000 + ((code & 0x3FF) << 10 | (low & 0x3FF));
                text.start += 6;
            }
            to = jg_put_folded(to, code);
            continue;
        }
        char character = *text.start++, next = (char)(span_size(text) ? *text.start : 0);
        if ((character == '\\' && is_one_of(next, "nrt\"'\\/")) ||
            (character == '"' && next == '"')) {
            character = (char)(next == 'n' ? '\n' : next == 't' ? '\t' : next == 'r' ? ' ' : next);
            text.start++;
        }
        *to++ = character;
    }
    return to;
}

int64_t jg_word_number(span word) {
    if (span_size(word) == 1)
        return is_digit(*word.start) ? *word.start - '0' : -1;
    int exponent = 0;
    if (span_size(word) > 4 && (word.end[-4] | 0x20) == 'e' && memcmp(word.end - 3, "+0", 2) == 0 &&
        is_digit(word.end[-1])) {
        exponent = word.end[-1] - '0';
        word.end -= 4;
    }
    const char *at = word.start;
    int64_t number = 0;
    for (; at < word.end && is_digit(*at) && number < INT64_MAX / 100; at++)
        number = number * 10 + (*at - '0');
    if (at == word.start || (at < word.end && (*at++ != '.' || number > MAX_CELLS)) ||
        (exponent && number > MAX_CELLS))
        return -1;
    for (; exponent && (at == word.end || is_digit(*at)); exponent--)
        number = number * 10 + (at < word.end ? *at++ - '0' : 0);
    while (at < word.end && *at == '0')
        at++;
    return at == word.end ? number : -1;
}
