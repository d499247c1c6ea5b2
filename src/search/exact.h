/* The exact search on pattern tables. */
#ifndef JG_SEARCH_EXACT_H
#define JG_SEARCH_EXACT_H

#include "search/units.h"

enum {
    LONGEST_PATH = 1024 /* far beyond any board of 25 cells */
};

/* Starts out zeroed. */
typedef struct {
    frame view;
    fringe tree;
    unit_pool pool; /* in use once it has a tree */
    uint8_t path[LONGEST_PATH];
} exact_search;

outcome jg_exact_begin(exact_search *self, const guide *tables, job *task);
outcome jg_exact_step(exact_search *self, job *task);
void jg_exact_end(exact_search *self, job *task);

#endif
