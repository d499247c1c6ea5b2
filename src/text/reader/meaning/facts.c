#include "text/reader/meaning/facts.h"

#include "text/writer/names.h"

#include <stdio.h>

static int choice_named(jg_enum choices, span text) {
    for (int value = 0; jg_named_value(choices, value); value++)
        if (jg_span_is(text, jg_named_value(choices, value)->name))
            return value;
    return -1;
}

int jg_goal_named(span text) {
    return choice_named(JG_ENUM_GOAL, jg_trim(unquoted(text)));
}

int jg_label_named(span text) {
    return choice_named(JG_ENUM_LABEL, unquoted(text));
}

bool jg_states_goal(key_kind key, span value) {
    span text = unquoted(value);
    if (key < KEY_MAYBE_GOAL || key > KEY_GOAL || is_null(value))
        return false;
    if (key != KEY_TARGET)
        return key == KEY_GOAL || jg_goal_named(text) >= 0;
    bool is_number = has_only(text, DIGITS ".-") &&
                     (span_size(text) < 4 || has_any_of(text, ".")) &&
                     !jg_survey(text, &(spelling){0}).has_board;
    return !is_number && !jg_span_is(text, "true false");
}

/* ---- Stating facts ---- */

shape jg_shape_at(span text, const char **end) {
    span first = {text.start, skip_all(text, DIGITS)},
         rest = {skip_all((span){first.end, text.end}, " "), text.end};
    if (!span_size(rest) || !(is_one_of(*rest.start, "xX*") || starts_with(rest, "×")))
        return UNKNOWN_SHAPE;
    jg_take_character(&rest);
    rest.start = skip_all(rest, " ");
    rest.end = skip_all(rest, DIGITS);
    if (end)
        *end = rest.end;
    return written_shape(jg_word_number(first), jg_word_number(rest));
}

void jg_suspect_sides(facts *known, span text) {
    for (; span_size(text); text.start += span_size(text) > 0) {
        span digits = {text.start, skip_all(text, DIGITS)};
        int64_t number = jg_word_number(digits);
        known->maybe_sides |= number > 0 && number < 64 ? UINT64_C(1) << number : 0;
        text.start = digits.end;
    }
}

void jg_suspect_shapes(facts *known, span text) {
    for (const char *end; (text.start = jg_find(text, DIGITS)) < text.end;
         text.start = skip_all(text, DIGITS))
        if (jg_shape_at(text, &end).rows)
            jg_suspect_sides(known, (span){text.start, end});
}

bool jg_set_blank(facts *known, span text) {
    char word[CELL_TEXT_SIZE] = "";
    if (span_size(text) < sizeof word)
        memcpy(word, text.start, span_size(text));
    if (!jg_is_cell_text(word))
        return false;
    known->blank_may_be_place = false;
    memcpy(known->style.blank, word, sizeof word);
    if (!jg_word_number(text))
        known->style.blank[0] = '\0';
    return true;
}

static message_id state_blank(facts *known, span value) {
    span word = jg_trim(unquoted(value));
    if (!span_size(word) || is_opener(*word.start) || jg_span_is(value, "true false"))
        return NO_MESSAGE; /* where the blank is, or whether there is one */
    if (!known->blank_is_given) {
        bool is_set = jg_set_blank(known, word);
        known->blank_may_be_place = true;
        return is_set ? NO_MESSAGE : FAULT_BAD_SETTING;
    }
    /* A blank that is given as a word comes out as 0 or -1. */
    int64_t given = *known->style.blank ? jg_word_number(span_of(known->style.blank)) : 0;
    bool agrees = given < 0
                      ? span_equals(word, span_of(known->style.blank)) || jg_span_is(word, "0 -1")
                      : given == jg_word_number(word);
    return agrees ? NO_MESSAGE : FAULT_OPTIONS_DIFFER;
}

static message_id state_side(int *side, span value) {
    int64_t number = jg_word_number(jg_trim(unquoted(value)));
    bool is_side = number >= JG_MIN_SIDE && number <= JG_MAX_SIDE;
    *side = is_side ? (int)number : *side;
    bool is_fraction = number < 0 && has_only(value, DIGITS "."); /* w may be a weight */
    return is_side || is_fraction ? NO_MESSAGE : FAULT_BAD_SETTING;
}

static message_id state_shape(facts *known, span value) {
    span text = jg_trim(unquoted(value));
    survey found = jg_survey(text, &(spelling){0});
    shape size = jg_shape_at(text, NULL);
    if (!size.rows && found.words == 2 && found.cells == 2)
        size = written_shape(found.numbers[0], found.numbers[1]);
    if (size.rows)
        known->stated = size.rows > JG_MAX_SIDE ? known->stated : size;
    else if (found.words == 1 && found.numbers[0] >= 0)
        known->size = found.numbers[0] <= MAX_CELLS ? (int)found.numbers[0] : 0;
    else
        jg_suspect_sides(known, text);
    return NO_MESSAGE;
}

/* Whether two lists have the same items, however those are quoted and parted. */
static bool lists_agree(span a, span b) {
    for (;; a.start++, b.start++) {
        const char *next_a = skip_all(a, SPACES ",'\""), *next_b = skip_all(b, SPACES ",'\"");
        if (next_a == a.end || next_b == b.end)
            return next_a == a.end && next_b == b.end;
        if (*next_a != *next_b || (next_a == a.start) != (next_b == b.start))
            return false;
        a.start = next_a, b.start = next_b;
    }
}

static message_id state_only(facts *known, span value) {
    span part = is_opener(*value.start) ? (span){value.start + 1, value.end - 1} : unquoted(value);
    part.start = skip_all(part, SPACES "'\"");
    if (known->only_is_given && !lists_agree(part, jg_trim(known->only)))
        return FAULT_OPTIONS_DIFFER;
    known->only = part;
    return span_size(jg_trim(part)) ? NO_MESSAGE : FAULT_BAD_SETTING;
}

