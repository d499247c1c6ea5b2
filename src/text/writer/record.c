/* The output fields of solve and hint, for every front end. Scripts rely on their order, so
 * a new field goes last. docs/manual.md says what each means. */
#include "text/writer/record.h"

#include "base/buffer.h"
#include "base/error.h"
#include "board/legal_moves.h"

#include <stdio.h>
#include <string.h>

jg_code jg_check_record(const jg_record *record, jg_write_fn write, jg_error *error) {
    if (record && write && record->size >= offsetof(jg_record, only) &&
        (unsigned)record->style <= JG_STYLE_CSV_HEADER &&
        jg_named_value(JG_ENUM_NOTATION, (int)record->notation) &&
        jg_named_value(JG_ENUM_METRIC, (int)record->metric))
        return JG_OK;
    jg_fail(error, JG_ERROR_INPUT,
            "a function is needed, and a record with its size, a style, a notation and a metric");
    return JG_ERROR_INPUT;
}

jg_code jg_check_drawable(const jg_record *record, const jg_result *result, jg_write_fn write,
                          jg_error *error) {
    if (jg_check_record(record, write, error))
        return JG_ERROR_INPUT;
    if (!record->start || !result)
        return jg_fail_null(error, "a start and a result");
    return record->start->is_custom
               ? jg_fail(error, JG_ERROR_INPUT,
                         "a custom board cannot be drawn; write its boards or moves instead")
               : JG_OK;
}

void jg_source_fields(field_writer *fields, const jg_record *record) {
    jg_text_field(fields, "source", record->source);
    jg_number_field(fields, "line", record->line);
    jg_number_field(fields, "id", record->id);
}

/* A custom goal's tiles go by their names, so its blank can be written as the start's is. */
static int goals_blank(const jg_record *record) {
    return jg_board_blank(record->start && jg_board_is_custom(record->goal) ? record->start
                                                                            : record->goal);
}

void jg_board_fields(field_writer *fields, const jg_record *record) {
    jg_number_field(fields, "rows", record->start ? record->start->rows : -1);
    jg_number_field(fields, "cols", record->start ? record->start->cols : -1);
    jg_board_field(fields, "start", record->start, jg_board_blank(record->start));
    jg_board_field(fields, "goal", record->goal, goals_blank(record));
}

/* With these, the record poses the same puzzle when it is read back. */
void jg_puzzle_fields(field_writer *fields, const jg_record *record) {
    const jg_board *start = record->start;
    bool may_loosen = start && record->size >= sizeof *record; /* an older caller's is shorter */
    int blank = jg_board_blank(start) ? start->blank_number : goals_blank(record);
    if (jg_field(fields, "blank", start))
        put_signed(&fields->out, blank);
    jg_flag_field(fields, "custom", start ? start->is_custom : -1);
    jg_text_field(fields, "only", may_loosen ? record->only : NULL);
    jg_text_field(fields, "label",
                  may_loosen && record->label ? choice_name(JG_ENUM_LABEL, record->label) : NULL);
}

/* The moves of several blanks have commas. */
static bool needs_csv_quotes(const jg_record *record) {
    return record->style == JG_STYLE_CSV && record->start && has_several_blanks(record->start);
}

/* No notation has a character that needs escaping. */
static jg_code put_moves(writer *out, const jg_record *record, const char *moves, bool quoted,
                         jg_error *error) {
    put_text(out, quoted ? "\"" : "");
    jg_code code = jg_moves_write(record->start, moves, record->notation, jg_put_piece, out, error);
    put_text(out, quoted ? "\"" : "");
    return code;
}

jg_code jg_moves_field(field_writer *fields, const char *name, const jg_record *record,
                       const char *moves, jg_error *error) {
    return jg_field(fields, name, moves != NULL) && moves
               ? put_moves(&fields->out, record, moves,
                           record->style == JG_STYLE_JSON || needs_csv_quotes(record), error)
               : JG_OK;
}

static jg_code put_next(writer *out, const jg_record *record, const char *next, bool json,
                        jg_error *error) {
    /* In the numbers notation, a move of several tiles has spaces of its own. */
    bool spaced = record->metric == JG_METRIC_MULTI && record->notation == JG_NOTATION_NUMBERS;
    jg_code code = JG_OK;
    put_text(out, json ? "[" : "");
    for (const char *at = next; !code && at && *at; at += *at == ' ') {
        char move[JG_MAX_SIDE];
        int length = (int)strcspn(at, " ");
        snprintf(move, sizeof move, "%.*s", length, at);
        put_text(out, at == next ? "" : json ? "," : spaced ? "/" : " ");
        code = put_moves(out, record, move, json, error);
        at += length;
    }
    put_text(out, json ? "]" : "");
    return code;
}

/* The problem and its answer, without what that cost. */
static jg_code answer_fields(field_writer *fields, const jg_record *record, const jg_result *result,
                             jg_error *error) {
    const char *moves = result && record->start ? result->moves : NULL;
    jg_board_fields(fields, record);
    jg_text_field(fields, "status",
                  result ? choice_name(JG_ENUM_STATUS, result->status) : "invalid");
    jg_number_field(fields, "length", result ? result->length : -1);
    jg_number_field(fields, "lower_bound", result ? result->lower_bound : -1);
    jg_code code = jg_moves_field(fields, "moves", record, moves, error);
    jg_text_field(fields, "notation",
                  result ? choice_name(JG_ENUM_NOTATION, record->notation) : NULL);
    jg_text_field(fields, "metric", result ? choice_name(JG_ENUM_METRIC, record->metric) : NULL);
    return code;
}

