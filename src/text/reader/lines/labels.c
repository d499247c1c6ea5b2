#include "text/reader/lines/lines.h"

enum {
    LONGEST_LABEL = 200
};

static bool has_role_or_key(jg_reader *self, span name) {
    return meaning_of(self, name).roles[0] ||
           jg_key_of(&self->words, unquoted(name)) > KEY_MAYBE_SIDE;
}

/* Whether the text before a sign is a name, rather than cells with a wall or a typo among them. */
static bool is_name(jg_reader *self, span name, char sign, span value) {
    survey found = survey_of(self, name);
    bool is_serial = sign == ':' && !span_size(value) && found.prose &&
                     found.numbers[0] < 10000000; /* Case 102345: */
    if (!span_size(name) || (found.has_board && !(is_serial && found.words == 2)) ||
        is_one_of(name.end[-1], ",;|/"))
        return false;
    bool has_literal = span_size(value) && (jg_has_list(value) || is_quote(*value.start));
    bool is_index =
        sign == ':' && has_only(name, DIGITS) && (has_literal || survey_of(self, value).has_board);
    bool is_variable = is_letter(*name.start) && (found.words == 1 || has_literal);
    if (has_literal || !(found.prose || is_index || is_variable))
        return found.prose || is_index || is_variable;
    if (is_custom(self))
        return has_role_or_key(self, name) || (sign == ':' && jg_find(name, "/") == name.end);
    /* In "a=b 7 8", the name may as well be part of a mistyped cell. */
    bool may_be_cell =
        sign == '=' && value.start == name.end + 1 && !found.prose && has_any_of(value, " \t,");
    return !may_be_cell || jg_key_of(&self->words, name) || jg_try_value(self, value).board;
}

/* Whether the text between two signs is a part of the label, as in "Input: board =" or
 * "let a: Board =". */
static bool continues_label(jg_reader *self, span between, span from_sign) {
    survey found = survey_of(self, between);
    if (!span_size(between) || found.has_board || is_digit(*between.start) ||
        is_quote(*between.start))
        return false;
    bool is_type = is_opener(*between.start) ? *from_sign.start == '=' : !found.open_cells;
    return is_type && jg_find(between, ",;/") == between.end &&
           (!is_custom(self) || jg_has_list(from_sign));
}

/* Where a label with a sign ends, or NULL. */
static const char *end_of_assignment(jg_reader *self, span text) {
    const char *end = NULL;
    span reach = {text.start,
                  span_size(text) > LONGEST_LABEL ? text.start + LONGEST_LABEL : text.end};
    for (const char *at; (at = jg_find(reach, ":=<")) < reach.end; reach.start = at + 1) {
        size_t size = jg_sign_size(text, at);
        if (!size || (end && at < end))
            continue;
        if ((end && !continues_label(self, jg_trim((span){end, at}), (span){at, text.end})) ||
            !is_name(self, jg_trim((span){text.start, at}), *at,
                     jg_trim((span){at + size, text.end})))
            break;
        end = at + size;
    }
    return end;
}

static span word_at(span text) {
    bool has_spaces = !span_size(text) || !is_chinese(*text.start);
    const char *at = text.start;
    while (at < text.end && (has_spaces ? !is_one_of(*at, SPACES ",;|/\\:=\"[({") : !is_ascii(*at)))
        at++;
    return (span){text.start, at};
}

static bool is_flat_board(jg_reader *self, span fields) {
    if (is_custom(self) || jg_row_above(self).count || has_any_of(fields, "/[\""))
        return false;
    verdict made = jg_try_value(self, fields);
    return made.board && made.has_written_blank && made.cells >= FEWEST_UNAMBIGUOUS_CELLS;
}

/* Where the words before a board end, as in "from 123406758" or "Can you solve [[..."; or NULL.
 * Unless they begin the statement, they must have a role. */
