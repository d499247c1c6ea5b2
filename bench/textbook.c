/* The textbook searches, as whole processes; if another build is named, in turns with that. */
#include "bench.h"

#include <stdio.h>

enum {
    RUNS = 15
};

static const char *const input = SCRATCH "/input";

typedef struct {
    const char *algorithm, *heuristic, *size, *count;
} workload;

static void time_search(workload work, const char *other) {
    const char *arguments[] = {NULL,
                               "solve",
                               "--format",
                               "moves",
                               "--threads",
                               "1",
                               "--algorithm",
                               work.algorithm,
                               work.heuristic ? "--heuristic" : NULL,
                               work.heuristic,
                               NULL};
    double seconds[2][RUNS];
    scramble_to(input, work.size, work.count);
    for (int run = 0; run < RUNS; run++) {
        for (int build = 0; build <= (other != NULL); build++) {
            arguments[0] = build ? other : PROGRAM;
            seconds[build][run] = run_program(arguments, input).seconds;
        }
    }
    printf("%-8s %-16s %7s x %-4s %8.3f s", work.algorithm, work.heuristic ? work.heuristic : "",
           work.count, work.size, median(seconds[0], RUNS));
    if (other)
        printf(", %.2fx the other build's time",
               median(seconds[0], RUNS) / median(seconds[1], RUNS));
    putchar('\n');
}

void bench_textbook(char **arguments) {
    const char *const program = PROGRAM;
    static const workload released[] = {{"auto", NULL, "3x3", "300000"},
                                        {"auto", NULL, "4x4", "1000"},
                                        {"bfs", NULL, "3x3", "100"},
                                        {"bfs-set", NULL, "3x3", "20"},
                                        {"bibfs", NULL, "3x3", "2000"},
                                        {"bibfs", NULL, "2x4", "10000"},
                                        {"astar", "hamming", "3x3", "200"},
                                        {"astar", "manhattan", "3x3", "3000"},
                                        {"astar", "linear-conflict", "3x4", "100"},
                                        {"astar", "tables", "3x4", "300"},
                                        {"idastar", "hamming", "3x3", "200"},
                                        {"idastar", "manhattan", "3x4", "20"},
                                        {"idastar", "linear-conflict", "3x4", "50"},
                                        {"idastar", "tables", "4x4", "1000"}};
    run_program((const char *[]){program, "tables", "build", "--size", "4", NULL}, NULL);
    for (size_t i = 0; i < COUNT(released); i++)
        time_search(released[i], arguments[0]);

    double seconds[RUNS];
    scramble_to(input, "3x3", "100");
    for (int run = 0; run < RUNS; run++)
        seconds[run] = run_program((const char *[]){program, "compare", NULL}, input).seconds;
    printf("compare, on 100 random 3x3 boards       %8.3f s\n", median(seconds, RUNS));
}