static jg_code result_fields(field_writer *fields, const jg_record *record, const jg_result *result,
                             jg_error *error) {
    static const char *const stops[] = {[JG_STOP_TIME] = "time",
                                        [JG_STOP_MEMORY] = "memory",
                                        [JG_STOP_CANCELLED] = "cancelled",
                                        [JG_STOP_NODES] = "nodes"};
    bool json = record->style == JG_STYLE_JSON;
    jg_source_fields(fields, record);
    jg_code code = answer_fields(fields, record, result, error);
    jg_number_field(fields, "nodes", result ? (int64_t)result->nodes : -1);
    jg_number_field(fields, "peak_stored", result ? (int64_t)result->peak_stored : -1);
    jg_fixed_field(fields, "seconds", result ? result->seconds : -1);
    if (!result || !json)
        jg_text_field(fields, "error", record->error);
    if (record->with_solutions)
        jg_text_field(fields, "solutions", result ? result->solutions : NULL);
    if (record->with_next) {
        bool answered = result && record->start && result->length >= 0;
        if (jg_field(fields, "next", answered) && answered && !code) {
            const char *quote = needs_csv_quotes(record) ? "\"" : "";
            put_text(&fields->out, quote);
            code = put_next(&fields->out, record, result->next, json, error);
            put_text(&fields->out, quote);
        }
        jg_flag_field(fields, "next_proven",
                      answered ? result->status == JG_STATUS_OPTIMAL && !result->stopped_by : -1);
    }
    jg_text_field(fields, "stopped_by", result ? stops[result->stopped_by] : NULL);
    if (!result || !json)
        jg_text_field(fields, "error_id", record->error_id);
    jg_number_field(fields, "expanded", result ? result->expanded : -1);
    jg_number_field(fields, "peak_frontier", result ? result->peak_frontier : -1);
    jg_number_field(fields, "max_depth", result ? result->max_depth : -1);
    jg_real_field(fields, "estimate", result ? result->estimate : -1);
    jg_puzzle_fields(fields, record);
    jg_text_field(fields, "tables", result ? result->tables : NULL);
    return code;
}

typedef jg_code (*fields_fn)(field_writer *, const jg_record *, const jg_result *, jg_error *);

static jg_code write_line(fields_fn put_fields, const jg_record *record, const jg_result *result,
                          jg_write_fn write, void *user, jg_error *error) {
    if (jg_check_record(record, write, error))
        return JG_ERROR_INPUT;
    field_writer fields;
    jg_fields_begin(&fields, record->style, write, user);
    jg_code code = put_fields(&fields, record, result, error);
    jg_fields_end(&fields);
    return code;
}

jg_code jg_result_write(const jg_record *record, const jg_result *result, jg_write_fn write,
                        void *user, jg_error *error) {
    return write_line(result_fields, record, result, write, user, error);
}

static jg_code exercise_fields(field_writer *fields, const jg_record *record,
                               const jg_result *result, jg_error *error) {
    jg_code code = answer_fields(fields, record, result, error);
    jg_puzzle_fields(fields, record);
    return code;
}

jg_code jg_exercise_write(const jg_record *record, const jg_result *result, jg_write_fn write,
                          void *user, jg_error *error) {
    return write_line(exercise_fields, record, result, write, user, error);
}

jg_code jg_next_moves_write(const jg_record *record, const jg_result *result, jg_write_fn write,
                            void *user, jg_error *error) {
    if (jg_check_record(record, write, error))
        return JG_ERROR_INPUT;
    if (!result)
        return jg_fail(error, JG_ERROR_INPUT, "a result is needed");
    writer out;
    writer_open(&out, write, user);
    jg_code code = put_next(&out, record, result->next, false, error);
    jg_writer_flush(&out);
    return code;
}

/* In the form of a result's `next`. */
static outcome list_legal_moves(const jg_board *board, jg_metric metric, buffer *list) {
    bool are_placed = has_several_blanks(board);
    for (board_move move = {0}; jg_next_move(board, metric, &move);) {
        char text[JG_MAX_SIDE];
        size_t size = (size_t)move.steps;
        if (are_placed)
            size = jg_put_placed_move(text, true, board->cols, move.blank, move.direction);
        else
            memset(text, move_letter(move.direction), size);
        TRY(jg_buffer_append(list, text, size));
        TRY(jg_buffer_append(list, " ", 1));
    }
    return jg_buffer_append(list, "", 1);
}

jg_code jg_legal_moves_write(const jg_record *record, jg_write_fn write, void *user,
                             jg_error *error) {
    if (jg_check_record(record, write, error))
        return JG_ERROR_INPUT;
    if (!record->start)
        return jg_fail_null(error, "a board");
    buffer list = {0};
    writer out;
    writer_open(&out, write, user);
    jg_code code = jg_check_playable(record->start, record->metric, error);
    code = code ? code : jg_code_of(list_legal_moves(record->start, record->metric, &list), error);
    code = code ? code : put_next(&out, record, list.data, record->style == JG_STYLE_JSON, error);
    jg_writer_flush(&out);
    buffer_free(&list);
    return code;
}
