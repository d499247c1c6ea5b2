/* Looks for ever shorter solutions to a job that has one, in rounds that get longer. In a round
 * each thread makes one beam-search attempt, half of them from the goal back to the start. Then the
 * best solution is searched for shortcuts. Under a limit, the rounds are planned so that the
 * last has nearly all of it. It ends with OUT_OF_TIME when no further round would fit. */
#ifndef JG_PLAN_IMPROVER_H
#define JG_PLAN_IMPROVER_H

#include "search/method.h"

extern const method jg_method_improver;

#endif
