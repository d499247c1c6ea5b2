/* The second part of an exact search. A unit of work is a prefix of moves, the moves that may
 * follow it, and a bound: one unfinished node of the full tree. Threads take units, the most
 * promising first, and search them depth first. Two units that reach the same board are still
 * different, because the automaton allows different moves after them. */
#ifndef JG_PROVER_WORK_UNITS_H
#define JG_PROVER_WORK_UNITS_H

#include "engines/prover/fringe.h"

/* Units that another solver is searching, by their turns. */
typedef struct {
    uint32_t first, count;
} loan;

/* Starts out zeroed. The tree's open nodes are this iteration's units. */
typedef struct {
    fringe *tree;
    bool only_this_iteration;
    bool is_last; /* as things stand, so no order is needed for the next */
    block workers, loans;
    int worker_count;
    size_t loan_count;
    budget *memory;
    double deadline, seconds; /* `seconds` spent on this iteration */
    atomic_uint taken;        /* turns, from the end of the open list */
    atomic_uint winner;       /* 1 plus the unit that leads to the goal */
    /* A unit's weight so far foretells its share of this iteration. */
    uint64_t total_weight, lent_weight;
    atomic_uint_least64_t taken_weight;
} unit_pool;

static inline uint32_t pool_unit(const unit_pool *pool, uint32_t turn) {
    return pool->tree->open.items[pool->tree->open.count - 1 - turn];
}

void jg_units_begin(unit_pool *pool, fringe *tree, bool only_this_iteration);

/* DONE when there is a winner, the tree is spent, or the only iteration is over. */
outcome jg_units_search(unit_pool *pool, job *task);

/* Sets, by node, those units that are untaken, half done or lent. */
void jg_units_mark_unfinished(const unit_pool *pool, bool *unfinished);

/* Sets aside a fraction of a second's work, if there is that much left. */
outcome jg_units_lend(unit_pool *pool, loan *lent);

/* False if there is no such loan. */
bool jg_units_take_back(unit_pool *pool, loan lent);

void jg_units_free(unit_pool *pool, budget *memory);

#endif
