/* The commands around the answer, as whole processes. */
#include "bench.h"

#include <stdio.h>

#define INPUT SCRATCH "/input"

static const char *const program = PROGRAM;

static void time_command(const char *label, const char *const *arguments, const char *input,
                         size_t runs) {
    double seconds[16], peak = 0;
    for (size_t run = 0; run < runs; run++) {
        cost spent = run_program(arguments, input);
        seconds[run] = spent.seconds;
        peak = spent.peak_mib > peak ? spent.peak_mib : peak;
    }
    printf("%-44s %8.3f s, peak %.0f MiB\n", label, median(seconds, runs), peak);
}

static void write_hdu3567_input(void) {
    FILE *file = fopen(INPUT, "w");
    require(file && fputs("200\n", file) >= 0, "writing " INPUT);
    uint64_t seed = 1;
    jg_board *last = NULL;
    for (int i = 0; i < 400; i++) {
        jg_board *board = random_board(&seed, 3, 3, i % 2 ? last : NULL);
        for (int cell = 0; cell < 9; cell++)
            fputc("X12345678"[jg_board_tiles(board)[cell]], file);
        fputc('\n', file);
        jg_board_free(last);
        last = board;
    }
    jg_board_free(last);
    require(fclose(file) == 0, "writing " INPUT);
}

void bench_around(char **arguments) {
    (void)arguments;
    write_hdu3567_input();
    time_command("judge hdu3567, 200 random pairs",
                 (const char *[]){program, "judge", "hdu3567", NULL}, INPUT, 15);
    time_command("a million 4x4 scrambles",
                 (const char *[]){program, "scramble", "--size", "4", "--count", "1000000", NULL},
                 NULL, 5);
    run_program((const char *[]){program, "tables", "build", "--size", "4", NULL}, NULL);
    scramble_to(INPUT, "4", "1000");
    time_command("1,000 random 4x4 hints, warm cache", (const char *[]){program, "hint", NULL},
                 INPUT, 3);
    time_command("census of 3x4", (const char *[]){program, "census", "--size", "3x4", NULL}, NULL,
                 1);
}
