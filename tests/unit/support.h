/* What the unit tests share. None of it relies on the library's own moves or parity. */
#ifndef TESTS_SUPPORT_H
#define TESTS_SUPPORT_H

#include <jiugong.h>
#include <setjmp.h>
#include <stdarg.h>

#include <cmocka.h>

#define COUNT(array) (sizeof(array) / sizeof *(array)) /* NOLINT(bugprone-sizeof-expression) */
#define TEST(name) static void name(void **state __attribute__((unused)))

/* The second if JIUGONG_TEST_SLOW is set, and else the first. */
int quick_or_slow(int quick, int slow);

uint32_t random_below(uint64_t *seed, uint32_t limit);

jg_board *board_of(const char *text);

/* Any arrangement; one that can reach `goal`; one a random walk away from `goal`. */
jg_board *any_board(uint64_t *seed, int rows, int cols);
jg_board *solvable_board(uint64_t *seed, const jg_board *goal);
jg_board *walk_from(uint64_t *seed, const jg_board *goal, int steps);

/* Shuffled tiles with the blank at `blank`. */
jg_board *board_with_blank(uint64_t *seed, int rows, int cols, int blank);

jg_solver *solver_with(jg_algorithm algorithm, jg_heuristic heuristic);
void set_option(jg_solver *solver, jg_option option, double value);

/* Its memory limit keeps it to the small 4x4 tables. */
jg_solver *weak_solver(int threads);
jg_solver *solver_with_cache(const char *folder); /* likewise */

/* The proven length, or -1. It asserts nothing, and so may run on any thread. */
int length_of(jg_solver *solver, const char *text, jg_goal name);

int count_moves_in(const char *moves, jg_metric metric);

/* Here and below, a NULL goal is `last`. */
void assert_replays(const jg_board *start, const jg_board *goal, const char *moves);

/* The result is proven, has this length (-1 for unsolvable), and replays. */
void assert_shortest(const jg_result *result, const jg_board *start, const jg_board *goal,
                     int length);

/* Solves, and checks as above. */
void assert_solves(jg_solver *solver, const jg_board *start, const jg_board *goal, int length);

/* Callbacks that fail the test. */
void never_write(void *user, const char *text, size_t size);
bool never_answer(void *user, size_t index, const jg_result *result);

/* A new, empty folder, whose name lasts until the next call; and removing one with its contents. */
const char *new_folder(void);
void remove_folder(const char *path);

/* Skips the test unless JIUGONG_TEST_DATA is set. The path lasts until the next call. */
const char *data_path(const char *name);

/* Reads up to `most` boards from a file, and returns how many there were. */
size_t read_boards(const char *path, jg_board **boards, size_t most);

/* The nth arrangement in some fixed order. */
jg_board *nth_board(int rows, int cols, uint32_t n);

/* An independent breadth-first search, for up to 16 cells, that stops after `most` boards. */
typedef struct {
    int rows, cols;
    jg_metric metric;
    size_t count, slots;
    uint64_t *boards; /* nearest first */
    uint8_t *distances;
    uint32_t *index;
} oracle;

oracle oracle_new(const jg_board *goal, size_t most);
oracle oracle_in_metric(const jg_board *goal, size_t most, jg_metric metric);
int oracle_distance(const oracle *known, const jg_board *board);  /* -1 if not reached */
size_t oracle_number(const oracle *known, const jg_board *board); /* which must be reached */
jg_board *oracle_board(const oracle *known, size_t number);

/* With a second search, of `most` boards, from the start; -1 if that is too far to be sure. */
int meeting_distance(const oracle *near_goal, const jg_board *start, size_t most);

void oracle_free(oracle *known);

#endif
