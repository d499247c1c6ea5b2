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
} unit_range;

/* Starts out zeroed. The tree's open nodes are this iteration's units. */
typedef struct {
    fringe *tree;
    bool only_this_iteration;
    bool is_last; /* as things stand, so no order is needed for the next */
    buffer workers, lent_ranges;
    int worker_count;
    size_t lent_count;
    budget *memory;
    double deadline, seconds; /* `seconds` spent on this iteration */
    atomic_uint taken;        /* turns, from the end of the open list */
    atomic_uint solved_unit;  /* 1 plus the unit that leads to the goal */
    /* A unit's weight so far foretells its share of this iteration. */
    uint64_t total_weight, lent_weight;
    atomic_uint_least64_t taken_weight;
} unit_queue;

static inline uint32_t queued_unit(const unit_queue *queue, uint32_t position) {
    return queue->tree->open.items[queue->tree->open.count - 1 - position];
}

void jg_units_begin(unit_queue *queue, fringe *tree, bool only_this_iteration);

/* DONE when there is a winner, the tree is spent, or the only iteration is over. */
outcome jg_units_search(unit_queue *queue, job *task);

/* Sets, by node, those units that are untaken, half done or lent. */
void jg_units_mark_unfinished(const unit_queue *queue, bool *unfinished);

/* Sets aside a fraction of a second's work, if there is that much left. */
outcome jg_units_lend(unit_queue *queue, unit_range *lent);

/* False if there is no such loan. */
bool jg_units_take_back(unit_queue *queue, unit_range lent);

void jg_units_free(unit_queue *queue, budget *memory);

#endif
