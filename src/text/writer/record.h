/* What the writers of a jg_record share. */
#ifndef JG_TEXT_WRITER_RECORD_H
#define JG_TEXT_WRITER_RECORD_H

#include <jiugong.h>

/* JG_ERROR_INPUT unless the caller has filled it in properly, and given a function to write with.
 */
jg_code jg_check_record(const jg_record *record, jg_write_fn write, jg_error *error);

/* The same, for a writer that also needs the start and a result. */
jg_code jg_check_drawable(const jg_record *record, const jg_result *result, jg_write_fn write,
                          jg_error *error);

#endif
