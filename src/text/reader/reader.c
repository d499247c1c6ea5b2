/* The public reader. Text flows through it in this order:
 *
 *     text/decoder.h   bytes become lines of folded text, which text/tokens.h splits into words
 *     reader.c         each line goes to the container that it belongs to:
 *       quick.h          the commonest boards on one line, as a short cut
 *       table.h          a CSV or TSV with a header
 *       comments.h       a comment or a ruled line
 *       brackets.h       a literal from source code, or JSON (with frames.h)
 *       line.h           anything else: a name or a title, a whole board, or one of these
 *         columns.h        boards among other fields, with no header
 *         grid/grid.h      a row, which waits there for the rest of its board
 *       custom/lines.h   instead of all these, every line of custom boards
 *     sheet.h          every container puts its tiles in a sheet of cells
 *     tiles.h          all the cells of a sheet's rows make a board, or else a fault
 *     items.h          boards and faults are paired by their names (names.h), counted and queued
 *
 * Text is skipped only if jg_holds_tiles says that it has none, or it is a comment, or a header, a
 * key or a name says that it is something else, as in "Time: 0.01 s". docs/boards.md has the rules
 * as a user sees them. */
#include "base/error.h"
#include "text/decoder.h"
#include "text/reader/brackets.h"
#include "text/reader/custom/lines.h"
#include "text/reader/line.h"
#include "text/reader/quick.h"
#include "text/reader/table.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

struct jg_reader {
    decoder in;
    int64_t lines_to_skip;
    bool is_custom, brackets_have_text;
    comment_state comments;
    table csv;
    bracket_reader brackets;
    line_reader lines;
    custom_reader custom;
    grid rows;
    items out;
    verdict quick; /* for read_quickly */
    buffer quick_board;
};

jg_reader *jg_reader_new(void) {
    jg_reader *reader = calloc(1, sizeof *reader);
    if (reader) {
        reader->brackets.stack.rows = &reader->rows;
        reader->brackets.stack.out = &reader->out;
        reader->brackets.comments = &reader->comments;
        reader->quick.id = -1;
        reader->custom.cells.out = &reader->out;
        sheet *sheets[] = {&reader->csv.cells,      &reader->brackets.stack.scanned,
                           &reader->lines.cells,    &reader->lines.trial,
                           &reader->comments.trial, &reader->rows.rows,
                           &reader->rows.scratch};
        for (size_t i = 0; i < sizeof sheets / sizeof(sheet *); i++)
            sheets[i]->out_of_memory = &reader->out.referee.out_of_memory;
    }
    return reader;
}

void jg_reader_free(jg_reader *reader) {
    if (!reader)
        return;
    buffer_free(&reader->in.partial);
    buffer_free(&reader->quick_board);
    jg_sheet_free(&reader->comments.trial);
    jg_table_free(&reader->csv);
    jg_brackets_free(&reader->brackets);
    jg_line_reader_free(&reader->lines);
    jg_custom_free(&reader->custom);
    jg_grid_free(&reader->rows);
    jg_items_free(&reader->out);
    free(reader);
}

jg_code jg_reader_set_size(jg_reader *reader, int rows, int cols, jg_error *error) {
    jg_code code = reader ? jg_check_shape(rows, cols, error) : jg_fail_null(error, "a reader");
    if (code == JG_OK)
        reader->out.size = (shape){rows, cols};
    return code;
}

void jg_reader_set_pairs(jg_reader *reader, bool pairs) {
    if (reader)
        reader->out.pairs = pairs;
}

void jg_reader_set_blank(jg_reader *reader, uint16_t number) {
    if (reader)
        reader->out.referee.blank_number = number;
}

void jg_reader_set_custom(jg_reader *reader, bool custom) {
    if (reader)
        reader->is_custom = reader->in.keeps_signs = custom;
}

void jg_reader_skip_lines(jg_reader *reader, int64_t count) {
    if (reader)
        reader->lines_to_skip = count;
}

void jg_reader_feed(jg_reader *reader, const void *bytes, size_t size) {
    if (!reader)
        return;
    if (!size || !bytes) {
        reader->in.ended = true;
    } else if (!reader->in.ended) {
        reader->in.next = bytes;
        reader->in.end = reader->in.next + size;
    }
}

