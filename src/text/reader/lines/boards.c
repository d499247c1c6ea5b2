#include "text/reader/lines/lines.h"
#include "text/reader/meaning/plain.h"

#define ANY_DELIMITER "\t,;| "

/* ---- Cells ---- */

/* A first row 0,1,2,... is a board, but also what data tools write as a header. */
static void note_if_header(jg_reader *self, row_range one) {
    bool is_first = !self->pairing.had_item && !self->pairing.is_holding && !self->grid.rows.count;
    bool counts_up = is_first && !self->pairing.name.is && row_at(one, 0)->delimiter != ' ';
    for (int i = 0; counts_up && i < width_at(one, 0); i++)
        counts_up = cells_of(one, 0)[i].value == (uint32_t)i;
    if (self->possible_header)
        jg_note(&self->queue, MESSAGE(NOTE_MAYBE_HEADER, self->possible_header, 0));
    self->possible_header =
        counts_up && width_at(one, 0) >= FEWEST_UNAMBIGUOUS_CELLS ? self->source.line : 0;
}

static bool may_be_fields(const jg_reader *self, row_range one) {
    int width = width_at(one, 0);
    bool has_odd_cell = row_at(one, 0)->has_mixed_separators;
    for (const text_cell *at = cells_of(one, 0); at < cells_of(one, 0) + width; at++)
        has_odd_cell |=
            at->value > MAX_CELLS || (at->size > 3 && width < FEWEST_RECOGNISABLE_CELLS);
    return width > 1 && has_odd_cell && !jg_fits_row_above(self, one);
}

static void read_one_row(jg_reader *self, span text, row_range one) {
    if (may_be_fields(self, one)) {
        verdict made = jg_interpret_freely(&self->in, one, &self->known, ON_ONE_LINE);
        if (!(made.board && made.has_written_blank) && jg_read_fields(self, text, ANY_DELIMITER))
            return;
        one = scan_line(self, text, AS_TEXT);
    }
    note_if_header(self, one);
    jg_grid_offer(self, one);
}

static void read_marked_rows(jg_reader *self, span text, row_range rows) {
    bool has_tabbed_fields =
        row_at(rows, 0)->delimiter == '\t' && row_at(rows, 0)->has_mixed_separators;
    verdict made = jg_interpret(&self->in, rows, &self->known, ON_ONE_LINE);
    if (made.board && made.has_written_blank && !has_tabbed_fields && !self->grid.rows.count &&
        !self->grid.doubtful.count) {
        jg_put(self, made);
        return;
    }
    made = jg_interpret_freely(&self->in, rows, &self->known, ON_ONE_LINE);
    bool is_whole = made.board && (made.has_written_blank || !is_custom(self));
    bool marks_may_part_fields = !made.is_near || is_custom(self);
    if ((!is_whole || has_tabbed_fields) &&
        jg_read_fields(self, text, marks_may_part_fields ? ANY_DELIMITER : "\t, "))
        return;
    /* A mark such as the / of "7 n/a 6" may be a typo in one cell of a grid. */
    row_range one = scan_line(self, text, AS_ONE_ROW);
    bool has_typo = made.said.id == FAULT_NOT_A_TILE || jg_fits_row_above(self, one);
    if (!is_whole && one.count && (has_typo || !made.is_near || is_custom(self))) {
        made.said = made.board ? MESSAGE(FAULT_NO_BLANK, made.line, 0) : made.said;
        row_at(one, 0)->flaw = has_typo && !made.is_near
                                   ? quoting(FAULT_NOT_A_TILE, self->source.line, text)
                                   : made.said;
        jg_grid_add_doubtful(self, one);
        return;
    }
    jg_grid_close(self);
    jg_put(self,
           jg_interpret(&self->in, scan_line(self, text, AS_TEXT), &self->known, ON_ONE_LINE));
}

/* After a whole board that has its blank, a # begins a comment. */
static span without_comment(jg_reader *self, span text, row_range rows) {
    const text_row *last = row_at(rows, rows.count - 1);
    if (is_custom(self) || !last->hash_at || last->hash_at == last->width - 1)
        return text;
    span before = {text.start, jg_find(text, "#")};
    survey found = survey_of(self, before);
    bool is_whole =
        rows.count > 1 ? last->hash_at == width_at(rows, 0) : found.cells > 8 || last->hash_at == 1;
    return is_whole && found.open_cells && found.has_board ? before : text;
}

void jg_read_cells(jg_reader *self, span text) {
    row_range rows = scan_line(self, text, AS_TEXT);
    span cells = rows.count ? without_comment(self, text, rows) : text;
    rows = cells.end < text.end ? scan_line(self, cells, AS_TEXT) : rows;
    if (rows.count)
        (rows.count == 1 ? read_one_row : read_marked_rows)(self, cells, rows);
}

/* ---- Brackets ---- */

