/* What `auto` does with a custom puzzle. The exact search has a head start, and then takes turns
 * with the searches for short solutions: first completion.h, and then beams. */
#ifndef JG_PLAN_CUSTOM_PLAN_H
#define JG_PLAN_CUSTOM_PLAN_H

#include "search/method.h"

extern const method jg_method_custom_plan;

/* Whether the job's puzzle is small enough to be proven unasked. */
bool jg_custom_proof_is_quick(const job *task);

#endif
