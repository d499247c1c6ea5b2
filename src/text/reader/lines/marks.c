/* Lines that may be decoration or cells: ruled lines, comments, and rows of odd cells. */
#include "text/reader/lines/lines.h"

bool jg_is_rule(span text, const spelling *style) {
    text = jg_trim(text);
    if (starts_with(text, "```"))
        return !jg_survey(text, style).has_board;
    bool has_stroke = false;
    for (span rest = text; span_size(rest); jg_take_character(&rest)) {
        bool is_box = starts_with(rest, BOX_LINE);
        if (!is_box && !is_one_of(*rest.start, "-=+|: \t"))
            return has_only(text, style->is_custom ? "{}];" : "{}[]();$`\"\\ \t");
        has_stroke |= is_box || starts_with(rest, "--") || starts_with(rest, "-+") ||
                      (starts_with(rest, "==") && has_any_of(text, " |+"));
    }
    has_stroke |= has_any_of(text, "|") && has_any_of(text, "-");
    /* A row of a compact custom board may be all dashes and walls. */
    return has_only(text, "| \t") || (has_stroke && !(style->is_custom && has_only(text, "-=")));
}

void jg_read_comment(jg_reader *self, span text, bool is_alone) {
    board_name *name = &self->pairing.name;
    if (starts_with(text, "#define "))
        jg_read_claims(self, (span){text.start + strlen("#define "), text.end});
    if (is_alone && name->line == self->source.line - 1 && !name->is_used &&
        survey_of(self, text).has_board)
        name->is = UNNAMED; /* the named board is commented out */
    /* One that follows a later row of a grid names nothing. */
    bool may_name =
        is_alone || !jg_row_above(self).count || has_any_of(buffer_text(&self->source.text), ":=");
    if (may_name && jg_name_in_heading(self, text, true).is)
        jg_grid_close(self);
    jg_read_remark(self, text, may_name);
}

/* A line that begins with # may be a comment; or a row or a board whose first cell is the blank; or
 * a spreadsheet's failed formula, such as #REF! or #N/A. False if it is surely cells. */
static bool read_hash_line(jg_reader *self, span text) {
    span after = {skip_all(text, "#%"), text.end}, word = {after.start, jg_find(after, " \t,;|")};
    if (span_size(word) && is_letter(*word.start) &&
        (is_one_of(word.end[-1], "!?") || has_any_of(word, "/")))
        return false;
    verdict rest = jg_try_value(self, after), whole = jg_try_value(self, text);
    bool is_whole =
        has_any_of(text, "/") || (whole.cells >= FEWEST_UNAMBIGUOUS_CELLS && !is_custom(self));
    if (is_whole && whole.is_near && !rest.board && (is_custom(self) || !rest.has_written_blank))
        return false;
    if (jg_name_in_heading(self, text, true).is || (rest.board && rest.has_written_blank)) {
        jg_read_comment(self, text, true);
        return true;
    }
    jg_read_remark(self, text, false);
    row_range one = scan_line(self, text, AS_ONE_ROW);
    bool has_cells =
        !has_any_of(text, " ") || has_only(text, "# ") || survey_of(self, text).open_cells;
    bool may_be_walls =
        is_custom(self) && one.count && has_cells && !jg_has_words(one, 0) && !has_only(text, "#");
    (may_be_walls ? jg_grid_add : jg_grid_add_doubtful)(self, one);
    return true;
}

bool jg_read_marks(jg_reader *self, span text) {
    span marks = jg_trim(text);
    if (!span_size(marks) || jg_is_rule(marks, &self->known.style))
        return true;
    if (is_one_of(*marks.start, is_custom(self) ? "#" : "#%"))
        return read_hash_line(self, marks);
    if (span_size(marks) < 2 || !has_only(marks, is_custom(self) ? "-=+*~" : "-=+_*~|:./\\,; \t&"))
        return false;
    row_range one = scan_line(self, text, AS_ONE_ROW);
    if (width_at(one, 0) == 1 && has_any_of(marks, ",;\t"))
        return false; /* a blank beside an empty field */
    if (!is_custom(self) && has_only(marks, "= "))
        self->grid.walls = jg_row_above(self).count ? jg_cells_in_row(one, 0) : 0;
    else if (is_custom(self) && has_only(marks, "-") && jg_fits_row_above(self, one))
        jg_grid_add_broken(self, quoting(FAULT_UNCLEAR_LINE, self->source.line, marks));
    else
        jg_grid_add_doubtful(self, one);
    return true;
}

static bool repeats_one_word(row_range one) {
    const text_cell *cells = cells_of(one, 0);
    for (int col = 1; col < width_at(one, 0); col++)
        if (!span_equals(text_of(one, cells), text_of(one, cells + col)))
            return false;
    return width_at(one, 0) > 1 && cells->value == OTHER_WORD;
}

bool jg_read_odd_row(jg_reader *self, span text, span value) {
    survey found = survey_of(self, text);
    row_range one = found.has_board && !jg_row_above(self).count
                        ? (row_range){0}
                        : scan_line(self, text, AS_ONE_ROW);
    if (!one.count || survey_of(self, text_of(one, cells_of(one, 0))).has_board)
        return false;
    bool has_mostly_tiles = found.words > 1 && 2 * jg_tally(one).words < width_at(one, 0);
    bool is_junk = !found.has_tiles && (found.cells < found.words || !found.words) &&
                   (has_mostly_tiles || !found.prose);
    bool may_be_top_row = is_junk || (!found.has_board && repeats_one_word(one));
    if ((!may_be_top_row && !jg_fits_row_above(self, one)) || jg_try_value(self, value).board)
        return false;
    bool is_stray =
        is_junk && !found.prose && value.start == text.start && jg_row_above(self).count;
    one = scan_line(self, text, AS_ONE_ROW);
    row_at(one, 0)->may_be_title = true;
    (is_stray || *jg_trim(text).start == '#' ? jg_grid_add : jg_grid_add_doubtful)(self, one);
    return true;
}
