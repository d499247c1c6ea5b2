/* The reader. It finds the syntax first, as rows of text cells, and only then their meaning; so
 * ordinary and custom boards come in the same containers. Text flows through it in this order:
 *
 *     text/decoder.h          bytes become lines of folded UTF-8
 *     quick.h                 the commonest lines, as a short cut past all that follows
 *     syntax/statement.h      lines become statements, without their comments
 *     lines/lines.h           a statement's labels, titles and boards are told apart
 *     containers/values.h     literals, records and tables give rows of cells (syntax/rows.h)
 *     containers/grid.h       so do rows on lines of their own, once their board is complete
 *     meaning/verdict.h       rows, and the facts stated about them, make a board or a fault
 *     problems/pairing.h      boards are paired by their names, counted and queued
 *
 * It skips only what is known to be harmless. docs/boards.md has the rules as users see them. */
#include "text/reader/lines/lines.h"
#include "text/reader/quick.h"

#include <stdio.h>

static void end_statement(jg_reader *self) {
    if (self->source.depth)
        jg_statement_abandon(&self->source);
    jg_read_statement(self);
    jg_statement_clear(&self->source);
}

static void add_to_statement(jg_reader *self, span text, int64_t line, bool goes_on) {
    statement *source = &self->source;
    bool is_whole = jg_statement_add(source, text, line, goes_on, &self->known.style);
    if (span_size(source->comment) && (is_whole || line == source->line))
        jg_read_comment(self, source->comment, !span_size(jg_trim(buffer_text(&source->text))));
    if (is_whole) {
        end_statement(self);
    } else if (jg_statement_take_part(source)) {
        jg_read_statement(self);
        jg_statement_drop_part(source);
    } else if (source->text.size > (size_t)4 * MAX_LINE_BYTES) {
        jg_stop_reading(&self->queue, MESSAGE(FAULT_TOO_MANY_TILES, source->line, 0));
    }
}

/* A header that no row fits is read as any other line. */
static void give_up_header(jg_reader *self) {
    if (self->table.stage != HEADER_ONLY)
        return;
    self->table.stage = NO_TABLE;
    add_to_statement(self, buffer_text(&self->table.header), self->table.header_line, false);
}

/* False if the line is no part of a table. */
static bool read_in_table(jg_reader *self, span text) {
    table_state *table = &self->table;
    span trimmed = jg_trim(text);
    bool is_comment = starts_with(trimmed, "#") &&
                      !(table->stage && memchr(text.start, table->delimiter, span_size(text)));
    if (!table->row.size &&
        (has_only(text, SPACES ",;\"") || is_comment || jg_is_rule(text, &self->known.style)))
        return table->stage == HEADER_ONLY;
    if (table->stage == HEADER_ONLY && !jg_table_fits(self, text))
        give_up_header(self);
    bool may_be_header = table->stage ? table->stage == IN_TABLE && !table->row.size &&
                                            !has_any_of(text, DIGITS "/[")
                                      : !is_opener(*trimmed.start) && !jg_row_above(self).count;
    if (may_be_header && jg_table_begin(self, text))
        jg_grid_close(self);
    else if (table->stage)
        jg_table_read(self, text);
    return table->stage;
}

/* Whether a line is surely cells, so that nothing else need be looked for in it. */
static bool is_bare(jg_reader *self, span text) {
    /* A data frame's headings may be bare numbers, after an empty one or sorted as text. */
    if (self->table.stage || is_custom(self) || !has_only(text, DIGITS " \t/.x_,") ||
        !has_any_of(text, DIGITS) || starts_with(text, ",") || starts_with(text, "0,1,10,") ||
        starts_with(text, "1,10,11,"))
        return false;
    return !has_any_of(text, "/") ||
           (*jg_trim(text).start != '/' && survey_of(self, text).has_board && !has_prose(text));
}

static void read_line(jg_reader *self, span text, int64_t line) {
    statement *source = &self->source;
    if (jg_statement_is_cut_off(source, text))
        end_statement(self);
    if (source->text.size || source->block_comment_line) {
        add_to_statement(self, text, line, false);
        return;
    }
    source->line = line;
    bool is_read = jg_read_plain_line(self, text);
    if (is_read || is_bare(self, text)) {
        if (!is_read)
            jg_read_cells(self, text);
        self->titles.expects_boards = !self->pairing.name.line && *text.start != '[';
    } else if (!read_in_table(self, text)) {
        source->line = line;
        if (has_only(text, SPACES ",;\""))
            jg_grid_empty_line(self);
        else
            add_to_statement(self, text, line, false);
    }
}

static void refuse_long_line(jg_reader *self) {
    message fault = MESSAGE(FAULT_LINE_TOO_LONG, self->input.line, 0);
    if (self->source.text.size || self->table.row.size)
        jg_stop_reading(&self->queue, fault);
    jg_grid_close(self);
    jg_put(self, refusal(fault));
}

static void refuse_binary(jg_reader *self) {
    message fault = MESSAGE(FAULT_NOT_TEXT, self->input.line, 0);
    snprintf(fault.text, sizeof fault.text, "0x%02X%s", self->input.control,
             self->input.control ? "" : " (UTF-16 needs a byte-order mark)");
    jg_stop_reading(&self->queue, fault);
}

static void end_input(jg_reader *self) {
    if (self->given_cells.count || self->given_cells.is_full)
        jg_put(self, jg_interpret(&self->in, all_rows(&self->given_cells), &self->known, AS_CELLS));
    give_up_header(self);
    if (self->source.depth)
        end_statement(self);
    jg_grid_close(self);
    if (self->table.row.size)
        jg_stop_reading(&self->queue, quoting(FAULT_UNCLOSED, self->table.row_line, span_of("\"")));
    if (self->source.block_comment_line)
        jg_stop_reading(&self->queue,
                        quoting(FAULT_UNCLOSED, self->source.block_comment_line, span_of("/*")));
    jg_finish(self);
}

/* False if more bytes are needed. */
static bool read_more(jg_reader *self) {
    decoded found = jg_decode_line(&self->input);
    int64_t line = self->input.line;
    if (found <= DECODED_TOO_LONG && line <= self->lines_to_skip)
        return true;
    if (found == DECODED_LINE)
        read_line(self, self->input.text, line);
    else if (found == DECODED_PIECE)
        add_to_statement(self, self->input.text, line, true);
    else if (found == DECODED_TOO_LONG)
        refuse_long_line(self);
    else if (found == DECODED_BINARY)
        refuse_binary(self);
    else if (found == DECODED_END)
        end_input(self);
    self->in.out_of_memory |= found == DECODED_NO_MEMORY;
    if (found != DECODED_HUNGRY)
        self->is_plain = jg_may_read_quickly(self);
    return found != DECODED_HUNGRY;
}

const jg_item *jg_reader_next(jg_reader *reader) {
    static const jg_item no_more = {.kind = JG_ITEM_END, .id = -1};
    if (!reader)
        return &no_more;
    item_queue *queue = &reader->queue;
    while (!has_item(queue)) {
        if (reader->is_plain && jg_read_quickly(reader))
            return &queue->item;
        if (!read_more(reader)) {
            queue->item = (jg_item){.kind = JG_ITEM_HUNGRY, .line = reader->input.line, .id = -1};
            return &queue->item;
        }
    }
    return jg_take_item(queue);
}
