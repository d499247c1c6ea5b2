#include "text/reader/problems/pairing.h"

static board_name name_with_roles(const jg_reader *self, meaning said) {
    bool heads_list = said.roles[0] == START && !said.roles[1] && said.kinds & WORD_PLURAL;
    return (board_name){heads_list ? KNOWN_NAME : said.roles[0], said.roles[1],
                        .line = self->source.line};
}

/* The last word of a declaration, such as "tiles" in "int tiles[3][3]" or "let tiles: Board". */
static span variable_in(span label) {
    span word = {label.start, label.start};
    for (const char *at = label.start; at < label.end; at = jg_step(label, at)) {
        bool is_in_word = is_name_character(*at) || (*at == '.' && word.end == at);
        word.start = is_in_word && word.end < at ? at : word.start;
        word.end = is_in_word ? at + 1 : word.end;
        if (*at == ':' && jg_sign_size(label, at) && !jg_span_is(word, "input"))
            break;
    }
    return word;
}

board_name jg_name_in_label(jg_reader *self, span label) {
    meaning said = meaning_of(self, label);
    if (is_one_of(label.end[-1], "=-")) {
        char(*variables)[QUOTE_SIZE] = self->titles.variables;
        memcpy(variables[1], variables[0], QUOTE_SIZE);
        jg_quote(variable_in(label), variables[0]);
        label = said.roles[0] ? label : variable_in(label);
        said = meaning_of(self, label);
    }
    board_name name = name_with_roles(self, said);
    if (!name.is && !has_any_of(label, DIGITS))
        name.is = said.kinds & (WORD_UNKNOWN | WORD_CALL) ? UNKNOWN_NAME : KNOWN_NAME;
    return name;
}

/* Without an aside, as in "Goal (0 is the blank):". */
static span without_aside(span text) {
    const char *bracket = jg_find(text, "(");
    bool is_aside = bracket < text.end && bracket > text.start + 3 && !is_letter(bracket[-1]);
    return (span){text.start, is_aside ? bracket : text.end};
}

board_name jg_name_in_heading(jg_reader *self, span text, bool is_comment) {
    enum {
        MOST_WORDS_BEFORE = 2 /* as in "Please enter the goal" */
    };
    text = jg_trim(text);
    span main = without_aside(text);
    meaning said = meaning_of(self, main);
    bool is_code = has_any_of(main, "=") || (has_any_of(main, "(") && *main.start != '(');
    bool says_more = said.has_unknown_after ||
                     said.unknown_before > (is_comment ? 0 : MOST_WORDS_BEFORE) ||
                     (is_comment && (said.roles[1] || has_any_of(main, DIGITS)));
    if (!said.roles[0] || text.end[-1] == '!' || is_code || says_more)
        return (board_name){0};
    board_name name = name_with_roles(self, said);
    name.alternates = name.then;
    name.is_bare_word = !name.then && !is_comment && text.end[-1] != ':';
    return name;
}

void jg_read_remark(jg_reader *self, span text, bool may_name) {
    board_name name = may_name ? jg_name_in_heading(self, text, true) : (board_name){0};
    meaning said = meaning_of(self, text);
    if (name.is)
        jg_name_next(self, name);
    else if (said.roles[0] == GOAL && !said.roles[1])
        self->pairing.goal_mention = self->source.line;
    if (!has_any_of(text, DIGITS))
        return;
    bool speaks_of_size = said.kinds & (WORD_HEIGHT | WORD_WIDTH | WORD_ROW | WORD_SIZE);
    (speaks_of_size ? jg_suspect_sides : jg_suspect_shapes)(&self->known, text);
    if (said.kinds & WORD_BLANK && jg_key_of(&self->words, text) == KEY_BLANK)
        self->known.maybe_blank = (int)(jg_survey(text, &(spelling){0}).numbers[0] % MAX_CELLS);
}

void jg_read_fact(jg_reader *self, key_kind key, span value, span whole) {
    if ((key == KEY_ROWS || key == KEY_COLS) && jg_word_number(value) > JG_MAX_SIDE)
        return; /* a program's WIDTH = 800 is its window's */
    facts before = self->known, *now = &self->known;
    message fault = quoting(FAULT_BAD_SETTING, self->source.line, whole);
    /* These two belong to one problem, and so only in a record. */
    bool is_misplaced =
        key == KEY_ONLY ? !is_null(value) : key == KEY_LABEL && jg_label_named(value) > 0;
    if (is_misplaced || (fault.id = jg_state_fact(now, &self->words, key, value))) {
        self->titles.misleading = self->titles.late_fault = fault;
        return;
    }
    /* One that follows a board may have been meant for it. That is sure enough to take back its
     * answer if the board can be read that way; otherwise only if no other board follows. */
    fault.id = FAULT_LATE_SETTING;
    bool respells = strcmp(before.style.blank, now->style.blank) != 0 ||
                    before.style.is_custom != now->style.is_custom ||
                    (before.maybe_blank != now->maybe_blank && now->maybe_blank < self->last.cells);
    bool reshapes = self->last.board &&
                    !jg_check_stated_shape(self->last_shape, self->last.is_guess, &before, 0).id &&
                    jg_check_stated_shape(self->last_shape, self->last.is_guess, now, 0).id;
    bool surely_reshapes =
        reshapes && self->last.is_guess && jg_flat_shape(self->last.cells, now).rows;
    if (self->last.board && (surely_reshapes || (respells && !*before.style.blank)))
        jg_retract(&self->queue, fault);
    else if (self->last.board && (respells || reshapes))
        self->titles.late_fault = fault;
}

