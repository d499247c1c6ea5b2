/* The public reader: bytes become lines, lines become boards, and boards become items. */
#include "base/error.h"
#include "text/decoder.h"
#include "text/reader/assembler.h"

#include <inttypes.h>
#include <string.h>

typedef enum {
    WANTS_LINE,
    HOLDS_LINE, /* the line ended a grid, and has yet to be used itself */
    HOLDS_LONG_LINE,
    HOLDS_END,
    FINISHING,
    FINISHED
} stage;

struct jg_reader {
    stage stage;
    decoder in;
    batch out;
    text_line line;
    assembler boards;
};

jg_reader *jg_reader_new(void) {
    jg_reader *reader = malloc(sizeof *reader);
    if (reader)
        memset(reader, 0, sizeof *reader);
    return reader;
}

void jg_reader_free(jg_reader *reader) {
    if (!reader)
        return;
    free(reader->in.partial.data);
    free(reader->out.start.data);
    free(reader->out.goal.data);
    free(reader->line.cell_store.data);
    free(reader->line.field_store.data);
    free(reader->line.board_store.data);
    free(reader->boards.top_store.data);
    free(reader->boards.board_store.data);
    free(reader->boards.grid.values.data);
    free(reader->boards.grid.seen.data);
    free(reader);
}

jg_code jg_reader_set_size(jg_reader *reader, int rows, int cols, jg_error *error) {
    jg_code code = jg_check_shape(rows, cols, error);
    if (code == JG_OK)
        reader->out.size = (shape){rows, cols};
    return code;
}

void jg_reader_set_pairs(jg_reader *reader, bool pairs) {
    reader->out.pairs = pairs;
}

void jg_reader_feed(jg_reader *reader, const void *bytes, size_t size) {
    if (!size) {
        reader->in.ended = true;
    } else if (!reader->in.ended) {
        reader->in.next = bytes;
        reader->in.end = reader->in.next + size;
    }
}

static void give_up(jg_reader *reader) {
    jg_batch_report(&reader->out, JG_ITEM_ERROR, reader->in.line);
    reader->stage = FINISHED;
}

static void signal_only(jg_reader *reader, jg_item_kind kind) {
    reader->out.item = (jg_item){.kind = kind, .line = reader->in.line, .id = -1};
    reader->out.ready = true;
}

static void fetch_line(jg_reader *reader) {
    switch (jg_decode_line(&reader->in)) {
    case DECODED_LINE:
        reader->stage = HOLDS_LINE;
        break;
    case DECODED_TOO_LONG:
        reader->stage = HOLDS_LONG_LINE;
        break;
    case DECODED_END:
        reader->stage = HOLDS_END;
        break;
    case DECODED_HUNGRY:
        signal_only(reader, JG_ITEM_HUNGRY);
        break;
    case DECODED_BINARY:
        jg_fail(&reader->out.fault, JG_ERROR_INPUT,
                "the input is not text: it holds the control byte 0x%02X%s", reader->in.control,
                reader->in.control ? "" : " (UTF-16 needs a byte-order mark)");
        give_up(reader);
        break;
    case DECODED_NO_MEMORY:
        reader->out.out_of_memory = true;
        break;
    }
}

/* Stands in for a line that has no text to read. */
static void make_textless_line(text_line *line, line_kind kind) {
    line->kind = kind;
    line->text.start = line->text.end = "";
    line->board = NULL;
    line->extra = EXTRA_NONE;
    line->certain = line->in_column = line->board_like = false;
    if (kind == LINE_CLOSED)
        jg_fail(&line->fault, JG_ERROR_INPUT,
                "the line is too long for any board: rows and columns go from %d to %d",
                JG_MIN_SIDE, JG_MAX_SIDE);
}

static void offer_line(jg_reader *reader) {
    text_line *line = &reader->line;
    line->number = reader->in.line;
    if (reader->stage == HOLDS_LINE) {
        line->text = reader->in.text;
        jg_read_line(line, expected_shape(&reader->boards, &reader->out));
    } else {
        make_textless_line(line, reader->stage == HOLDS_END ? LINE_END : LINE_CLOSED);
        reader->boards.after_title = false;
    }
    if (!line->out_of_memory && jg_assemble(&reader->boards, line, &reader->out))
        reader->stage = reader->stage == HOLDS_END ? FINISHING : WANTS_LINE;
    reader->out.out_of_memory |= line->out_of_memory || reader->boards.grid.out_of_memory;
}

const jg_item *jg_reader_next(jg_reader *reader) {
    batch *out = &reader->out;
    out->ready = false;
    while (!out->ready) {
        if (reader->stage == WANTS_LINE)
            fetch_line(reader);
        else if (reader->stage == FINISHED)
            signal_only(reader, JG_ITEM_END);
        else if (reader->stage != FINISHING)
            offer_line(reader);
        else if (jg_batch_finish(out))
            reader->stage = FINISHED;
        if (out->out_of_memory) {
            out->out_of_memory = false;
            jg_fail_memory(&out->fault);
            give_up(reader);
        }
    }
    return &out->item;
}

static bool is_failure(const jg_item *item, jg_error *error) {
    if (item->kind != JG_ITEM_INVALID && item->kind != JG_ITEM_ERROR)
        return false;
    if (item->line > 1 && item->code == JG_ERROR_INPUT)
        jg_fail(error, item->code, "line %" PRId64 ": %s", item->line, item->message);
    else
        jg_fail(error, item->code, "%s", item->message);
    return true;
}

static jg_board *read_only_board(jg_reader *reader, jg_error *error) {
    jg_board *board = NULL;
    for (;;) {
        const jg_item *item = jg_reader_next(reader);
        if (item->kind == JG_ITEM_END)
            return board;
        if (is_failure(item, error))
            break;
        if (item->kind != JG_ITEM_BOARD)
            continue;
        if (board) {
            jg_fail(error, JG_ERROR_INPUT, "the text holds more than one board");
            break;
        }
        board = jg_board_copy(item->board, error);
        if (!board)
            break;
    }
    jg_board_free(board);
    return NULL;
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
    jg_reader_feed(reader, text, strlen(text));
    jg_reader_feed(reader, NULL, 0);
    jg_board *board = read_only_board(reader, error);
    jg_reader_free(reader);
    return board;
}
