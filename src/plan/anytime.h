/* An anytime search: what `auto` does with all but the smallest boards. The exact search gets a
 * head start, which settles an easy board. Then the constructive method makes sure of a solution.
 * From there on the exact search, which raises the lower bound, takes turns with the improver,
 * which lowers the length. */
#ifndef JG_PLAN_ANYTIME_H
#define JG_PLAN_ANYTIME_H

#include "search/method.h"

extern const method jg_method_anytime;

#endif
