/* The table that compare prints: each search's means over the boards that it solved. */
#ifndef CLI_OUTPUT_COMPARISON_H
#define CLI_OUTPUT_COMPARISON_H

#include "input/option_table.h"

typedef enum {
    MEAN_LENGTH,
    MEAN_EXPANDED,
    MEAN_GENERATED,
    MEAN_PEAK_FRONTIER,
    MEAN_BRANCHING,
    MEAN_SECONDS,
    MEANS
} mean_id;

/* Starts out zeroed, but for its name. */
typedef struct {
    char name[64];
    uint64_t boards, solved;
    double sums[MEANS];
    uint64_t counts[MEANS]; /* a search may lack a figure */
} tally;

void add_to_tally(tally *row, const jg_result *result);

void print_comparison(const tally *rows, int count, format style);

#endif
