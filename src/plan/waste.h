/* Finds where somebody's moves are longer than they need be. It erases their loops and searches
 * them for shortcuts. The places are where the result differs from them, and it then tries to make
 * each one narrower. */
#ifndef JG_PLAN_WASTE_H
#define JG_PLAN_WASTE_H

#include "plan/shortcuts.h"

/* Starts out zeroed. The paths are as in path_diff.h. */
typedef struct {
    enum {
        WASTE_SHORTENING,
        WASTE_NARROWING,
        WASTE_FOUND
    } stage;
    const jg_board *start;
    buffer path, shorter, detours;
    shortcutter shortcuts;

    buffer narrowed;   /* `shorter` again, up to the detour in hand */
    size_t next;       /* that detour's number */
    size_t path_steps; /* how much of `path` is behind it, and the blank's cell there */
    int blank;
} waste_search;

/* What a grade points into. Starts out zeroed. */
typedef struct {
    buffer places, texts;
} waste_list;

/* `start` is the caller's own board, so that no two different tiles count as the same. */
outcome jg_waste_begin(waste_search *self, const jg_board *start, const char *moves, job *task);

enum {
    NO_TIME_LEFT = 1
};

/* `share_used` is of the time that it may take. With NO_TIME_LEFT it ends with what it has. */
outcome jg_waste_step(waste_search *self, double share_used, job *task);

/* Searches again, with these moves for the shorter path, unless they end on another board. */
outcome jg_waste_compare(waste_search *self, const char *moves, job *task);

/* Sets the grade's `waste`, `shortened` and their lengths, once a step has been DONE. */
outcome jg_waste_report(const waste_search *self, waste_list *list, jg_grade *grade, job *task);

void jg_waste_end(waste_search *self, budget *memory);

#endif
