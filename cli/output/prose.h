/* The text format, for people. */
#ifndef CLI_OUTPUT_PROSE_H
#define CLI_OUTPUT_PROSE_H

#include "output/answer.h"

/* Where the board came from, if from a file; then the start and the goal as grids. */
void print_problem(const problem *asked);

/* The length and how sure it is; or why there is none. */
void print_verdict(const printer *how, const problem *asked, const jg_result *result);

/* What the search cost, if there was one. */
void print_cost(const jg_result *result);

/* "time", "node" or "memory", translated. */
const char *limit_name(jg_stop reason);

#endif