/* In a data set, a label is usually something else. */
static message_id state_label(facts *known, span value) {
    int label = jg_label_named(value);
    if (label >= 0 && known->label_is_given && label != (int)known->label)
        return FAULT_OPTIONS_DIFFER;
    known->label = label > 0 ? (jg_label)label : known->label;
    return NO_MESSAGE;
}

message_id jg_state_fact(facts *known, vocabulary *words, key_kind key, span value) {
    int64_t number = jg_word_number(unquoted(value));
    if ((key == KEY_BLANK || key == KEY_MAYBE_BLANK) && jg_goal_named(value) > JG_GOAL_LAST)
        return FAULT_BAD_SETTING; /* "blank": "first" speaks of the goal */
    switch (is_null(value) ? KEY_OTHER : key) {
    case KEY_COST:
        known->has_costs = true;
        return NO_MESSAGE;
    case KEY_LAYOUT:
        return jg_span_is(unquoted(value), "f true") || jg_meaning_of(words, value).speaks_of_layout
                   ? FAULT_POSITIONS
                   : NO_MESSAGE;
    case KEY_BY_ROW:
        return jg_span_is(value, "true t 1") ? NO_MESSAGE : FAULT_TRANSPOSED;
    case KEY_WALLS:
        return jg_span_is(unquoted(value), "false 0 [] =") ? NO_MESSAGE : FAULT_UNREAD_FORM;
    case KEY_MAYBE_SIDE:
        jg_suspect_sides(known, span_size(value) < 16 ? value : span_of(""));
        return NO_MESSAGE;
    case KEY_MAYBE_BLANK:
        known->maybe_blank = number > 0 && number < MAX_CELLS ? (int)number : 0;
        return NO_MESSAGE;
    case KEY_ROWS:
    case KEY_COLS:
        return state_side(key == KEY_ROWS ? &known->stated.rows : &known->stated.cols, value);
    case KEY_SHAPE:
        return state_shape(known, value);
    case KEY_BLANK:
        return state_blank(known, value);
    case KEY_CUSTOM:
        known->style.is_custom |= jg_span_is(unquoted(value), "true 1");
        return NO_MESSAGE;
    case KEY_ONLY:
        return state_only(known, value);
    case KEY_LABEL:
        return state_label(known, value);
    default:
        return NO_MESSAGE;
    }
}

/* ---- Shapes ---- */

shape jg_flat_shape(int cells, const facts *known) {
    shape size = known->stated;
    if (size.rows || size.cols) {
        size.rows = size.rows ? size.rows : cells / size.cols;
        size.cols = size.cols || !size.rows ? size.cols : cells / size.rows;
        return cells && shape_cells(size) == cells ? size : UNKNOWN_SHAPE;
    }
    int side = JG_MIN_SIDE;
    while (side < JG_MAX_SIDE && side * side < cells)
        side++;
    return cells == shape_cells(known->given)   ? known->given
           : cells == shape_cells(known->usual) ? known->usual
           : cells == side * side               ? (shape){side, side}
                                                : UNKNOWN_SHAPE;
}

message jg_flat_fault(int cells, const facts *known, int64_t line) {
    enum {
        MOST_LISTED = 2
    };
    shape expected = expected_shape(known);
    if (expected.rows)
        return MESSAGE(FAULT_WRONG_TILE_COUNT, line, expected.rows, expected.cols,
                       shape_cells(expected), cells);
    if (known->stated.rows || known->stated.cols)
        return MESSAGE(FAULT_WRONG_SIDE, line, cells, known->stated.rows + known->stated.cols);
    int rows[MOST_LISTED], count = 0;
    for (int side = JG_MAX_SIDE; side >= JG_MIN_SIDE && count < MOST_LISTED; side--)
        if (cells % side == 0 && side * side < cells && cells / side <= JG_MAX_SIDE)
            rows[count++] = side;
    message said = MESSAGE(count ? FAULT_UNKNOWN_SHAPE : FAULT_NOT_A_BOARD, line, cells);
    for (int i = 0; i < count; i++) {
        size_t used = strlen(said.text);
        snprintf(said.text + used, sizeof said.text - used, "%s%dx%d%s%dx%d", i ? ", " : "",
                 rows[i], cells / rows[i], i == count - 1 ? " or " : ", ", cells / rows[i],
                 rows[i]);
    }
    return said;
}

message jg_check_stated_shape(shape size, bool is_guess, const facts *known, int64_t line) {
    int cells = shape_cells(size);
    const shape *wanted[] = {&known->given, &known->stated};
    for (int i = 0; i < 2; i++) {
        shape one = *wanted[i];
        if ((one.rows && one.rows != size.rows) || (one.cols && one.cols != size.cols))
            return one.rows && one.cols
                       ? MESSAGE(FAULT_WRONG_SIZE, line, size.rows, size.cols, one.rows, one.cols)
                       : MESSAGE(FAULT_WRONG_SIDE, line, cells, one.rows + one.cols);
    }
    int number = known->size;
    if (number && number != size.rows && number != size.cols && number != cells &&
        number != cells - 1)
        return MESSAGE(FAULT_WRONG_SIDE, line, cells, number);
    for (int side = JG_MIN_SIDE; is_guess && !known->has_costs && side < 64; side++)
        if (known->maybe_sides >> side & 1 && cells % side == 0 && side != size.rows &&
            side < cells)
            return MESSAGE(FAULT_UNCLEAR_SIDE, line, size.rows, size.cols, side);
    return NO_FAULT;
}
