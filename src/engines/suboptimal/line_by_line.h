/* The constructive method: solving one outer row or column at a time, as people do. */
#ifndef JG_SUBOPTIMAL_LINE_BY_LINE_H
#define JG_SUBOPTIMAL_LINE_BY_LINE_H

#include "engines/suboptimal/partial_solution.h"

/* Brings one outer line of the open rectangle home, and closes it. The moves and the time are
 * proportional to the distance that its tiles travel. MORE until the whole board is solved. */
outcome jg_close_line(partial_solution *self, budget *memory);

#endif
