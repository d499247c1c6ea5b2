#ifndef JG_PLAN_CUSTOM_EVERY_COMPLETION_H
#define JG_PLAN_CUSTOM_EVERY_COMPLETION_H

#include "search/method.h"

extern const method jg_method_every_completion;

/* Of either parity, for a board of a size that has tables. INFINITY with walls or several blanks.
 */
double jg_count_completions(search_problem problem);

#endif
