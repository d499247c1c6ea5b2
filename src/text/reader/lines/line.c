#include "text/reader/lines/lines.h"

/* ---- Parts without cells ---- */

static bool read_heading(jg_reader *self, span text) {
    board_name name = jg_name_in_heading(self, text, false);
    if (!name.is)
        return false;
    jg_grid_close(self);
    jg_read_claims(self, text);
    jg_name_next(self, name);
    self->titles.expects_boards = false;
    return true;
}

/* A title, a name, or a label whose value is no board. */
static void read_prose(jg_reader *self, labelled part) {
    bool has_label = span_size(part.label), is_alone = has_label && !span_size(jg_trim(part.value));
    bool is_code = has_label && part.label.end[-1] == '=';
    if ((!has_label || (is_alone && !is_code)) && read_heading(self, part.whole))
        return;
    jg_grid_close(self);
    if (is_alone && is_code)
        jg_read_claims(self, part.label);
    else
        jg_read_title(self, self->source.line, part.whole, has_label);
    if (is_alone) { /* a role that a title only mentions is none */
        board_name name = jg_name_in_label(self, part.label);
        jg_name_next(
            self, name.is < START || is_code ? name : (board_name){KNOWN_NAME, .line = name.line});
    }
}

/* ---- Labels and their values ---- */

/* Whether a labelled value is cells, rather than a count, a measure or words. */
static bool has_cells(jg_reader *self, labelled part) {
    span value = trim_value(part.value);
    survey found = survey_of(self, value);
    bool names_board = part.key >= KEY_TARGET && span_size(unquoted(value)) > 1 && !is_null(value);
    if (part.key == KEY_ID || (part.key == KEY_MAYBE_GOAL && jg_try_value(self, value).board))
        return part.key != KEY_ID || found.has_board;
    if (is_custom(self) && found.open_cells)
        return (found.words > 1 || names_board) && span_size(value) > 2;
    if (is_custom(self))
        return names_board ? !jg_has_list(value) || is_opener(*value.start)
                           : found.words > 1 && part.label.end[-1] == ':' && !found.prose;
    if (part.key < KEY_MAYBE_GOAL && has_any_of(value, "-") && jg_has_list(value) &&
        !has_any_of(value, "23456789"))
        return false; /* directions, as in dx = [1, 0, -1, 0] */
    if (found.words != 1 || jg_has_list(value))
        return found.has_tiles && (found.cells > 1 || found.has_board ||
                                   part.key >= KEY_MAYBE_GOAL || has_any_of(value, "/?"));
    if (has_only(value, "?"))
        return names_board && part.key <= KEY_GOAL;
    return names_board ? found.has_tiles && span_size(unquoted(value)) > 2 : found.has_board;
}

static bool is_setting(jg_reader *self, labelled part) {
    return is_fact(part.key) && span_size(jg_trim(part.value)) &&
           (part.key == KEY_ONLY || !survey_of(self, part.value).has_board) &&
           !(part.key < KEY_ROWS && jg_has_list(part.value));
}

static void read_named_cells(jg_reader *self, labelled part) {
    board_name name = jg_name_in_label(self, part.label);
    /* A numbered label may be a row's, as in "Row 2: 4 0 6". */
    bool may_be_row =
        name.is < START && !jg_has_list(part.value) && (!name.is || !has_prose(part.label));
    if (!may_be_row)
        jg_grid_close(self);
    shape declared = jg_declared_shape(part.label);
    if (declared.rows)
        self->known.usual = declared;
    else
        jg_read_claims(self, part.label);
    if (name.is && !(may_be_row && jg_row_above(self).count))
        jg_name_next(self, name);
    jg_read_boards(self, part.value);
    self->titles.expects_boards = false;
}

static void read_labelled(jg_reader *self, labelled part) {
    span value = trim_value(part.value);
    bool is_of_goal = part.key >= KEY_MAYBE_GOAL && part.key <= KEY_GOAL && span_size(value);
    if (is_of_goal && jg_goal_named(value) >= 0) {
        jg_grid_close(self);
        name_next(self, GOAL, UNNAMED);
        jg_put(self, goal_by_name(jg_goal_named(value), self->source.line));
    } else if (has_cells(self, part)) {
        read_named_cells(self, part);
    } else {
        read_prose(self, part);
        bool copies_goal = meaning_of(self, value).roles[0] == GOAL &&
                           !has_any_of(value, " ("); /* self.goal = goal */
        if (is_of_goal && !copies_goal && (part.key == KEY_GOAL || jg_states_goal(part.key, value)))
            self->pairing.unread_goal = self->source.line;
    }
}

static void read_unlabelled(jg_reader *self, labelled part) {
    span text = jg_trim(part.value);
    survey found = survey_of(self, text);
    bool has_list = jg_has_list(text);
    bool may_be_title = is_custom(self) && found.prose && !has_list && !has_any_of(text, "/");
    if (may_be_title && found.open_cells &&
        has_any_of(text, " ")) { /* the 0 of "Level 10" is no blank */
        tally counts = jg_tally(scan_line(self, text, AS_ONE_ROW));
        found.open_cells = counts.blanks + counts.free_cells + has_any_of(text, ",;|\t._\"");
    }
    if (may_be_title && !found.open_cells) {
        bool is_named = self->pairing.name.is >= START && !self->pairing.name.is_used &&
                        !self->grid.rows.count && !self->grid.doubtful.count;
        if (!is_named && read_heading(self, text))
            return;
        row_range one = scan_line(self, text, AS_ONE_ROW);
        if (one.count)
            row_at(one, 0)->may_be_title = true;
        (jg_row_above(self).count ? jg_grid_add : jg_grid_add_doubtful)(self, one);
        return;
    }
    /* Not so "(0 is the blank)" or "[easy]". */
    bool is_aside = (is_custom(self) ? *text.start == '(' : is_opener(*text.start)) &&
                    found.prose && !has_any_of(text, ",:\"'");
    bool is_literal =
        has_list && (found.cells > 3 || (*text.start == '[' && text.end[-1] == ']' && !is_aside));
    bool is_object = *text.start == '{' && has_any_of(text, ":");
    if (found.has_tiles || is_literal || is_object || jg_span_is(text, "?") ||
        (is_custom(self) && !is_aside)) {
        jg_read_boards(self, part.value);
        self->titles.expects_boards = !self->pairing.name.line && !has_list;
    } else {
        read_prose(self, part);
    }
}

