/* The benchmarks. docs/benchmarks.md gives the method and the figures. */
#include "bench.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

static const struct {
    const char *name, *usage;
    void (*run)(char **arguments);
    bool by_default;
} sections[] = {
    {"small", "", bench_small, true},
    {"textbook", "[ANOTHER-BUILD]", bench_textbook, true},
    {"exact", "[FILE first|last]", bench_exact, true},
    {"batch", "[FILE first|last]", bench_batch, false},
    {"multi", "[FILE first|last]", bench_multi, true},
    {"shapes", "[ROWS COLS BLANK COUNT]", bench_shapes, true},
    {"cold", "", bench_cold, true},
    {"proof", "THREADS MIB FILE first|last", bench_proof, false},
    {"around", "", bench_around, true},
    {"limits", "", bench_limits, true},
    {"goals", "[NAME]", bench_goals, true},
    {"walls", "[SECONDS [COUNT | FILE]]", bench_walls, true},
};

/* In a process of its own, since a child's peak memory counts its parent's. */
static void run_section(size_t index, char **arguments) {
    printf("\n== %s\n", sections[index].name);
    pid_t child = fork();
    if (child == 0) {
        sections[index].run(arguments);
        _exit(0);
    }
    int status = -1;
    waitpid(child, &status, 0);
    require(status == 0, sections[index].name);
}

int main(int count, char **arguments) {
    setvbuf(stdout, NULL, _IOLBF, 0);
    mkdir(SCRATCH, 0777);
    setenv("JIUGONG_CACHE", SCRATCH "/cache", 1);
    bool ran = false;
    for (size_t i = 0; i < COUNT(sections); i++) {
        if (count == 1 ? sections[i].by_default : strcmp(arguments[1], sections[i].name) == 0) {
            run_section(i, arguments + (count == 1 ? 1 : 2));
            ran = true;
        }
    }
    for (size_t i = 0; !ran && i < COUNT(sections); i++)
        fprintf(stderr, "usage: bench %s %s\n", sections[i].name, sections[i].usage);
    return ran ? 0 : 2;
}
