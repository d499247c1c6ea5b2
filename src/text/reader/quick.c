#include "text/reader/quick.h"

#include "text/reader/meaning/plain.h"
#include "text/reader/problems/pairing.h"

/* Takes a whole line with its line end, if it is a board of this shape. */
SPECIALISED bool take_line(span *bytes, shape size, jg_board *board) {
    const char *end = size.rows == 3 ? read_compact_square(*bytes, 3, board)
                                     : read_compact_square(*bytes, 4, board);
    if (!(bytes->start = end ? end : jg_read_separated(*bytes, board, &(bool){false})))
        return false;
    skip_mark(bytes, '\r');
    return skip_mark(bytes, '\n') && same_shape(size, shape_of(board));
}

static bool has_waiting_rows(const jg_reader *self) {
    return self->grid.rows.count || self->grid.doubtful.count || self->possible_header ||
           self->table.stage;
}

bool jg_may_read_quickly(const jg_reader *self) {
    const pairing_state *pairing = &self->pairing;
    const facts *known = &self->known;
    if (!self->last.board || self->last.line != self->input.lines_ended || has_waiting_rows(self))
        return false;
    bool has_names = pairing->name.is || pairing->last_name || pairing->is_holding ||
                     pairing->had_named_start || pairing->unread_goal || pairing->goal_mention;
    bool has_facts = has_spelling(known) || known->stated.rows || known->stated.cols ||
                     known->size || known->maybe_sides || known->usual.rows != known->usual.cols ||
                     self->titles.misleading.id || self->titles.late_fault.id;
    return !has_names && !has_facts && !self->queue.withholds && !self->source.text.size &&
           !self->source.block_comment_line;
}

bool jg_read_quickly(jg_reader *self) {
    span bytes = undecoded_lines(&self->input);
    jg_board *start = (jg_board *)self->in.plain[0];
    jg_board *goal = self->pairs ? (jg_board *)self->in.plain[1] : NULL;
    if (!take_line(&bytes, self->last_shape, start) ||
        (goal && !take_line(&bytes, self->last_shape, goal)))
        return false;
    self->pairing.count.found++;
    self->pairing.lone_boards += !goal;
    /* Copying this is quicker than clearing the item. */
    static const jg_item plain = {JG_ITEM_BOARD, JG_OK, .id = -1};
    jg_item *item = memcpy(&self->queue.item, &plain, sizeof plain);
    item->line = self->input.lines_ended + 1;
    item->board = start;
    item->goal = goal;
    item->only = self->known.only.start;
    item->label = self->known.label;
    skip_undecoded_lines(&self->input, bytes.start, 1 + self->pairs);
    return true;
}

bool jg_read_plain_line(jg_reader *self, span line) {
    verdict made;
    /* A flat list may be a header, or the top row of a grid whose size is known. */
    bool may_be_row =
        !has_any_of(line, "/") && (starts_with(line, "0,1,") || starts_with(line, "1,10,") ||
                                   expected_shape(&self->known).cols > 8);
    if (has_waiting_rows(self) || !jg_interpret_plain(&self->in, line, &self->known, &made) ||
        may_be_row)
        return false;
    made.line = self->source.line;
    jg_put(self, made);
    return true;
}
