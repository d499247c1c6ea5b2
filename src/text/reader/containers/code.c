#include "text/reader/containers/values.h"

/* The [3] of int[3][3]{...}, the (int[]) of a cast, or the () of Solution().solve(...). */
static bool is_part_of_type(span group, span after) {
    after = jg_trim(after);
    if ((*group.start == '[' && starts_with(after, "{")) ||
        (starts_with(group, "()") && starts_with(after, ".")))
        return true;
    if (!span_size(after) ||
        (*group.start == '[' ? !is_one_of(*after.start, "[{") &&
                                   !(is_letter(*after.start) && after.start == group.end)
                             : *group.start != '(' || *after.start != '{'))
        return false;
    span inside = {group.start + 1, group.end - 1};
    return *group.start == '(' ? !has_any_of(inside, ",")
                               : has_only(inside, ", ") || !has_any_of(inside, ", \t\n[");
}

bool jg_parse_expression(span text, expression *found) {
    int angles = 0;
    for (const char *at = text.start, *next; at < text.end; at = next) {
        next = jg_step(text, at);
        angles += (*at == '<') - (*at == '>');
        if (angles > 0)
            continue;
        if (!is_opener(*at)) {
            bool begins_number = is_digit(*at) && (at == text.start || !is_name_character(at[-1]));
            if (begins_number || is_one_of(*at, ",;|\t\"") || next > at + 1)
                return false;
        } else if (!is_closer(next[-1]) || next < at + 2) {
            return false;
        } else if (!is_part_of_type((span){at, next}, (span){next, text.end})) {
            span suffix = jg_trim((span){next, text.end});
            *found = (expression){jg_trim((span){text.start, at}), {at + 1, next - 1}, suffix, *at};
            bool is_attached = suffix.start == next || !span_size(suffix) || *suffix.start == '.' ||
                               starts_with(suffix, "as ");
            return is_attached && jg_find(suffix, ",;|\t") == suffix.end;
        }
    }
    return false;
}

meaning jg_meaning_of_call(vocabulary *words, span name) {
    name.end = jg_find(name, "<");
    for (const char *at = name.start; at < name.end; at++)
        name.start = *at == '.' || *at == ':' ? at + 1 : name.start;
    return span_size(name) ? jg_meaning_of(words, name) : (meaning){0};
}

static message refuse_code(vocabulary *words, span text) {
    bool rearranges =
        jg_span_is(text, ".t ' .'") ||
        jg_meaning_of(words, text).kinds & (WORD_LAYOUT | WORD_REARRANGING | WORD_COLUMN);
    return quoting(rearranges ? FAULT_TRANSPOSED : FAULT_UNREAD_FORM, 0, text);
}

static bool is_harmless_name(vocabulary *words, const expression *code) {
    uint32_t harmless = WORDS_FOR_BOARDS | WORDS_FOR_ROLES | WORD_PREPOSITION | WORD_FILLER |
                        WORD_TITLE | WORD_TYPE | WORD_LIST | WORD_CALL | WORD_HEIGHT;
    for (const char *at = code->name.start; at < code->name.end; at++)
        if (!is_name_character(*at) && !is_one_of(*at, " .:!&*@#'[]()<>,"))
            return false;
    meaning said = jg_meaning_of_call(words, code->name);
    /* Before a brace stands a type, whatever its name. */
    return has_only_kinds(said, harmless | (code->opener == '{' ? WORD_UNKNOWN : 0));
}

/* NumPy works out a side that is given as -1. Of three sides, the first counts the boards. */
static bool read_reshape(span arguments, facts *known) {
    int64_t sides[2] = {0, 0};
    int count = 0;
    arguments = jg_trim(arguments);
    if (span_size(arguments) > 1 && is_opener(*arguments.start))
        arguments = (span){arguments.start + 1, arguments.end - 1};
    for (item_cursor each = items_of(arguments, ','); jg_next_item(&each); count++) {
        sides[0] = sides[1];
        sides[1] = jg_span_is(each.item, "-1") ? 0 : jg_word_number(each.item);
        if (sides[1] < 0 || sides[1] > MAX_CELLS)
            return false;
    }
    known->stated = (shape){(int)sides[0], (int)sides[1]};
    return (count == 2 || count == 3) && sides[0] + sides[1] && sides[0] * sides[1] <= MAX_CELLS;
}

message jg_check_code(vocabulary *words, const expression *code, facts *known) {
    if (span_size(code->name) && !is_harmless_name(words, code))
        return refuse_code(words, code->name);
    shape declared = jg_declared_shape(code->name);
    known->usual = declared.rows ? declared : known->usual;
    for (span rest = code->suffix; !has_only(rest, ".?!"); rest = jg_trim(rest)) {
        if (starts_with(rest, "as ") && !has_any_of(rest, ".("))
            break;
        span method = {rest.start + 1, rest.start + 1};
        while (method.end < rest.end && is_name_character(*method.end))
            method.end++;
        const char *end =
            method.end < rest.end && *method.end == '(' ? jg_step(rest, method.end) : method.end;
        bool is_harmless =
            jg_span_is(method, "reshape view")
                ? end > method.end + 1 && read_reshape((span){method.end + 1, end - 1}, known)
                : jg_span_is(method, "tolist toarray to_vec to_owned to_numpy numpy values copy "
                                     "clone astype into int long float solve unwrap");
        if (*rest.start != '.' || !is_harmless)
            return refuse_code(words, rest);
        rest.start = end;
    }
    return NO_FAULT;
}

span jg_plain_list(vocabulary *words, span text) {
    expression list;
    for (int depth = 0; depth < 3 && jg_parse_expression(text, &list); depth++) {
        if (span_size(list.suffix) || jg_declared_shape(list.name).rows ||
            (span_size(list.name) && !is_harmless_name(words, &list)))
            break;
        text = jg_trim(list.body);
        if (!jg_has_list(text))
            return list.opener == '[' || !jg_has_keys(text) ? list.body : (span){NULL, NULL};
        if (!span_size(list.name))
            break;
        const char *comma = jg_find(text, ",");
        if (comma < text.end && starts_with(jg_trim((span){comma + 1, text.end}), "dtype="))
            text.end = comma;
    }
    return (span){NULL, NULL};
}

shape jg_declared_shape(span text) {
    int64_t sides[2] = {0, 0};
    for (const char *at = jg_find(text, "["); at < text.end; at = jg_find(text, "[")) {
        text.start = jg_step(text, at);
        sides[0] = sides[1];
        sides[1] = text.start > at + 1 ? jg_word_number((span){at + 1, text.start - 1}) : 0;
    }
    return written_shape(sides[0], sides[1]);
}
