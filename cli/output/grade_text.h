/* Grades, for people. */
#ifndef CLI_OUTPUT_GRADE_TEXT_H
#define CLI_OUTPUT_GRADE_TEXT_H

#include "output/answer.h"

/* All that is known of one board's moves. */
exit_status print_grade_text(const printer *how, const problem *asked, const jg_grade *grade);

/* One line, for a list. `grade` is NULL for an invalid record. */
void print_grade_line(const printer *how, const problem *asked, const jg_grade *grade);

/* The notation that a grade's `opposite_solves` speaks of. */
const char *opposite_notation(const printer *how);

#endif
