#include "text/writer/fields.h"

void jg_standing_write(const jg_standing *row, jg_style style, jg_write_fn write, void *user) {
    if (!row || !write)
        return;
    field_writer fields;
    jg_fields_begin(&fields, style, write, user);
    jg_text_field(&fields, "program", row->program);
    jg_text_field(&fields, "verdict", row->verdict);
    jg_number_field(&fields, "passed", row->passed);
    jg_number_field(&fields, "total", row->total);
    jg_number_field(&fields, "tried", row->tried);
    jg_real_field(&fields, "seconds", row->seconds);
    jg_real_field(&fields, "megabytes", row->megabytes);
    jg_text_field(&fields, "failed_on", row->failed_on);
    jg_text_field(&fields, "input", row->input);
    jg_text_field(&fields, "expected", row->expected);
    jg_text_field(&fields, "actual", row->actual);
    jg_fields_end(&fields);
}