/* Lists on a line of their own may be the rows of a grid. False if they cannot be. */
static bool read_listed_rows(jg_reader *self, span text) {
    bool goes_on = text.end[-1] == ',';
    bool stands_alone = is_opener(*text.start) && !has_any_of(text, "\n");
    if ((!goes_on && !stands_alone) || self->source.long_list ||
        jg_scan_lists(self, trim_value(text), &self->known.style).id)
        return false;
    row_range lists = all_rows(&self->cells);
    if (!lists.count || (lists.count > 1 && !goes_on && !jg_row_above(self).count))
        return false;
    /* A list of long words is one of boards, or of compact rows. The + is that of 1.000e+00. */
    const text_cell *cells = cells_of(lists, 0);
    bool has_long_words =
        cells->size >= FEWEST_RECOGNISABLE_CELLS && cells[width_at(lists, 0) > 1].size > 3;
    if (has_long_words && !jg_fits_row_above(self, lists) && !has_any_of(text, "+") &&
        (!is_custom(self) || has_any_of(text, "/")))
        return false;
    for (int i = 0; i < lists.count; i++)
        jg_grid_offer(self, rows_between(lists.store, i, i + 1));
    return true;
}

/* Every board in the value takes the waiting name, unless that has a role for each of two. */
static void read_whole_value(jg_reader *self, span text) {
    board_name *name = &self->pairing.name;
    jg_grid_close(self);
    name->stays = !name->then;
    jg_read_value(self, text, -1);
    name->is = name->stays && name->is_used ? UNNAMED : name->is;
    name->stays = false;
}

bool jg_read_object(jg_reader *self, span text) {
    if (!starts_with(text, "{\"") || self->source.long_list || *self->titles.variables[0] ||
        jg_step(text, text.start) != text.end || !jg_value_after_key(inside_of(text)))
        return false;
    read_whole_value(self, text);
    self->titles.expects_boards = false;
    return true;
}

static void read_brackets(jg_reader *self, span text) {
    if (read_listed_rows(self, text))
        return;
    bool is_expression = jg_parse_expression(trim_value(text), &(expression){0});
    bool has_row_above = jg_row_above(self).count;
    /* Brackets that close too early must share a fault with the rows beside them. */
    bool may_be_broken =
        *text.start != '{' && (has_row_above || text.end[-1] == ',' || has_any_of(text, "\n"));
    verdict first = !is_expression || may_be_broken ? jg_try_value(self, text) : NO_BOARD;
    if (!is_expression && !first.board && jg_read_fields(self, trim_value(text), ANY_DELIMITER))
        return;
    if (may_be_broken && !first.board &&
        (first.said.id == FAULT_OUTSIDE_ROWS || (has_row_above && !first.is_near)))
        jg_grid_add_broken(self, first.said);
    else
        read_whole_value(self, text);
}

static void read_board_text(jg_reader *self, span text) {
    span value = trim_value(text);
    bool is_plain = !self->grid.rows.count && starts_with(value, "[") &&
                    jg_interpret_plain(&self->in, value, &self->known, &NO_BOARD);
    if ((is_plain && expected_shape(&self->known).cols < 9) ||
        (is_string(value) && survey_of(self, value).words > 1) ||
        jg_after_game_id(value, &self->known.style, &(shape){0}))
        read_whole_value(self, value);
    else if (jg_has_list(text))
        read_brackets(self, jg_trim(text));
    else
        jg_read_cells(self, is_string(value) && jg_trim(text).end[-1] == ';' ? value : text);
}

/* ---- Arrows ---- */

span jg_find_arrow(span text) {
    for (const char *at = text.start; at < text.end && *at != '<'; at = jg_step(text, at)) {
        span arrow = {at, at + (*at == '>' ? 1 : strlen("→"))};
        while (*at == '>' && arrow.start > text.start && is_one_of(arrow.start[-1], "-="))
            arrow.start--;
        if (*at == '>' || (*at == *"→" && arrow.end <= text.end && jg_span_is(arrow, "→ ↓ ⇒ ⟶")))
            return arrow;
    }
    return (span){text.end, text.end};
}

void jg_read_boards(jg_reader *self, span text) {
    span arrow = jg_find_arrow(text), left = {text.start, arrow.start},
         right = {arrow.end, text.end};
    if (span_size(jg_trim(left)) < 3 || span_size(jg_trim(right)) < 3 ||
        span_size(jg_find_arrow(right))) {
        read_board_text(self, text);
        return;
    }
    verdict start = jg_try_value(self, left), goal = jg_try_value(self, right);
    bool may_be_tile = is_custom(self) && (span_size(arrow) == 1 || !is_ascii(*arrow.start));
    if (may_be_tile ? start.board && goal.board : start.is_near || goal.is_near) {
        jg_grid_close(self);
        jg_end_pair(self);
        name_next(self, START, GOAL);
        read_board_text(self, left);
        jg_grid_close(self);
        read_board_text(self, right);
        jg_grid_close(self);
        return;
    }
    /* The arrow may stand between two grids, in one of their rows. */
    if (2 * width_at(scan_line(self, left, AS_ONE_ROW), 0) == width_at(jg_row_above(self), 0)) {
        char *own = self->source.text.data;
        memset(own + (arrow.start - own), ' ', span_size(arrow));
        name_next(self, START, GOAL);
    }
    read_board_text(self, text);
}
