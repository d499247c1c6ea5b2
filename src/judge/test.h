/* The inside of a jg_test. */
#ifndef JG_API_JUDGE_TEST_H
#define JG_API_JUDGE_TEST_H

#include "base/buffer.h"
#include "judge/judges.h"

enum {
    LARGEST_PATH_BOARD = 16, /* cells, for any judge that wants moves */
    QUOTED_BYTES = 64
};

typedef struct {
    int length; /* the shortest, or -1 */
    int64_t line;
    uint8_t start[LARGEST_PATH_BOARD], goal[LARGEST_PATH_BOARD]; /* if the judge wants moves */
} test_case;

struct jg_test {
    const judge_rules *rules;
    buffer cases, answer; /* of test_case; a right output, as a string */
    buffer input;         /* the cases in the judge's own form */
    int64_t foreign_line; /* of a case whose shape or goal that form cannot express; or 0 */
    bool out_of_memory;
    jg_verdict verdict;
    char expected[QUOTED_BYTES], found[QUOTED_BYTES];
};

static inline size_t case_count(const jg_test *test) {
    return test->cases.size / sizeof(test_case);
}

static inline const test_case *case_at(const jg_test *test, size_t index) {
    return (const test_case *)test->cases.data + index;
}

/* As jg_test_new, but it takes any input that can be answered. */
jg_test *jg_test_solve(const jg_judge *judge, jg_solver *solver, const char *input, size_t size,
                       jg_error *error);

#endif
