/* What the writers of a jg_record share. */
#ifndef JG_TEXT_WRITER_RECORD_H
#define JG_TEXT_WRITER_RECORD_H

#include "text/writer/fields.h"
#include "text/writer/names.h"

/* JG_ERROR_INPUT unless the caller has filled it in properly, and given a function to write with.
 */
jg_code jg_check_record(const jg_record *record, jg_write_fn write, jg_error *error);

/* The same, for a writer that also needs the start and a result. */
jg_code jg_check_drawable(const jg_record *record, const jg_result *result, jg_write_fn write,
                          jg_error *error);

/* Groups of fields that results and grades share. */
void jg_source_fields(field_writer *fields, const jg_record *record);
void jg_board_fields(field_writer *fields, const jg_record *record);
void jg_puzzle_fields(field_writer *fields, const jg_record *record);

/* Steps from the record's start, in its notation; or null. */
jg_code jg_moves_field(field_writer *fields, const char *name, const jg_record *record,
                       const char *moves, jg_error *error);

static inline const char *choice_name(jg_enum choices, unsigned value) {
    const jg_choice *choice = jg_named_value(choices, (int)value);
    return choice ? choice->name : NULL;
}

#endif
