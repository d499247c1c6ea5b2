/* Carries what a problem has besides its boards through a jg_list, as an entry's tag. */
#ifndef CLI_INPUT_PROBLEM_TAGS_H
#define CLI_INPUT_PROBLEM_TAGS_H

#include "input/problems.h"

/* Most problems follow on from the last, as it did from the one before, and those need no tag. This
 * is what predicts them. It starts out zeroed, for adding and again for reading. */
typedef struct {
    problem last;
    int64_t line_step, id_step;
} problem_trend;

jg_code add_to_list(jg_list *list, problem_trend *trend, const problem *next, jg_error *error);

/* It lasts as long as the entry does. */
const problem *problem_of_entry(problem_trend *trend, const jg_entry *entry);

#endif