/* ---- Statements ---- */

/* Whether nothing shows that a line, whose first part is `first`, is anything but a row. */
static bool may_be_row(jg_reader *self, labelled first, span text) {
    bool has_clear_label =
        span_size(first.label) &&
        (!span_size(first.value) || *first.value.start == ' ' || first.key >= KEY_MAYBE_GOAL);
    return !is_custom(self) && !has_clear_label && !is_setting(self, first) && !jg_has_list(text) &&
           !span_size(jg_find_arrow(text)) && !continues_titles(self, text) &&
           !jg_name_in_heading(self, text, false).is;
}

static void read_parts(jg_reader *self, span text) {
    span rest = text;
    labelled first = jg_take_part(self, &rest);
    if (jg_may_change_board(self, jg_trim(text)) && !jg_try_value(self, first.value).is_near) {
        jg_retract(&self->queue, quoting(FAULT_UNREAD_FORM, self->source.line, text));
        return;
    }
    if (may_be_row(self, first, text) && jg_read_odd_row(self, text, first.value))
        return;
    /* Cells before a label are a row with a typo, as in "7 8 a=b", unless they are a board. */
    bool begins_with_cells = !span_size(first.label) && span_size(rest) &&
                             !jg_has_list(first.value) && !has_prose(first.value);
    if (begins_with_cells && jg_try_value(self, first.value).cells < FEWEST_RECOGNISABLE_CELLS) {
        jg_read_cells(self, text);
        return;
    }
    /* Settings are read first, since one may stand after its board on the line. */
    for (int wants_settings = 1; wants_settings >= 0; wants_settings--) {
        rest = (span){first.whole.end, text.end};
        for (labelled part = first; span_size(jg_trim(part.whole)) && !self->queue.has_stopped;
             part = jg_take_part(self, &rest)) {
            if (is_setting(self, part) != wants_settings)
                continue;
            if (wants_settings) {
                jg_grid_close(self);
                jg_read_fact(self, part.key, trim_value(part.value), part.whole);
            } else {
                (span_size(part.label) ? read_labelled : read_unlabelled)(self, part);
            }
        }
    }
}

static span label_of(jg_reader *self, span text) {
    return jg_take_part(self, &text).label;
}

/* The dash of a YAML or Markdown list is no blank. Before a name, it begins a new record. */
static span without_dash(jg_reader *self, span text) {
    if (!starts_with(jg_trim(text), "- "))
        return text;
    span rest = {jg_trim(text).start + 1, text.end}, label = label_of(self, rest);
    title_state *titles = &self->titles;
    if (has_prose(label) && (titles->is_in_list || !meaning_of(self, label).roles[0])) {
        jg_grid_close(self);
        jg_end_pair(self);
        self->last.board = NULL;
        titles->outside_list = self->known =
            titles->is_in_list ? titles->outside_list : self->known;
        titles->is_in_list = true;
    }
    if (has_prose(label) || jg_has_list(rest) || is_string(jg_trim(rest)))
        return rest;
    survey found = survey_of(self, rest);
    bool is_whole = found.open_cells && found.has_board &&
                    (found.words == 1 || found.cells > 8 || has_any_of(rest, "/"));
    return is_whole && !jg_try_value(self, text).board && jg_try_value(self, rest).board ? rest
                                                                                         : text;
}

/* A statement whose brackets do not match. */
static void read_broken(jg_reader *self, span text, message fault) {
    survey found = survey_of(self, text);
    if (fault.id == FAULT_TOO_DEEP || fault.id == FAULT_LINE_TOO_LONG || self->source.long_list) {
        jg_stop_reading(&self->queue, fault);
    } else if (has_any_of(text, ":") && *jg_trim(text).start == '{') {
        jg_grid_close(self);
        jg_put(self, refusal(fault));
    } else if (found.has_tiles || found.cells > 1 || (is_custom(self) && found.words)) {
        if (span_size(label_of(self, text))) {
            jg_grid_close(self);
            jg_name_next(self, jg_name_in_label(self, label_of(self, text)));
        }
        jg_grid_add_broken(self, fault);
    } else if (found.words) {
        read_prose(self, (labelled){{text.start, text.start}, KEY_OTHER, text, text});
    }
}

void jg_read_statement(jg_reader *self) {
    span text = buffer_text(&self->source.text), trimmed = jg_trim(text);
    if (self->source.fault.id) {
        read_broken(self, text, self->source.fault);
    } else if (jg_read_object(self, trimmed) || jg_read_marks(self, text) ||
               jg_span_is(trimmed, "sep=, sep=; sep=|")) {
        return; /* sep= is a hint for spreadsheets */
    } else if (span_equals(jg_find_arrow(trimmed), trimmed) &&
               (!is_custom(self) || span_size(trimmed) > 1)) {
        jg_grid_close(self);
        name_next(self, GOAL, UNNAMED);
    } else if (jg_after_game_id(trimmed, &self->known.style, &(shape){0})) {
        jg_read_boards(self, text);
    } else {
        read_parts(self, without_dash(self, text));
    }
}
