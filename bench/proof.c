/* Long proofs on 17 to 25 cells. Everything is counted but building the goal's tables. */
#include "bench.h"

#include <stdio.h>
#include <stdlib.h>

static const char *const program = PROGRAM;

void bench_proof(char **arguments) {
    require(arguments[0] && arguments[1] && arguments[2], "give THREADS MIB FILE first|last");
    board_list boards = named_boards(arguments + 2);
    char size[16], limit[32];
    snprintf(size, sizeof size, "%dx%d", jg_board_rows(boards.goal), jg_board_cols(boards.goal));
    snprintf(limit, sizeof limit, "%sM", arguments[1]);
    const char *cache = SCRATCH "/cache";
    cost build =
        run_program((const char *[]){program, "tables", "build", "--size", size, "--cache", cache,
                                     "--threads", "2", "--memory-limit", limit, NULL},
                    NULL);
    printf("tables build: %.1f s, peak %.0f MiB\n", build.seconds, build.peak_mib);

    jg_solver *solver = solver_with_threads((int)strtol(arguments[0], NULL, 10));
    jg_solver_set_text(solver, JG_OPTION_CACHE, cache, NULL);
    jg_solver_set(solver, JG_OPTION_MEMORY_LIMIT, strtod(arguments[1], NULL) * (1 << 20), NULL);
    jg_solver_set(solver, JG_OPTION_OPTIMAL, 1, NULL);
    double began = now(), nodes = 0;
    for (size_t i = 0; i < boards.count; i++) {
        const jg_result *result = jg_solve(solver, boards.starts[i], boards.goal, NULL);
        require(result && result->status == JG_STATUS_OPTIMAL, "proving a board");
        printf("board %2zu: %3d moves %14.0f nodes %8.2f s\n", i + 1, result->length,
               (double)result->nodes, result->seconds);
        nodes += (double)result->nodes;
    }
    printf("in all: %.0f nodes, %.1f s\n", nodes, now() - began);
}
