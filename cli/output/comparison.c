#include "output/comparison.h"

#include "output/print.h"

#include <inttypes.h>
#include <math.h>
#include <stdio.h>
#include <string.h>

static const struct {
    const char *field, *heading;
    int decimals; /* in the text format */
} columns[MEANS] = {
    [MEAN_LENGTH] = {"length", "length", 1},
    [MEAN_EXPANDED] = {"expanded", "expanded", 0},
    [MEAN_GENERATED] = {"generated", "generated", 0},
    [MEAN_PEAK_FRONTIER] = {"peak_frontier", "frontier", 0},
    [MEAN_BRANCHING] = {"branching_factor", "branching", 2},
    [MEAN_SECONDS] = {"seconds", "time", 0},
};

void add_to_tally(tally *row, const jg_result *result) {
    row->boards++;
    if (result->length < 0)
        return;
    row->solved++;
    double nodes = (double)result->nodes;
    double figures[MEANS] = {[MEAN_LENGTH] = result->length,
                             [MEAN_EXPANDED] = (double)result->expanded,
                             [MEAN_GENERATED] = nodes,
                             [MEAN_PEAK_FRONTIER] = (double)result->peak_frontier,
                             [MEAN_BRANCHING] = jg_branching_factor(nodes, result->length),
                             [MEAN_SECONDS] = result->seconds};
    for (mean_id each = 0; each < MEANS; each++) {
        row->sums[each] += fmax(figures[each], 0);
        row->counts[each] += figures[each] >= 0;
    }
}

static double mean_of(const tally *row, mean_id which) {
    return row->sums[which] / (double)row->counts[which];
}

static void print_record(const tally *row, bool json) {
    printf(json ? "{\"algorithm\":\"%s\",\"boards\":%" PRIu64 ",\"solved\":%" PRIu64
                : "%s,%" PRIu64 ",%" PRIu64,
           row->name, row->boards, row->solved);
    for (mean_id each = 0; each < MEANS; each++) {
        putchar(',');
        if (json)
            printf("\"%s\":%s", columns[each].field, row->counts[each] ? "" : "null");
        if (row->counts[each])
            printf("%.6f", mean_of(row, each));
    }
    puts(json ? "}" : "");
}

enum {
    WIDTH = 10
};

static void print_text_row(const tally *row, int name_width) {
    char cell[48];
    snprintf(cell, sizeof cell, "%" PRIu64 "/%" PRIu64, row->solved, row->boards);
    printf("%-*s %*s", name_width, row->name, WIDTH, cell);
    for (mean_id each = 0; each < MEANS; each++) {
        if (!row->counts[each])
            snprintf(cell, sizeof cell, "-");
        else if (each == MEAN_SECONDS)
            describe_seconds(mean_of(row, each), cell);
        else
            snprintf(cell, sizeof cell, "%.*f", columns[each].decimals, mean_of(row, each));
        printf(" %*s", WIDTH + (strstr(cell, "µ") != NULL), cell); /* it takes two bytes */
    }
    putchar('\n');
}

static void print_text(const tally *rows, int count) {
    size_t name_width = strlen("algorithm");
    for (int i = 0; i < count; i++)
        name_width = strlen(rows[i].name) > name_width ? strlen(rows[i].name) : name_width;
    printf("%-*s %*s", (int)name_width, "algorithm", WIDTH, "solved");
    for (mean_id each = 0; each < MEANS; each++)
        printf(" %*s", WIDTH, columns[each].heading);
    putchar('\n');
    for (int i = 0; i < count; i++)
        print_text_row(&rows[i], (int)name_width);
}

void print_comparison(const tally *rows, int count, format style) {
    if (style == FORMAT_TEXT) {
        print_text(rows, count);
        return;
    }
    if (style == FORMAT_CSV) {
        fputs("algorithm,boards,solved", stdout);
        for (mean_id each = 0; each < MEANS; each++)
            printf(",%s", columns[each].field);
        putchar('\n');
    }
    for (int i = 0; i < count; i++)
        print_record(&rows[i], style == FORMAT_JSON);
}
