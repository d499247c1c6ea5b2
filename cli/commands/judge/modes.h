/* What judge does other than answer: each mode has a file in this folder. */
#ifndef CLI_COMMANDS_JUDGE_MODES_H
#define CLI_COMMANDS_JUDGE_MODES_H

#include "input/options.h"

exit_status generate_tests(const options *chosen, const jg_judge *judge);
exit_status test_program(const options *chosen, const jg_judge *judge);
exit_status test_class(const options *chosen, const jg_judge *judge);
exit_status check_output(const options *chosen, const jg_judge *judge);

/* A generated input, with its right answers. */
typedef struct {
    char *input;
    size_t size;
    jg_test *test;
} made_test;

/* A jg_write_fn for a made_test. If memory runs out, it leaves `input` NULL and `size` above 0. */
void append_input(void *user, const char *text, size_t size);

/* Input `index` of a graded set of `count`; or if `count` is 0, the seed's single input. */
exit_status make_test(const options *chosen, const jg_judge *judge, jg_solver *solver,
                      uint64_t seed, int index, int count, made_test *made);
void free_test(made_test *made);

/* Sets `*count` to --count, which must be from 1 to 100,000. */
exit_status count_tests(const options *chosen, int otherwise, int *count);

/* Reads all of the file `name`, and solves it as the judge's input. */
exit_status solve_input(const options *chosen, const jg_judge *judge, const char *name,
                        jg_test **test);

#endif
