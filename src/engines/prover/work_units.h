/* Divides a proof among threads. A work unit is one unfinished node of the full fringe tree: a
 * prefix of moves, and the moves that may follow it. Threads take units from a shared queue, those
 * that look nearest to the goal first, and search them depth first to the iteration's bound.
 *
 * Two units that reach the same board are still different work, because move pruning allows
 * different moves after them. */
#ifndef JG_PROVER_WORK_UNITS_H
#define JG_PROVER_WORK_UNITS_H

#include "engines/prover/fringe.h"

enum {
    WORKER_BYTES = 512 << 10 /* about the most that one thread's search holds */
};

/* Consecutive positions in the queue. */
typedef struct {
    uint32_t first, count;
} unit_range;

/* The queue is the tree's open list, read from its end. Starts out zeroed. */
typedef struct {
    fringe *tree;
    /* The tree has only some of the units, or a two-way cut that holds for one bound only. */
    bool only_this_iteration;
    bool is_last; /* refuting this bound settles the job, so priorities no longer matter */
    buffer workers;
    int worker_count;
    budget *memory;
    thread_quota turn;
    double seconds;          /* spent on this iteration, by the clock; for progress and lending */
    atomic_uint taken;       /* the next position to hand out */
    atomic_uint solved_unit; /* 1 plus the number of the unit below which the goal was met, or 0 */

    buffer lent_ranges; /* that other processes are searching */
    size_t lent_count;
    uint32_t id; /* ties their replies to this queue; 0 until something is lent */

    /* A unit's weight in earlier iterations predicts its share of this one. */
    uint64_t total_weight, lent_weight;
    atomic_uint_least64_t taken_weight;
} unit_queue;

/* The number of the node at a position in the queue. */
static inline uint32_t queued_unit(const unit_queue *queue, uint32_t position) {
    assert(position < queue->tree->open.count);
    return queue->tree->open.items[queue->tree->open.count - 1 - position];
}

/* About how much of the iteration has been handed out. */
static inline double units_share_done(const unit_queue *queue) {
    double done =
        (double)(queue->taken_weight + queue->lent_weight) / (double)(queue->total_weight + 1);
    return done < 1 ? done : 1;
}

/* Begins an iteration on the tree's open nodes. */
void jg_units_begin(unit_queue *queue, fringe *tree, bool only_this_iteration);

/* Runs the threads for a turn. DONE when a unit is solved, the tree is exhausted, or the only
 * iteration is over. */
outcome jg_units_search(unit_queue *queue, job *task);

/* Sets `unfinished[number]` for each unit that is not yet taken, half done or lent. */
void jg_units_mark_unfinished(const unit_queue *queue, bool *unfinished);

/* Sets aside a fraction of a second's work; or none, if there is not that much left. */
outcome jg_units_lend(unit_queue *queue, unit_range *lent);

/* Counts a lent range as searched. False if it is not on loan. */
bool jg_units_take_back(unit_queue *queue, unit_range lent);

void jg_units_free(unit_queue *queue, budget *memory);

#endif
