/* What several commands print alike. */
#ifndef CLI_OUTPUT_ANSWER_H
#define CLI_OUTPUT_ANSWER_H

#include "input/problems.h"

typedef struct {
    format style;
    jg_notation notation;
    jg_metric metric;
    bool with_solutions, with_next; /* those fields, in JSON and CSV */
    bool printed_one;
} printer;

printer printer_for(const options *chosen);

/* What the library's writers need to know. */
jg_record record_for(const printer *how, const problem *asked);

/* These print a line of JSON or CSV, after the header if that is due. `result` is NULL for a
 * malformed board. */
exit_status print_result_record(printer *how, const problem *asked, const jg_result *result);
exit_status print_exercise_record(printer *how, const problem *asked, const jg_result *result);
exit_status print_grade_record(printer *how, const problem *asked, const jg_grade *grade);

/* The length format. */
void print_length(const jg_result *result);

#endif
