/* Shortens the job's solution by solving segments of it exactly. What a segment does to the tiles
 * depends only on its moves, so each is a small puzzle on the rectangle around the blank's walk. */
#ifndef JG_PLAN_SHORTCUTS_H
#define JG_PLAN_SHORTCUTS_H

#include "search/subsearch.h"

/* Starts out zeroed, and is zeroed again by jg_shortcuts_end. */
typedef struct {
    buffer moves; /* the new solution so far, then a gap, then what is left of the old one */
    size_t written, read, length;
    int blank;   /* its cell after the moves that have been read */
    int segment; /* moves per segment, in this pass */
    subsearch exact;
} shortcutter;

/* Makes pass after pass over the solution, in ever longer segments. When those get too long, or
 * after `seconds_left`, by the clock or of counted work, it offers the result to the job and is
 * DONE. */
outcome jg_shortcuts_step(shortcutter *self, double seconds_left, bool by_clock, job *task);

void jg_shortcuts_end(shortcutter *self, budget *memory);

#endif