/* False if the line, or what came before it, needs the general reader. */
static bool read_quickly(jg_reader *reader, span text) {
    items *out = &reader->out;
    if (out->referee.blank_number || reader->csv.delimiter)
        return false;
    jg_board *board = buffer_reserve(&reader->quick_board, board_bytes(MOST_QUICK_CELLS),
                                     &out->referee.out_of_memory);
    bool rows_wait = reader->rows.rows.row_count || reader->rows.skipping;
    if (!board)
        return false;
    if (!read_compact_square(text, board)) {
        /* Separated tiles could also be a row, or a header; and a name or a size may bear on them.
         */
        bool is_plain =
            !rows_wait && out->any_item && !out->named_at && !reader->lines.possible_header;
        if (!is_plain || !jg_read_separated_square(text, board) ||
            (expected_shape(out).rows && !same_shape(expected_shape(out), shape_of(board))))
            return false;
    }
    if (rows_wait)
        jg_grid_close(&reader->rows, out);
    reader->lines.stray_text_is_error = *text.start != '[';
    shape size = expected_shape(out);
    if (shape_cells(size) == board_cells(board))
        *board = (jg_board){.rows = size.rows, .cols = size.cols};
    reader->quick.board = board;
    reader->quick.line = reader->in.line;
    jg_put(out, &reader->quick);
    return true;
}

/* (define (problem ...)), (:init ...), or a fact such as at(5, 1, 2). */
static bool is_planning_language(span text) {
    text = jg_trim(text);
    lexer tokens = tokens_of(text);
    token first = jg_next_token(&tokens), second = jg_next_token(&tokens);
    if (first.kind == TOKEN_OPEN && *text.start == '(')
        return (jg_span_is(second.text, "define") && peek_token(tokens).kind == TOKEN_OPEN) ||
               second.kind == TOKEN_ASSIGN;
    const char *closer = memchr(text.start, ')', span_size(text));
    return first.kind == TOKEN_WORD && second.text.start == first.text.end &&
           second.kind == TOKEN_OPEN && closer && closer + 1 < text.end && closer[1] == '.' &&
           text.end[-1] == '.' && closer - second.text.start < 16;
}

static void feed_brackets(jg_reader *reader, span text, bool goes_on) {
    jg_brackets_feed(&reader->brackets, text, reader->in.line, goes_on);
    reader->brackets_have_text = true;
    reader->lines.stray_text_is_error = false;
}

/* The dash of a YAML or Markdown list is no blank. Before a name, it begins a new record. */
static void skip_list_dash(jg_reader *reader, span *text) {
    lexer tokens = tokens_of(*text);
    token dash = jg_next_token(&tokens), next = jg_next_token(&tokens);
    bool is_name = next.kind == TOKEN_WORD && jg_is_prose_word(next.text);
    if (!jg_span_is(dash.text, "-") || !(is_name || next.kind == TOKEN_OPEN))
        return;
    text->start = dash.text.end;
    if (is_name && !jg_roles_of(next.text, false).first) {
        jg_grid_close(&reader->rows, &reader->out);
        jg_end_pair(&reader->out);
    }
}

/* Such a line is no comment, name, header or literal, which saves looking for each. */
static bool has_only_tiles(span text) {
    bool has_number = false;
    for (const char *at = text.start; at < text.end; at++) {
        has_number |= is_digit(*at);
        if (!is_digit(*at) && *at != ' ' && !strchr(",\t.x_", *at) &&
            !(*at == '/' && has_number && at[-1] != '/' && at[-1] != ' '))
            return false;
    }
    return has_number;
}

static void read_line(jg_reader *reader, span text) {
    int64_t line = reader->in.line;
    items *out = &reader->out;
    if (reader->brackets.in_statement) {
        feed_brackets(reader, text, false);
        return;
    }
    if (!reader->comments.open_block &&
        (read_quickly(reader, text) || jg_table_read(&reader->csv, text, line, &reader->rows, out)))
        return;
    if (!reader->comments.open_block && has_only_tiles(text)) {
        jg_read_tiles(&reader->lines, text, line, &reader->rows, out);
        return;
    }
    span code = jg_cut_comment(&reader->comments, text, line);
    if (span_size(code) < span_size(text) && !span_size(jg_trim(code))) {
        jg_read_comment(text, line, &reader->rows, out);
        return;
    }
    if (code.end < text.end)
        jg_mention(out, (span){code.end, text.end}, line, false);
    jg_grid_note_walls(&reader->rows, code, line);
    if (jg_is_rule(code))
        return;
    skip_list_dash(reader, &code);
    if (is_planning_language(code))
        jg_stop_reading(out, MESSAGE(FAULT_PLANNING_LANGUAGE, line, 0));
    else if (jg_opens_statement(code))
        feed_brackets(reader, (span){code.start, text.end}, false);
    else
        jg_read_line(&reader->lines, code, line, &reader->rows, out);
}

