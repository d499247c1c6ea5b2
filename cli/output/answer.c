#include "output/answer.h"

#include "output/print.h"

#include <stdio.h>

printer printer_for(const options *chosen) {
    return (printer){.style = (format)choice(chosen, OPT_FORMAT),
                     .notation = (jg_notation)choice(chosen, OPT_NOTATION),
                     .metric = (jg_metric)choice(chosen, SOLVER_OPTION(METRIC)),
                     .with_solutions = given(chosen, SOLVER_OPTION(COUNT_SOLUTIONS))};
}

/* Prints the result with `write_result`, or if that is NULL the grade. */
static exit_status print_record(printer *how, const problem *asked, result_writer write_result,
                                const jg_result *result, const jg_grade *grade) {
    jg_record record = {.size = sizeof(jg_record),
                        .style = how->style == FORMAT_JSON ? JG_STYLE_JSON : JG_STYLE_CSV,
                        .notation = how->notation,
                        .metric = how->metric,
                        .with_solutions = how->with_solutions,
                        .with_next = how->with_next,
                        .source = asked->source,
                        .line = asked->line,
                        .id = asked->id,
                        .start = asked->start,
                        .goal = asked->goal,
                        .error = asked->error,
                        .error_id = asked->error_id,
                        .only = asked->only,
                        .label = asked->label};
    jg_style style = record.style;
    jg_error error;
    for (int lines = how->style == FORMAT_CSV && !how->printed_one ? 2 : 1; lines; lines--) {
        record.style = lines == 2 ? JG_STYLE_CSV_HEADER : style;
        how->printed_one = true;
        if (write_result ? write_result(&record, result, write_out, NULL, &error)
                         : jg_grade_write(&record, grade, write_out, NULL, &error))
            return complain_of(&error);
    }
    return EXIT_DONE;
}

exit_status print_result(printer *how, result_writer write, const problem *asked,
                         const jg_result *result) {
    return print_record(how, asked, write, result, NULL);
}

exit_status print_grade(printer *how, const problem *asked, const jg_grade *grade) {
    return print_record(how, asked, NULL, NULL, grade);
}

void print_length(const jg_result *result) {
    if (!result || result->status == JG_STATUS_UNKNOWN) {
        puts(result ? "?" : "invalid");
        return;
    }
    if (result->status == JG_STATUS_SOLVED)
        fputs("<=", stdout);
    print_number_line(result->length);
}
