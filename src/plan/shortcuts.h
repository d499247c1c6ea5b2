/* Shortens the job's answer by solving stretches of it exactly. What a stretch does to the tiles
 * depends only on its moves, so each is a small puzzle on the rectangle around the blank's walk. */
#ifndef JG_PLAN_SHORTCUTS_H
#define JG_PLAN_SHORTCUTS_H

#include "search/job.h"

/* Starts out zeroed, and is zeroed again by jg_shortcuts_end. */
typedef struct {
    buffer moves; /* the new answer so far, then a gap, then what is left of the old */
    size_t written, read, length;
    int blank, segment;
} shortcutter;

/* Goes over the answer again and again, in longer stretches. DONE when those get too long, or at
 * once with `wrap_up`; what was gained is then offered to the job. */
outcome jg_shortcuts_step(shortcutter *self, bool wrap_up, job *task);

void jg_shortcuts_end(shortcutter *self, budget *memory);

#endif
