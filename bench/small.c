/* The original problem, as whole processes, beside an empty C program. */
#include "bench.h"

#include <stdio.h>

#define PAIR SCRATCH "/pair"
#define PAIRS SCRATCH "/pairs"

enum {
    MOST_RUNS = 1001
};

static void compare_with_empty(const char *label, const char *const *arguments, const char *input,
                               size_t runs) {
    double own[MOST_RUNS], empty[MOST_RUNS], peak = 0;
    for (size_t run = 0; run < runs; run++) {
        empty[run] = run_program((const char *[]){BUILD_DIR "/bench/empty", NULL}, input).seconds;
        cost spent = run_program(arguments, input);
        own[run] = spent.seconds;
        peak = spent.peak_mib > peak ? spent.peak_mib : peak;
    }
    printf("%-36s %9.3f ms %7.2fx the empty program (%.3f ms) %6.1f MiB\n", label,
           median(own, runs) * 1e3, median(own, runs) / median(empty, runs),
           median(empty, runs) * 1e3, peak);
}

static void write_random_pairs(int count) {
    FILE *file = fopen(PAIRS, "w");
    require(file, "writing " PAIRS);
    uint64_t seed = 1;
    for (int i = 0; i < 2 * count; i++) {
        jg_board *board = random_board(&seed, 3, 3, NULL);
        for (int cell = 0; cell < 9; cell++)
            fputc(".12345678"[jg_board_tiles(board)[cell]], file);
        fputc('\n', file);
        jg_board_free(board);
    }
    require(fclose(file) == 0, "writing " PAIRS);
}

void bench_small(char **arguments) {
    (void)arguments;
    static const char *const hardest[] = {"64785.321", "8672543.1"};
    static const char *const algorithms[] = {"bfs", "bibfs", "bfs-set", "astar", "idastar"};
    const char *program = PROGRAM;
    char label[64];
    for (size_t i = 0; i < COUNT(hardest); i++) {
        FILE *file = fopen(PAIR, "w");
        require(file && fprintf(file, "%s\n12345678.\n", hardest[i]) > 0 && fclose(file) == 0,
                "writing " PAIR);
        snprintf(label, sizeof label, "%s, 31 moves", hardest[i]);
        compare_with_empty(label, (const char *[]){program, NULL}, PAIR, MOST_RUNS);
        for (size_t a = 0; a < COUNT(algorithms); a++) {
            snprintf(label, sizeof label, "  --algorithm %s", algorithms[a]);
            compare_with_empty(
                label,
                (const char *[]){program, "solve", "--pairs", "--algorithm", algorithms[a], NULL},
                PAIR, 31);
        }
    }
    write_random_pairs(1000000);
    compare_with_empty("a million random pairs",
                       (const char *[]){program, "judge", "lanqiao", NULL}, PAIRS, 9);
}
