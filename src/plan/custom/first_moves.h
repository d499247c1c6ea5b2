/* The hint for a puzzle with several blanks, which all_solutions.h cannot walk: it finds the
 * length, and then asks of each first move whether one move less is left. */
#ifndef JG_PLAN_FIRST_MOVES_H
#define JG_PLAN_FIRST_MOVES_H

#include "search/method.h"

extern const method jg_method_first_moves;

#endif
