#include "output/answer.h"

#include "output/print.h"

#include <stdio.h>

printer printer_for(const options *chosen) {
    return (printer){(format)choice(chosen, OPT_FORMAT), (jg_notation)choice(chosen, OPT_NOTATION),
                     (jg_metric)choice(chosen, OPT_METRIC), false};
}

exit_status print_record(printer *how, field_list fields, const problem *asked, const void *facts) {
    if (how->style == FORMAT_CSV && !how->printed_one) {
        record header = {.style = CSV_HEADER};
        fields(&header, how, asked, facts);
        end_record(&header);
    }
    how->printed_one = true;
    record out = {.style = how->style == FORMAT_JSON ? JSON : CSV};
    fields(&out, how, asked, facts);
    return end_record(&out);
}

void result_fields(record *out, const printer *how, const problem *asked, const jg_result *result) {
    static const char *const statuses[] = {"optimal", "solved", "unsolvable", "unknown"};
    problem_fields(out, asked);
    text_field(out, "status", result ? statuses[result->status] : "invalid");
    number_field(out, "length", result ? result->length : -1);
    number_field(out, "lower_bound", result ? result->lower_bound : -1);
    moves_field(out, "moves", asked->start, result ? result->moves : NULL, how->notation);
    text_field(out, "notation", result ? NOTATION_NAMES[how->notation] : NULL);
    text_field(out, "metric", result ? METRIC_NAMES[how->metric] : NULL);
    number_field(out, "nodes", result ? (int64_t)result->nodes : -1);
    number_field(out, "peak_stored", result ? (int64_t)result->peak_stored : -1);
    seconds_field(out, "seconds", result ? result->seconds : -1);
    if (!result || out->style != JSON)
        text_field(out, "error", asked->error);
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
