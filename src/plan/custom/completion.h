/* Solves a custom puzzle with no walls by way of an ordinary one. It gives every tile
 * a goal cell of its own that the custom goal allows, and offers the ordinary engines' solutions,
 * cut off where they first meet that goal. Blanks after the first are moved as tiles.
 *
 * So such a puzzle has an answer after this method's first step, which never pauses. For any
 * other it does nothing. */
#ifndef JG_PLAN_COMPLETION_H
#define JG_PLAN_COMPLETION_H

#include "search/method.h"

extern const method jg_method_completion;

#endif
