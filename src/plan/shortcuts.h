/* Shortens a path of one blank. It searches overlapping segments of it, pass after pass and ever
 * longer, and in the end takes the best set of shortcuts that do not overlap. */
#ifndef JG_PLAN_SHORTCUTS_H
#define JG_PLAN_SHORTCUTS_H

#include "engines/suboptimal/segment.h"

/* Starts out zeroed, and is zeroed again by jg_shortcuts_end. */
typedef struct {
    const jg_board *start;
    buffer moves;        /* the path, as a string */
    size_t length;       /* in the metric */
    buffer found, texts; /* the shortcuts so far, and their steps */
    int pass;
    size_t at; /* the next segment's first step */
    int blank; /* its cell there */
    segment_search segments;
} shortcutter;

outcome jg_shortcuts_begin(shortcutter *self, const jg_board *start, const char *moves,
                           size_t steps, job *task);

/* DONE after the last pass. */
outcome jg_shortcuts_step(shortcutter *self, job *task);

/* Takes the shortcuts, whether or not the passes are done. `moves.size` is then the path's steps.
 */
outcome jg_shortcuts_finish(shortcutter *self, job *task);

void jg_shortcuts_end(shortcutter *self, budget *memory);

#endif