static const char *end_of_prose(jg_reader *self, span text, bool is_first) {
    span name = {text.start, text.start}, word = word_at(text);
    int count = 0;
    while (count < LONGEST_LABEL && jg_is_prose_word(word, &self->known.style) &&
           !(word.end < text.end && is_opener(*word.end))) {
        count++;
        name.end = word.end;
        word = word_at((span){skip_all((span){word.end, text.end}, SPACES), text.end});
    }
    span value = {word.start, text.end};
    if (!count || !span_size(value))
        return NULL;
    span fields = {value.start + 1, value.end};
    if (is_one_of(*value.start, ",;|")) /* as in "easy,1,2,3,4,0,6,7,5,8" */
        return is_first && is_flat_board(self, fields) ? fields.start : NULL;
    meaning said = meaning_of(self, name);
    bool has_role = said.roles[0] && !said.has_unknown_after;
    if (is_opener(*value.start) && jg_has_list(value))
        return (has_role || count > 2) && !(said.kinds & (WORD_REARRANGING | WORD_TYPE)) ? name.end
                                                                                         : NULL;
    survey found = survey_of(self, value);
    bool is_whole_board =
        found.has_board && found.cells >= FEWEST_UNAMBIGUOUS_CELLS && !found.prose;
    return !is_custom(self) && (has_role ? found.has_tiles : is_first && is_whole_board) ? name.end
                                                                                         : NULL;
}

static const char *end_of_label(jg_reader *self, span text, bool is_first) {
    const char *end = has_any_of(text, ":=<") ? end_of_assignment(self, text) : NULL;
    return end ? end : end_of_prose(self, text, is_first);
}

/* Where the next label begins, as in "from 123406758 to 123456780"; or the end. On a custom board
 * any word may be a cell, so there it must have a role or be a key. */
static const char *next_label(jg_reader *self, span value) {
    int tries = 8; /* each one may read the rest of the text */
    bool follows_value = false;
    for (span rest = value, word; span_size(rest) && tries; rest.start = word.end) {
        const char *at = rest.start;
        bool is_inside_word =
            at > value.start && is_name_character(at[-1]) && is_ascii(at[-1]) == is_ascii(*at);
        bool is_word = (is_letter(*at) || is_chinese(*at)) && !is_inside_word;
        word = is_word ? word_at(rest) : (span){at, jg_step(value, at)};
        bool is_prose = is_word && jg_is_prose_word(word, &(spelling){0});
        if (is_word && at > value.start) {
            const char *sign = skip_all((span){word.end, value.end}, " ");
            bool has_sign = sign < value.end && is_one_of(*sign, ":=");
            bool may_begin = is_custom(self)
                                 ? has_role_or_key(self, word)
                                 : follows_value && at[-1] != '.' && (has_sign || is_prose);
            if (may_begin && tries-- && end_of_label(self, rest, false))
                return at;
        }
        follows_value = *at == ' ' ? follows_value : !is_prose && !is_one_of(word.end[-1], "/-");
    }
    return value.end;
}

labelled jg_take_part(jg_reader *self, span *text) {
    span trimmed = jg_trim(*text);
    const char *end = span_size(trimmed) ? end_of_label(self, trimmed, true) : NULL;
    labelled part = {{trimmed.start, trimmed.start}, KEY_OTHER, *text, *text};
    if (end) {
        part.label.end = part.value.start = end;
        part.key = jg_key_of(&self->words, unquoted(without_last(part.label, ":=<-,;| ")));
        if (*trimmed.start == '*') /* Markdown's **Goal:** */
            part.value.start = skip_all(part.value, "*");
        if (jg_span_is(jg_trim(part.value), "| |-")) /* YAML's block of lines */
            part.value.start = part.value.end;
    }
    text->start = part.whole.end = part.value.end = next_label(self, part.value);
    if (span_size(*text))
        part.value = without_last(part.value, SPACES ",;");
    return part;
}
