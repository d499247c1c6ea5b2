/* What solve and hint print alike. */
#ifndef CLI_OUTPUT_ANSWER_H
#define CLI_OUTPUT_ANSWER_H

#include "output/record.h"

typedef struct {
    format style;
    jg_notation notation;
    jg_metric metric;
    bool printed_one;
} printer;

printer printer_for(const options *chosen);

/* Prints one record in JSON or CSV, and first the header if that is due. */
typedef void (*field_list)(record *out, const printer *how, const problem *asked,
                           const void *facts);
exit_status print_record(printer *how, field_list fields, const problem *asked, const void *facts);

/* The fields of solve, from `source` to `error`. `result` is NULL for a malformed board. */
void result_fields(record *out, const printer *how, const problem *asked, const jg_result *result);

/* The length format. */
void print_length(const jg_result *result);

#endif
