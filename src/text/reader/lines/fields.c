/* Columns that have no header. Every field that is a board is read. */
#include "text/reader/lines/lines.h"
#include "text/reader/meaning/plain.h"

/* A mistyped board counts too, since skipping it would put all later answers out of step. So does a
 * field of tiles that is `usual_size` long, as a board on the same line is. */
static bool is_board_field(jg_reader *self, span field, size_t usual_size) {
    span text = jg_trim(unquoted(field));
    if (span_size(text) < 4 || starts_with(text, "0."))
        return false;
    if (span_size(field) == usual_size && usual_size > 8 && has_only(text, DIGITS "._xX/ "))
        return true;
    if (jg_interpret_plain(&self->in, text, &self->known, &NO_BOARD))
        return true;
    survey words = survey_of(self, text);
    bool has_cells = is_custom(self) ? words.open_cells && (words.words > 1 || is_string(field))
                                     : words.has_tiles;
    if (!has_cells || jg_has_list(text))
        return has_cells;
    row_range rows = scan_line(self, text, AS_TEXT);
    bool marks_rows = rows.count > 1;
    verdict made = jg_interpret_freely(&self->in, rows, &self->known, IN_FIELD);
    if (is_custom(self))
        return made.is_near && (made.board || marks_rows);
    /* A date or a short number must be a sound board, and show its shape or have the given one. */
    if (is_year(words.numbers[0]) || (words.words == 1 && made.cells < 8))
        return made.board &&
               (marks_rows || made.cells == shape_cells(expected_shape(&self->known)));
    return made.is_near &&
           (made.cells >= FEWEST_RECOGNISABLE_CELLS || (marks_rows && has_any_of(text, " ")));
}

/* Whether a field that is no board may be skipped: it is neither a part of the board in the field
 * `before` it, nor an operation on that. */
static bool is_harmless_field(jg_reader *self, span field, span before, char delimiter) {
    survey words = survey_of(self, field);
    if (words.cells > 1 && words.has_tiles && has_any_of(field, " ,\t"))
        return false;
    if (words.prose) {
        meaning said = meaning_of(self, field);
        return !said.speaks_of_layout && !(said.kinds & WORD_REARRANGING && delimiter == ' ');
    }
    span top_row = {before.start, jg_find(before, "/")}; /* as in "123/405 786" */
    bool is_row = top_row.end < before.end && span_size(field) == span_size(top_row) &&
                  words.has_tiles && !has_any_of(before, " ");
    bool is_operator = delimiter == ' ' && !is_name_character(*field.start) &&
                       !is_one_of(*field.start, is_custom(self) ? "(\"'" : "(\"'#") &&
                       !jg_span_is(field, "? . ! -1");
    bool is_list = jg_has_list(field) && *field.start != '(';
    return !is_row && !is_operator && !is_list &&
           !(has_any_of(field, "?") && has_any_of(field, DIGITS));
}

/* 0 unless the other fields are harmless. Sets `usual_size` to that of the first board's field. */
static int count_boards(jg_reader *self, span text, char delimiter, size_t *usual_size) {
    int boards = 0, numbers_in_a_row = 0;
    span before = {text.start, text.start};
    item_cursor each = items_of(text, delimiter);
    for (*usual_size = 0; !*usual_size && jg_next_item(&each);)
        *usual_size = is_board_field(self, each.item, 0) ? span_size(each.item) : 0;
    for (each = items_of(text, delimiter); *usual_size && jg_next_item(&each); before = each.item) {
        bool is_board = is_board_field(self, each.item, *usual_size);
        numbers_in_a_row = jg_word_number(each.item) >= 0 && !is_board ? numbers_in_a_row + 1 : 0;
        if (numbers_in_a_row > 1 && delimiter != '\t' && jg_has_list(text))
            return 0; /* they may be a row that has lost its brackets */
        if (!is_board && span_size(each.item) &&
            !is_harmless_field(self, each.item, before, delimiter))
            return 0;
        boards += is_board;
    }
    return each.index > 0 ? boards : 0;
}

/* A field may give the role or the shape of the board beside it, as in "123456780 (goal)". */
static void read_remark_field(jg_reader *self, span field) {
    bool is_aside = span_size(field) > 1 && *field.start == '(';
    if ((has_prose(field) || jg_shape_at(field, NULL).rows) &&
        !jg_has_list(is_aside ? inside_of(field) : field))
        jg_read_remark(self, field, true);
}

bool jg_read_fields(jg_reader *self, span text, const char *delimiters) {
    size_t usual_size = 0;
    int boards = 0;
    for (; *delimiters; delimiters++)
        if (memchr(text.start, *delimiters, span_size(text)) &&
            (boards = count_boards(self, text, *delimiters, &usual_size)))
            break;
    if (!boards)
        return false;
    jg_grid_close(self);
    if (boards == 2 && self->titles.may_be_header && needs_roles(self) &&
        self->pairing.name.is < START) {
        jg_put(self, refusal(MESSAGE(FAULT_SECOND_BOARD, self->source.line, 0)));
        return true;
    }
    uint64_t maybe_sides = self->known.maybe_sides;
    int64_t id = -1;
    for (item_cursor each = items_of(text, *delimiters); boards == 1 && jg_next_item(&each);)
        read_remark_field(self, each.item);
    for (item_cursor each = items_of(text, *delimiters); jg_next_item(&each);) {
        int64_t number = jg_word_number(each.item);
        if (is_board_field(self, each.item, usual_size)) {
            jg_read_value(self, each.item, id);
        } else if (number >= 0) {
            jg_note(&self->queue,
                    MESSAGE(each.index ? NOTE_LENGTH : NOTE_INDEX, self->source.line, number));
            /* Two numbers may be the sides, as in 8,2,0123456789ABCDEF. */
            if (each.index == 1 && id > 0 && id < 64 && number < 64 &&
                jg_flat_shape((int)(id * number), &(facts){0}).rows)
                self->known.maybe_sides |= UINT64_C(1) << id;
            id = each.index ? id : number;
        } else if (boards > 1) {
            read_remark_field(self, each.item);
        }
    }
    self->known.maybe_sides = maybe_sides;
    return true;
}
