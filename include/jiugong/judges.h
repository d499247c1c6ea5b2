/* Online judges: their answers, test inputs and checkers. */
#ifndef JIUGONG_JUDGES_H
#define JIUGONG_JUDGES_H

#include <jiugong/text.h>

typedef struct jg_judge {
    const char *name, *summary;
    int rows, cols; /* 0 if it takes several shapes */
    jg_goal goal;
    bool pairs;        /* each start comes with its goal */
    bool wants_moves;  /* and not only their number */
    const char *order; /* for JG_OPTION_ORDER, or NULL */
    bool any_path;     /* it accepts a solution that is not shortest */
    double seconds;    /* its limit on CPU time, or 0 if that is not known */
    int megabytes;     /* and on memory, likewise */
    bool is_custom;    /* its puzzle and input are its own, so only jg_test_new can read them */
} jg_judge;

/* NULL past the last, or for an unknown name. */
JG_API const jg_judge *jg_judge_at(int index);
JG_API const jg_judge *jg_judge_named(const char *name);

/* Writes the judge's output for its case `index`, from 0, given an OPTIMAL or UNSOLVABLE result. */
JG_API void jg_judge_answer(const jg_judge *judge, size_t index, const jg_result *result,
                            jg_write_fn write, void *user);

/* Writes a test input. Any 96 seeds in a row cover every kind of case. `side` is 0, or 4 for the
 * larger of aizu's problems. */
JG_API jg_code jg_judge_generate(const jg_judge *judge, jg_solver *solver, int side, uint64_t seed,
                                 jg_write_fn write, void *user, jg_error *error);

/* Writes input `index`, from 0, of a set of `count` that goes from the edge cases to the largest
 * input that the judge allows. */
JG_API jg_code jg_judge_generate_set(const jg_judge *judge, jg_solver *solver, int side,
                                     uint64_t seed, int index, int count, jg_write_fn write,
                                     void *user, jg_error *error);

/* One input for a judge, with its right answers. */
typedef struct jg_test jg_test;

/* Solves `size` bytes of input. One that is malformed, or that breaks one of the judge's
 * promises, is JG_ERROR_INPUT. */
JG_API jg_test *jg_test_new(const jg_judge *judge, jg_solver *solver, const char *input,
                            size_t size, jg_error *error);
JG_API void jg_test_free(jg_test *test);

/* Writes the input as the judge itself would send it, in whatever form it was given. One that the
 * judge could not pose, such as several cases where it has one, is JG_ERROR_INPUT. */
JG_API jg_code jg_test_write_input(const jg_test *test, jg_write_fn write, void *user,
                                   jg_error *error);

/* A right output. */
JG_API const char *jg_test_answer(const jg_test *test);

/* The values are a testlib checker's exit statuses. */
typedef enum jg_verdict_kind {
    JG_VERDICT_ACCEPTED = 0,
    JG_VERDICT_WRONG_ANSWER = 1,
    JG_VERDICT_WRONG_FORMAT = 2
} jg_verdict_kind;

typedef struct jg_verdict {
    jg_verdict_kind kind;
    const char *reason;           /* a constant for each kind of mistake; NULL if accepted */
    size_t cases, at_case;        /* how many there are; the first that is wrong, from 1 */
    const char *expected, *found; /* the start of that line */
} jg_verdict;

/* Checks `size` bytes of output by the judge's rules; with `shortest`, even a judge that takes any
 * path refuses a longer one. The verdict lasts until the next check of that test. */
JG_API const jg_verdict *jg_test_check(jg_test *test, const char *output, size_t size,
                                       bool shortest);

/* The same in one call, with JG_OPTION_OPTIMAL as `shortest`. It sets `*fault` to the verdict's
 * reason, and writes a right output unless `write` is NULL. */
JG_API jg_code jg_judge_compare(const jg_judge *judge, jg_solver *solver, const char *input,
                                const char *output, const char **fault, jg_write_fn write,
                                void *user, jg_error *error);

/* How one program did on a set of inputs. */
typedef struct jg_standing {
    const char *program, *verdict;
    int passed, total, tried;
    double seconds, megabytes; /* the most of any run */
    /* The name and text of the smallest failing input, a right output and the program's; or NULL.
     */
    const char *failed_on, *input, *expected, *actual;
} jg_standing;

/* As one line with those fields. */
JG_API void jg_standing_write(const jg_standing *row, jg_style style, jg_write_fn write,
                              void *user);

#endif
