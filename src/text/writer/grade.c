/* The output fields of check. Scripts rely on their order, so a new field goes last. */
#include "base/error.h"
#include "board/board.h"
#include "text/writer/record.h"

#include <string.h>

static void replay_fields(field_writer *fields, const jg_grade *grade, bool is_graded) {
    jg_flag_field(fields, "legal", is_graded ? grade->legal : -1);
    jg_number_field(fields, "illegal_at", grade->legal ? -1 : grade->illegal_at);
    jg_flag_field(fields, "solved", is_graded ? grade->solved : -1);
    jg_board_field(fields, "reached", grade->reached, jg_board_blank(grade->reached));
    jg_number_field(fields, "length_single", grade->length_single);
    jg_number_field(fields, "length_multi", grade->length_multi);
}

static void search_fields(field_writer *fields, const jg_grade *grade, bool is_graded) {
    jg_number_field(fields, "shortest", grade->shortest);
    jg_number_field(fields, "wasted_at", grade->wasted_at ? grade->wasted_at : -1);
    jg_flag_field(fields, "waste_known", is_graded ? grade->waste_known : -1);
    jg_flag_field(fields, "solvable", grade->searched ? grade->solvable : -1);
    jg_number_field(fields, "lower_bound", grade->lower_bound);
    jg_number_field(fields, "best_length", grade->best_length);
}

/* A CSV field holds the same JSON, with its quotes doubled. */
static jg_code put_waste(writer *out, const jg_record *record, const jg_grade *grade,
                         jg_error *error) {
    const char *quote = record->style == JG_STYLE_CSV ? "\"\"" : "\"";
    jg_board *board = jg_board_copy(record->start, error);
    jg_code code = board ? JG_OK : JG_ERROR_MEMORY;
    size_t played = 0;
    put_text(out, record->style == JG_STYLE_CSV ? "\"[" : "[");
    for (int i = 0; i < grade->waste_count && !code; i++) {
        const jg_waste *place = &grade->waste[i];
        played += jg_board_apply(board, grade->shortened + played, place->offset - played);
        jg_put_formatted(out, "%s{%sfrom%s:%d,%sto%s:%d,%ssaves%s:%d,%sinstead%s:%s", i ? "," : "",
                         quote, quote, place->from, quote, quote, place->to, quote, quote,
                         place->saves, quote, quote, quote);
        code = jg_moves_write(board, place->instead, record->notation, jg_put_piece, out, error);
        jg_put_formatted(out, "%s}", quote);
    }
    put_text(out, record->style == JG_STYLE_CSV ? "]\"" : "]");
    jg_board_free(board);
    return code;
}

static void put_left(writer *out, const jg_record *record, const jg_grade *grade) {
    int count = moves_made(grade, record->metric);
    put_text(out, record->style == JG_STYLE_CSV ? "\"[" : "[");
    for (int i = 0; i < count; i++) {
        put_text(out, i ? "," : "");
        put_signed(out, grade->left[i]);
    }
    put_text(out, record->style == JG_STYLE_CSV ? "]\"" : "]");
}

static jg_code waste_fields(field_writer *fields, const jg_record *record, const jg_grade *grade,
                            jg_error *error) {
    bool is_known = grade->shortened && record->start;
    jg_code code = JG_OK;
    if (jg_field(fields, "waste", is_known))
        code = put_waste(&fields->out, record, grade, error);
    if (!code)
        code =
            jg_moves_field(fields, "shortened", record, is_known ? grade->shortened : NULL, error);
    jg_number_field(fields, "shortened_length", grade->shortened_length);
    if (jg_field(fields, "left", grade->left != NULL) && grade->left)
        put_left(&fields->out, record, grade);
    return code;
}

jg_code jg_grade_write(const jg_record *record, const jg_grade *grade, jg_write_fn write,
                       void *user, jg_error *error) {
    static const jg_grade none = {.illegal_at = -1,
                                  .length_single = -1,
                                  .length_multi = -1,
                                  .shortest = -1,
                                  .lower_bound = -1,
                                  .best_length = -1,
                                  .shortened_length = -1};
    if (jg_check_record(record, write, error))
        return JG_ERROR_INPUT;
    if (!grade && !record->error)
        return jg_fail(error, JG_ERROR_INPUT, "a grade is needed, or the record's error");
    const jg_grade *shown = grade ? grade : &none;
    jg_notation other =
        record->notation == JG_NOTATION_BLANK ? JG_NOTATION_TILE : JG_NOTATION_BLANK;
    field_writer fields;
    jg_fields_begin(&fields, record->style, write, user);
    jg_source_fields(&fields, record);
    jg_board_fields(&fields, record);
    replay_fields(&fields, shown, grade);
    search_fields(&fields, shown, grade);
    jg_text_field(&fields, "notation", choice_name(JG_ENUM_NOTATION, record->notation));
    jg_text_field(&fields, "metric", choice_name(JG_ENUM_METRIC, record->metric));
    jg_text_field(&fields, "solves_as",
                  shown->opposite_solves ? choice_name(JG_ENUM_NOTATION, other) : NULL);
    jg_puzzle_fields(&fields, record);
    jg_code code = waste_fields(&fields, record, shown, error);
    jg_text_field(&fields, "status",
                  !grade          ? "invalid"
                  : grade->solved ? "solved"
                  : grade->legal  ? "unsolved"
                                  : "illegal");
    jg_text_field(&fields, "error", record->error);
    jg_text_field(&fields, "error_id", record->error_id);
    jg_fields_end(&fields);
    return code;
}
