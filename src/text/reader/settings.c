/* A reader's life, and what its caller can set. reader.c does the reading. */
#include "base/error.h"
#include "text/reader/state.h"

#include <math.h>
#include <stdio.h>

#define ROW_STORES(reader)                                                                         \
    {                                                                                              \
        &(reader)->cells, &(reader)->given_cells, &(reader)->in.regrouped,                         \
            &(reader)->in.characters, &(reader)->grid.rows, &(reader)->grid.spare,                 \
            &(reader)->grid.doubtful, (reader)->table.series, (reader)->table.series + 1, NULL     \
    }

jg_reader *jg_reader_new(void) {
    jg_reader *reader = calloc(1, sizeof *reader);
    if (!reader)
        return NULL;
    for (row_store **store = (row_store *[])ROW_STORES(reader); *store; store++)
        (*store)->out_of_memory = &reader->in.out_of_memory;
    reader->source.out_of_memory = reader->queue.out_of_memory = &reader->in.out_of_memory;
    return reader;
}

void jg_reader_free(jg_reader *reader) {
    if (!reader)
        return;
    for (row_store **store = (row_store *[])ROW_STORES(reader); *store; store++) {
        buffer_free(&(*store)->rows);
        buffer_free(&(*store)->cells);
        buffer_free(&(*store)->texts);
    }
    const table_state *table = &reader->table;
    buffer buffers[] = {reader->only,
                        reader->source.text,
                        reader->source.rest,
                        reader->in.values,
                        reader->in.board,
                        reader->members,
                        reader->start,
                        reader->captured,
                        table->header,
                        table->columns,
                        table->trial,
                        table->trial_header,
                        table->row,
                        table->fields,
                        reader->pairing.held_board,
                        reader->pairing.named_goal,
                        reader->queue.bytes};
    for (size_t i = 0; i < sizeof buffers / sizeof *buffers; i++)
        buffer_free(&buffers[i]);
    jg_decoder_free(&reader->input);
    free(reader);
}

void jg_reader_feed(jg_reader *reader, const void *bytes, size_t size) {
    if (reader && (!size || !bytes)) {
        reader->input.ended = true;
    } else if (reader && !reader->input.ended) {
        reader->input.raw = bytes;
        reader->input.raw_end = reader->input.raw + size;
    }
}

/* ---- Options ---- */

jg_code jg_reader_set_size(jg_reader *reader, int rows, int cols, jg_error *error) {
    jg_code code = reader ? jg_check_shape(rows, cols, error) : jg_fail_null(error, "a reader");
    if (code == JG_OK)
        reader->known.given = (shape){rows, cols};
    return code;
}

void jg_reader_set_pairs(jg_reader *reader, bool pairs) {
    if (reader)
        reader->pairs = pairs;
}

void jg_reader_set_custom(jg_reader *reader, bool custom) {
    if (reader)
        reader->known.style.is_custom = custom;
}

void jg_reader_skip_lines(jg_reader *reader, int64_t count) {
    if (reader)
        reader->lines_to_skip = count;
}

void jg_reader_set_blank(jg_reader *reader, uint16_t number) {
    char digits[8];
    snprintf(digits, sizeof digits, "%d", number);
    if (number || (reader && reader->known.blank_is_given))
        jg_reader_set(reader, "blank", digits, NULL);
}

jg_code jg_reader_set(jg_reader *reader, const char *name, const char *value, jg_error *error) {
    if (!reader || !name || !value)
        return jg_fail_null(error, "a reader, a name and a value");
    facts *known = &reader->known;
    bool is_only = strcmp(name, "only") == 0;
    buffer *store = is_only ? &reader->only : &reader->input.folded;
    char *folded = buffer_room(store, FOLDING_GROWTH * strlen(value) + 1);
    if (!folded)
        return jg_fail_memory(error);
    span text = {folded, jg_fold(folded, span_of(value))};
    folded[span_size(text)] = '\0';
    if (is_only) {
        known->only = text;
        known->only_is_given = true;
    } else if (strcmp(name, "goal") == 0) {
        reader->goal_is_given = true;
    } else if (strcmp(name, "moves") == 0) {
        reader->wants_moves = true;
    } else if (strcmp(name, "blank") == 0) {
        if (!(known->blank_is_given = jg_set_blank(known, text)))
            return jg_fail(error, JG_ERROR_INPUT,
                           "the blank must be one word or number, of up to %d bytes",
                           CELL_TEXT_SIZE - 1);
    } else if (strcmp(name, "label") == 0) {
        int label = jg_label_named(text);
        if (!(known->label_is_given = label >= 0))
            return jg_fail(error, JG_ERROR_INPUT, "there is no such label");
        known->label = (jg_label)label;
    } else {
        return jg_fail(error, JG_ERROR_INPUT,
                       "a reader's options are blank, goal, moves, only and label");
    }
    return JG_OK;
}

/* ---- Boards as cells ---- */

void jg_reader_add_cell(jg_reader *reader, int row_number, double number, const char *text) {
    if (!reader)
        return;
    row_store *store = &reader->given_cells;
    const spelling *style = &reader->known.style;
    if (!store->count || row_number != reader->given_row)
        jg_begin_row(store, &(text_row){.line = 1, .is_bracketed = true});
    reader->given_row = row_number;
    char digits[32] = "";
    bool is_whole = fabs(number) < HUGE_NUMBER && number == (int)number;
    if (!text && is_whole)
        snprintf(digits, sizeof digits, "%d", (int)number);
    else if (!text && !isnan(number))
        snprintf(digits, sizeof digits, "%.*g", fabs(number - round(number)) < 1e-9 ? 17 : 15,
                 number);
    span given = span_of(text ? text : digits);
    char *folded = buffer_reserve(&reader->input.folded, FOLDING_GROWTH * span_size(given),
                                  store->out_of_memory);
    if (!folded)
        return;
    given = (span){folded, jg_fold(folded, given)};
    jg_add_cell(store, given,
                (text_cell){.value = jg_word_value(jg_trim(given), style), .is_quoted = text});
    /* On a custom board, a fraction would pass for a name. */
    if (!text && (number > floor(number) || isinf(number)) && !store->is_full)
        row_at(all_rows(store), store->count - 1)->flaw = quoting(FAULT_NOT_A_TILE, 1, given);
}
