/* What the benchmarks share. Any failure ends the program with a message. */
#ifndef BENCH_H
#define BENCH_H

#include <jiugong.h>

#define COUNT(array) (sizeof(array) / sizeof *(array))
#define PROGRAM BUILD_DIR "/jiugong"
#define SCRATCH BUILD_DIR "/bench/scratch"

typedef struct {
    double seconds, peak_mib;
} cost;

void require(bool condition, const char *what);
double now(void);

/* Sorts `values`. */
double median(double *values, size_t count);

/* Runs a program from start to exit. Its output goes to SCRATCH "/output". */
cost run_program(const char *const *arguments, const char *input_path);

/* Uniform among all arrangements, or if `goal` is given among those that can reach it. */
jg_board *random_board(uint64_t *seed, int rows, int cols, const jg_board *goal);

/* Each takes the arguments after its name. */
void bench_small(char **arguments);

#endif
