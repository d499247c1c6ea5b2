/* What a checkpoint costs, and how far whole processes go beyond their memory limit. */
#include "bench.h"

#include <stdio.h>
#include <stdlib.h>

enum {
    RUNS = 5,
    ALLOWANCE_MIB = 8
};

static const char *const program = PROGRAM, *const input = SCRATCH "/input",
                         *const checkpoint = SCRATCH "/checkpoint";

static void print_peak(double peak, int limit) {
    printf("peak %5.1f MiB at %dM%s\n", peak, limit,
           peak > limit + ALLOWANCE_MIB ? ": TOO HIGH" : "");
}

/* Without a checkpoint, with a new one, and with a finished one, in turns. */
static void time_checkpoint(const char *count, const char *format) {
    const char *arguments[] = {program, "solve", "--format", format, "--memory-limit",
                               "16M",   NULL,    checkpoint, NULL};
    double seconds[3][RUNS], peak = 0;
    for (int run = 0; run < RUNS; run++) {
        remove(checkpoint);
        for (int kind = 0; kind < 3; kind++) {
            arguments[6] = kind ? "--checkpoint" : NULL;
            cost spent = run_program(arguments, input);
            seconds[kind][run] = spent.seconds;
            peak = spent.peak_mib > peak ? spent.peak_mib : peak;
        }
    }
    remove(checkpoint);
    double plain = median(seconds[0], RUNS), saved = median(seconds[1], RUNS);
    printf("%8s 3x3 boards, %-6s %6.2f s; checkpointed %6.2f s (%.2fx); resumed %6.2f s; ", count,
           format, plain, saved, saved / plain, median(seconds[2], RUNS));
    print_peak(peak, 16);
}

static void measure_peak(const char *label, int limit, int status, const char *const *words) {
    char size[16];
    snprintf(size, sizeof size, "%dM", limit);
    const char *arguments[16] = {program, words[0], "--memory-limit", size};
    for (int i = 1; words[i]; i++)
        arguments[3 + i] = words[i];
    printf("%-60s ", label);
    print_peak(run_to_status(arguments, input, status).peak_mib, limit);
}

static void write_to_file(void *file, const char *text, size_t size) {
    fwrite(text, 1, size, file);
}

/* Pairs, each with its own goal, whose shapes keep changing. */
static void write_mixed_pairs(void) {
    static const int shapes[][2] = {{3, 4}, {2, 6}, {3, 5}, {4, 4}, {2, 7}, {2, 5}};
    FILE *file = fopen(input, "w");
    require(file, "writing the input");
    uint64_t seed = 1;
    for (size_t i = 0; i < 120; i++) {
        const int *shape = shapes[i % COUNT(shapes)];
        jg_board *pair[2] = {random_board(&seed, shape[0], shape[1], NULL), NULL};
        pair[1] = random_board(&seed, shape[0], shape[1], pair[0]);
        for (int half = 0; half < 2; half++) {
            jg_board_write(pair[half], JG_LAYOUT_LINE, write_to_file, file);
            fputc('\n', file);
            jg_board_free(pair[half]);
        }
    }
    require(fclose(file) == 0, "writing the input");
}

static void write_long_moves(void) {
    FILE *file = fopen(input, "w");
    require(file, "writing the input");
    for (int i = 0; i < 300000; i++)
        fputs("U255D255", file);
    require(fclose(file) == 0, "writing the input");
}

void bench_limits(char **arguments) {
    (void)arguments;
    static const char *const counts[] = {"1000000", "10000000"};
    for (size_t i = 0; i < COUNT(counts); i++) {
        scramble_to(input, "3", counts[i]);
        time_checkpoint(counts[i], "length");
        time_checkpoint(counts[i], "moves");
    }
    write_long_moves();
    measure_peak("check, U255D255 x 300,000, on 3x3", 16, 1,
                 (const char *[]){"check", "123456780", "-", NULL});
    measure_peak("scramble --from-solution of the same, on 256x256", 16, 0,
                 (const char *[]){"scramble", "--size", "256", "--from-solution", "-", NULL});
    const char *undone = SCRATCH "/board";
    require(rename(SCRATCH "/output", undone) == 0, "keeping the board");
    measure_peak("check of the same, on 256x256", 16, 0,
                 (const char *[]){"check", undone, "-", NULL});

    write_mixed_pairs();
    for (int limit = 16; limit <= 48; limit += 32)
        measure_peak(
            "120 pairs of mixed shapes and goals", limit, 0,
            (const char *[]){"solve", "--pairs", "--time-limit", "0.5", "--no-cache", NULL});
    scramble_to(input, "256", "1");
    measure_peak("a 256x256 board", 48, 0, (const char *[]){"solve", "--format", "moves", NULL});
    measure_peak("the same, with no room for an answer", 16, 3, (const char *[]){"solve", NULL});
    scramble_to(input, "7", "1");
    measure_peak("a 7x7 board on 1,000 threads", 48, 0,
                 (const char *[]){"solve", "--threads", "1000", NULL});
}
