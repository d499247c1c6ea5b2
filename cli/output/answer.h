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

/* jg_result_write, or one of the library's writers that are like it. */
typedef jg_code (*result_writer)(const jg_record *, const jg_result *, jg_write_fn, void *,
                                 jg_error *);

/* These print the CSV header first, if that is due. `result` or `grade` is NULL after an error. */
exit_status print_result(printer *how, result_writer write, const problem *asked,
                         const jg_result *result);
exit_status print_grade(printer *how, const problem *asked, const jg_grade *grade);

/* The length format. */
void print_length(const jg_result *result);

#endif
