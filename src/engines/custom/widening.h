/* Looks for short solutions to a custom puzzle with ever wider beams, a series on each thread. The
 * series differ in their style of scoring, and half of them run from the goal back to the start, if
 * it has no free cells. Under a limit, each is planned so that its last beam has most of it.
 *
 * It ends with OUT_OF_TIME when no further beam would be of use, or else with OVER_BUDGET. */
#ifndef JG_CUSTOM_WIDENING_H
#define JG_CUSTOM_WIDENING_H

#include "search/method.h"

extern const method jg_method_custom_beams;

#endif
