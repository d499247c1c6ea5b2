#ifndef CLI_OUTPUT_SVG_H
#define CLI_OUTPUT_SVG_H

#include "input/problems.h"

/* A self-contained, looping animation of the answer; without moves, a still of the start. */
exit_status print_svg(const problem *asked, const jg_result *result, jg_metric metric);

#endif
