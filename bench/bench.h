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

_Noreturn void give_up(const char *what);

static inline void require(bool condition, const char *what) {
    if (!condition)
        give_up(what);
}

double now(void);

/* Sorts `values`. */
double median(double *values, size_t count);

/* Runs a program from start to exit. Its output goes to SCRATCH "/output". */
cost run_program(const char *const *arguments, const char *input_path);

/* The same, for a run that ends with this exit status. */
cost run_to_status(const char *const *arguments, const char *input_path, int expected);

/* Writes seeded random boards, one per line. */
void scramble_to(const char *path, const char *size, const char *count);

/* Uniform among all arrangements, or if `goal` is given among those that can reach it. */
jg_board *random_board(uint64_t *seed, int rows, int cols, const jg_board *goal);

typedef struct {
    size_t count;
    jg_board *goal, **starts;
    const jg_board **goals; /* `goal`, for each */
} board_list;

/* $BENCH_SEED, or 1. Tuning is done with other seeds than the one that is reported. */
uint64_t bench_seed(void);

/* Takes over `goal`. The seed is fixed. */
board_list random_boards(size_t count, jg_board *goal);

/* The tiles in order, but for the blank. */
jg_board *goal_with_blank(int rows, int cols, int blank);

/* From a section's arguments, FILE and then `first` or `last`. */
board_list named_boards(char **arguments);

jg_solver *solver_with_threads(int threads);

/* A solver for one thread that holds the strongest tables within a memory limit, which it got on
 * two. */
jg_solver *solver_with_tables(const jg_board *goal, jg_metric metric, double mebibytes);

enum {
    DEFAULT_TABLES_MIB = 2048 /* leaves no room for the strongest 4x4 tables */
};

typedef struct {
    double seconds, nodes, moves;
    size_t proven;
} totals;

/* As one batch, or one board after another. */
totals solve_boards(jg_solver *solver, const board_list *boards, bool as_batch);

/* The peers' method, for the goal `first`. Returns the length. */
void baseline_prepare(void);
int baseline_solve(const uint16_t *tiles, uint64_t *nodes);

/* Each takes the arguments after its name. */
void bench_small(char **arguments);
void bench_textbook(char **arguments);
void bench_exact(char **arguments);
void bench_batch(char **arguments);
void bench_multi(char **arguments);
void bench_shapes(char **arguments);
void bench_cold(char **arguments);
void bench_around(char **arguments);
void bench_proof(char **arguments);
void bench_limits(char **arguments);
void bench_goals(char **arguments);
void bench_walls(char **arguments);

#endif