/* A sentence such as "8 is the blank" or "width 8" is a statement. False for any other. */
static bool read_sentence(jg_reader *self, span text) {
    survey found = jg_survey(text, &(spelling){0});
    key_kind key = found.numbers[0] < 0 ? KEY_OTHER : jg_key_of(&self->words, text);
    if (key < KEY_MAYBE_BLANK || key > KEY_BLANK || found.cells > 1 || has_any_of(text, "-"))
        return false;
    span number = {jg_find((span){text.start + (*text.start == '('), text.end}, DIGITS), text.end};
    number.end = skip_all(number, DIGITS);
    jg_read_fact(self, key, number, text);
    return true;
}

void jg_read_claims(jg_reader *self, span text) {
    span main = without_aside(text);
    if (has_any_of(text, DIGITS) &&
        (read_sentence(self, main) || read_sentence(self, (span){main.end, text.end})))
        return;
    meaning said = meaning_of(self, text);
    bool gives_sides =
        said.kinds & WORD_HEIGHT && has_any_of(text, DIGITS); /* "3 rows and 3 columns" */
    if (said.speaks_of_layout && !gives_sides && !self->titles.misleading.id)
        self->titles.misleading = quoting(FAULT_POSITIONS, self->source.line, text);
    jg_read_remark(self, text, false);
}

/* As in b[0] = 1, b = f(b), print(b.T), shuffle(b) or solve(b, blank=8). */
static bool changes_variable(jg_reader *self, span text, span name) {
    bool begins_with_it = false;
    for (span rest = text; span_size(name) && span_size(rest); rest.start++) {
        if (!starts_with(rest, name.start) ||
            (rest.start > text.start && is_name_character(rest.start[-1])))
            continue;
        span after = {rest.start + span_size(name), rest.end};
        if (span_size(after) && is_name_character(*after.start))
            continue;
        after = jg_trim(after);
        uint32_t kinds = meaning_of(self, text).kinds;
        bool is_first = rest.start == text.start;
        bool is_target = is_first ? span_size(after) && is_one_of(*after.start, ".[+-*")
                                  : begins_with_it && has_any_of(text, "=") &&
                                        (kinds & WORD_UNKNOWN || has_any_of(text, "+-*["));
        uint32_t settings =
            WORD_BLANK | WORD_HEIGHT | WORD_WIDTH | (self->pairing.is_holding ? WORD_GOAL : 0);
        bool has_setting = !begins_with_it && kinds & settings && has_any_of(text, "(") &&
                           has_any_of((span){jg_find(text, "("), text.end}, "=") &&
                           !has_any_of(text, "<>:");
        if (is_target || starts_with(after, ".T") || starts_with(after, "[::") ||
            starts_with(after, "'") || has_setting || kinds & (WORD_REARRANGING | WORD_LAYOUT))
            return true;
        if (!is_first)
            break;
        begins_with_it = true;
    }
    return false;
}

bool jg_may_change_board(jg_reader *self, span text) {
    return changes_variable(self, text, span_of(self->titles.variables[0])) ||
           changes_variable(self, text, span_of(self->titles.variables[1]));
}

void jg_read_title(jg_reader *self, int64_t line, span text, bool has_label) {
    title_state *titles = &self->titles;
    text = jg_trim(text);
    if (titles->expects_boards && !has_label && !continues_titles(self, text)) {
        jg_put(self, refusal(quoting(FAULT_NOT_A_TILE, line, text)));
        return;
    }
    bool is_code = has_any_of(without_aside(text), "(=[") && *text.start != '(';
    jg_quote((span){text.start, jg_find(text, DIGITS SPACES)}, titles->title_word);
    titles->may_be_header = !is_code && jg_find(text, ",;\t|") < text.end;
    titles->expects_boards &= !has_label;
    jg_note(&self->queue, quoting(NOTE_TITLE, line, text));
    if (!is_code)
        jg_read_claims(self, text);
}
