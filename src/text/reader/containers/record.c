#include "text/reader/containers/values.h"

#include <stdio.h>

static member member_in(jg_reader *self, span item) {
    const char *start = jg_value_after_key(item);
    if (!start)
        return (member){KEY_OTHER, {item.start, item.start}, .text = item};
    span name = jg_trim((span){item.start, start - 1}), key = unquoted(name);
    char plain[128];
    if (has_any_of(key, "\\") && span_size(key) < sizeof plain)
        key = (span){plain, jg_unescape(plain, key)};
    return (member){jg_key_of(&self->words, key), name, .text = jg_trim((span){start, item.end})};
}

/* An object that has no board, such as "size": {"rows": 2}, speaks for the record around it. Under
 * a key that is not known, it may speak of something else. */
static void add_inner_members(jg_reader *self, record *to, member outer) {
    static const key_kind weaker[KEY_SOURCE] = {
        [KEY_COST] = KEY_COST,         [KEY_LAYOUT] = KEY_LAYOUT,
        [KEY_BY_ROW] = KEY_BY_ROW,     [KEY_MAYBE_SIDE] = KEY_MAYBE_SIDE,
        [KEY_ROWS] = KEY_MAYBE_SIDE,   [KEY_COLS] = KEY_MAYBE_SIDE,
        [KEY_SHAPE] = KEY_MAYBE_SIDE,  [KEY_MAYBE_BLANK] = KEY_MAYBE_BLANK,
        [KEY_BLANK] = KEY_MAYBE_BLANK, [KEY_MAYBE_GOAL] = KEY_MAYBE_GOAL,
        [KEY_TARGET] = KEY_MAYBE_GOAL, [KEY_GOAL] = KEY_MAYBE_GOAL};
    size_t first = to->end;
    for (item_cursor each = items_of(inside_of(outer.text), ','); jg_next_item(&each);) {
        member inner = member_in(self, each.item);
        if (inner.key >= KEY_SOURCE || !span_size(inner.name)) {
            to->end = first;
            return;
        }
        inner.key =
            outer.key == KEY_SHAPE || outer.key >= KEY_SOURCE ? inner.key : weaker[inner.key];
        inner.is_inner = true;
        add_member(self, to, inner);
    }
    member_at(self, first - 1)->is_merged =
        !has_any_of(inside_of(outer.text), "{"); /* or boards may lie deeper */
}

/* False if it is not understood. The first literal is the start, and a number must be its size. */
static bool place_argument(jg_reader *self, member *argument, bool *has_start) {
    bool is_named = span_size(argument->name) > 0;
    uint32_t harmless = WORD_ARGUMENT | WORD_LIST | WORD_CALL | WORD_COUNT;
    if (is_named && (argument->key || has_only_kinds(meaning_of(self, argument->name), harmless)))
        return true;
    survey found = jg_survey(argument->text, &(spelling){0});
    if (jg_has_list(argument->text) || found.has_board ||
        (is_string(argument->text) && found.open_cells)) {
        argument->is_argument = is_named || *has_start;
        argument->key = argument->is_argument ? KEY_OTHER : KEY_START;
        return *has_start = true;
    }
    argument->key = !is_named && found.numbers[0] > 0 ? KEY_SHAPE : KEY_OTHER;
    return !is_named &&
           (found.cells == found.words ||
            has_only_kinds(jg_meaning_of_call(&self->words, unquoted(argument->text)), WORD_TYPE));
}

message jg_add_members(jg_reader *self, record *to, const expression *code) {
    bool is_call = code->opener == '(', has_start = false, is_by_row = false;
    for (item_cursor each = items_of(code->body, ','); jg_next_item(&each);) {
        if (!span_size(each.item))
            continue;
        member next = member_in(self, each.item);
        const char *sign = jg_find(next.text, ":"); /* a second one shows that a comma is lost */
        if (is_call
                ? !place_argument(self, &next, &has_start)
                : !span_size(next.name) || (sign < next.text.end && jg_sign_size(next.text, sign)))
            return quoting(FAULT_UNREAD_FORM, 0, each.item);
        is_by_row |= next.key == KEY_BY_ROW;
        add_member(self, to, next);
        if (starts_with(next.text, "{") && next.text.end[-1] == '}' && !self->in.out_of_memory &&
            next.key != KEY_BLANK && next.key != KEY_START && next.key != KEY_GOAL)
            add_inner_members(self, to, next);
    }
    /* R's matrix() and array() fill columns first, unless they are told otherwise. */
    bool is_by_column = !is_by_row && starts_with(jg_trim(code->body), "c(") &&
                        jg_span_is(code->name, "matrix array");
    return is_by_column ? quoting(FAULT_TRANSPOSED, 0, code->name) : NO_FAULT;
}

/* Numbered keys such as puzzle1 and puzzle2 make a list. With no key for a start, the records
 * inside this one are read. */
static bool holds_start(const member *each, const member *best) {
    if (best)
        return each == best || (each->key == best->key && has_any_of(each->name, DIGITS) &&
                                has_any_of(best->name, DIGITS));
    return !each->key && !each->is_merged && !is_string(each->text) &&
           has_any_of(each->text, "{") && has_any_of(each->text, ":");
}

message jg_sort_members(jg_reader *self, record of, facts *known, record_summary *found) {
    const member *start = NULL;
    bool is_own_output = false;
    *found = (record_summary){.id = -1};
    for (size_t i = of.first; i < of.end; i++) {
        const member *each = member_at(self, i);
        message_id fault = is_fact(each->key)
                               ? jg_state_fact(known, &self->words, each->key, each->text)
                               : NO_MESSAGE;
        bool is_goal = each->cells ? each->key == KEY_GOAL : jg_states_goal(each->key, each->text);
        bool is_new_goal = is_goal && each->key >= found->goal.key;
        if (fault || (is_new_goal && found->goal.key == KEY_GOAL)) {
            char name[QUOTE_SIZE], given[QUOTE_SIZE], both[2 * QUOTE_SIZE + 2];
            snprintf(both, sizeof both, "%s: %s", jg_quote(unquoted(each->name), name),
                     jg_quote(each->text, given));
            return quoting(fault ? fault : FAULT_UNMATCHED_GOAL, 0, span_of(both));
        }
        if (!is_fact(each->key) && span_size(each->text) < 32 && has_any_of(each->text, "xX×"))
            jg_suspect_shapes(known, unquoted(each->text));
        is_own_output |= each->key == KEY_CUSTOM;
        found->goal = is_new_goal ? *each : found->goal;
        found->id = each->key == KEY_ID ? jg_word_number(unquoted(each->text)) : found->id;
        if (is_new_goal || (each->key >= KEY_ROWS && each->key <= KEY_LABEL))
            found->last_statement = each->text;
        bool is_longer = start && each->key == start->key && !start->cells &&
                         (each->cells || span_size(each->text) > span_size(start->text));
        if (each->key >= KEY_SOURCE && !each->is_merged &&
            (!start || each->key > start->key || is_longer))
            start = each;
    }
    known->blank_may_be_place &= !is_own_output;
    for (size_t i = of.first; i < of.end; i++)
        found->starts += member_at(self, i)->is_start = holds_start(member_at(self, i), start);
    return NO_FAULT;
}