static void refuse_long_line(jg_reader *reader) {
    verdict refused = refusal(MESSAGE(FAULT_LINE_TOO_LONG, reader->in.line, 0));
    if (reader->is_custom || reader->brackets.in_statement || reader->csv.unfinished.size)
        jg_stop_reading(&reader->out, refused.said);
    jg_grid_close(&reader->rows, &reader->out);
    jg_put(&reader->out, &refused);
}

static void refuse_binary(jg_reader *reader) {
    message fault = MESSAGE(FAULT_NOT_TEXT, reader->in.line, 0);
    snprintf(fault.text, sizeof fault.text, "0x%02X%s", reader->in.control,
             reader->in.control ? "" : " (UTF-16 needs a byte-order mark)");
    jg_stop_reading(&reader->out, fault);
}

static void end_input(jg_reader *reader) {
    jg_custom_end(&reader->custom);
    jg_brackets_end(&reader->brackets);
    jg_grid_end(&reader->rows, &reader->out);
    jg_table_end(&reader->csv, &reader->out);
    if (reader->comments.open_block)
        jg_stop_reading(&reader->out,
                        quoting(FAULT_UNCLOSED, reader->comments.open_block, span_of("/*")));
    if (!reader->out.stopped)
        jg_finish(&reader->out);
}

const jg_item *jg_reader_next(jg_reader *reader) {
    static const jg_item no_more = {.kind = JG_ITEM_END, .id = -1};
    if (!reader)
        return &no_more;
    items *out = &reader->out;
    while (!has_item(out)) {
        if (reader->brackets_have_text) {
            reader->brackets_have_text = !jg_brackets_read(&reader->brackets);
            continue;
        }
        decoded found = jg_decode_line(&reader->in);
        bool is_of_a_line =
            found == DECODED_LINE || found == DECODED_PIECE || found == DECODED_TOO_LONG;
        if (is_of_a_line && reader->in.line <= reader->lines_to_skip)
            continue;
        switch (found) {
        case DECODED_LINE:
            if (reader->is_custom)
                jg_custom_read(&reader->custom, reader->in.text, reader->in.line);
            else
                read_line(reader, reader->in.text);
            break;
        case DECODED_PIECE:
            if (reader->is_custom)
                refuse_long_line(reader);
            else
                feed_brackets(reader, reader->in.text, true);
            break;
        case DECODED_TOO_LONG:
            refuse_long_line(reader);
            break;
        case DECODED_BINARY:
            refuse_binary(reader);
            break;
        case DECODED_NO_MEMORY:
            jg_stop_reading(out, MESSAGE(FAULT_NO_MEMORY, reader->in.line, 0));
            break;
        case DECODED_END:
            end_input(reader);
            break;
        case DECODED_HUNGRY:
            out->item = (jg_item){.kind = JG_ITEM_HUNGRY, .line = reader->in.line, .id = -1};
            return &out->item;
        }
    }
    return jg_take_item(out);
}

/* ---- Text that holds one board ---- */

/* A lone goal is a board like any other here. */
static const jg_board *only_board_of(const jg_item *item, bool is_first, jg_error *error) {
    const jg_board *board = item->board ? item->board : item->goal;
    if (item->code && !item->goal && item->line > 1 && item->code == JG_ERROR_INPUT)
        jg_fail(error, item->code, "line %" PRId64 ": %s", item->line, item->message);
    else if (item->code && !item->goal)
        jg_fail(error, item->code, "%s", item->message);
    else if (!is_first || (item->board && item->goal))
        jg_fail(error, JG_ERROR_INPUT, "the text holds more than one board");
    else
        return board;
    return NULL;
}

jg_board *jg_reader_only_board(jg_reader *reader, const char *text, size_t size, jg_error *error) {
    if (!reader || (size && !text)) {
        jg_fail_null(error, "a reader and text");
        return NULL;
    }
    jg_board *board = NULL;
    jg_reader_feed(reader, text, size);
    jg_reader_feed(reader, NULL, 0);
    for (const jg_item *item; (item = jg_reader_next(reader))->kind != JG_ITEM_END;) {
        if (item->kind == JG_ITEM_NOTE)
            continue;
        const jg_board *found = only_board_of(item, !board, error);
        jg_board_free(board);
        board = found ? jg_board_copy(found, error) : NULL;
        if (!board)
            break;
    }
    return board;
}

jg_board *jg_board_parse(const char *text, jg_error *error) {
    if (!text) {
        jg_fail(error, JG_ERROR_INPUT, "no text was given");
        return NULL;
    }
    jg_reader *reader = jg_reader_new();
    if (!reader) {
        jg_fail_memory(error);
        return NULL;
    }
    jg_board *board = jg_reader_only_board(reader, text, strlen(text), error);
    jg_reader_free(reader);
    return board;
}
