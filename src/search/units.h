/* The second part of an exact search. A unit of work is a prefix of moves, the moves that may
 * follow it, and a bound: one unfinished node of the full tree. Threads take units, the most
 * promising first, and search them depth first. Two units that reach the same board are still
 * different, because the automaton allows different moves after them. */
#ifndef JG_SEARCH_UNITS_H
#define JG_SEARCH_UNITS_H

#include "search/fringe.h"

/* Starts out zeroed but for `tree`, whose open nodes are this iteration's units. */
typedef struct {
    fringe *tree;
    block workers;
    int worker_count;
    budget *memory;
    double deadline;
    atomic_uint taken;  /* from the end of the open list */
    atomic_uint winner; /* 1 plus the unit that leads to the goal */
} unit_pool;

/* DONE when there is a winner, or the job is settled. */
outcome jg_units_search(unit_pool *pool, job *task);

void jg_units_free(unit_pool *pool, budget *memory);

#endif
