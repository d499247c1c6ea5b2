/* IDA* with one pattern-database heuristic, in up to three stages:
 *
 * 1. Fringe search (fringe.h) keeps the whole tree in memory. Most 4x4 boards end here.
 * 2. When the tree is full, its unfinished nodes become work units, which threads search depth
 *    first, iteration after iteration (work_units.h).
 * 3. Threads keep no paths, so that their nodes stay small. The unit in which they met the goal,
 *    the "solved unit", is searched again as a tree of its own, to find the moves. */
#ifndef JG_PROVER_PDB_IDASTAR_H
#define JG_PROVER_PDB_IDASTAR_H

#include "engines/prover/unit_format.h"
#include "engines/prover/work_units.h"

/* Starts out zeroed. */
typedef struct {
    frame view;
    fringe tree;
    unit_queue queue;     /* in use once it has a tree */
    buffer child_numbers; /* for jg_decode_unit */
    bool in_solved_unit;  /* stage 3 */
    /* A solved unit found under other move pruning held no solution here, so the iteration was
     * restarted, and no more work is lent. */
    bool restarted;
    /* The bound at which stage 2 starts; with a two-way heuristic, its only bound. With 0, it
     * continues from stage 1's, and so repeats bounds that the job has refuted by other means. That
     * puts the units in a good order for finding a solution. */
    int first_unit_bound;
    bool is_refuted;            /* its only iteration is over, and met no solution */
    uint8_t path[LONGEST_PATH]; /* the moves to the tree's root, and scratch space beyond them */
} pdb_idastar;

outcome jg_pdb_idastar_begin(pdb_idastar *self, const pdb_heuristic *heuristic, job *task);

/* DONE when the job is settled, or this search can go no further: it has offered a solution, or has
 * had its only iteration. After a marking pass, `is_refuted` means only that the marks are
 * complete. Otherwise it proves that no solution is within the bound. */
outcome jg_pdb_idastar_step(pdb_idastar *self, job *task);

/* Drops the iteration in hand, if it is for a lower bound than this. */
void jg_pdb_idastar_skip_to(pdb_idastar *self, int bound, budget *memory);

void jg_pdb_idastar_end(pdb_idastar *self, budget *memory);

/* The header for `count` of its units. */
unit_header jg_pdb_idastar_header(const pdb_idastar *self, const search_problem *problem,
                                  uint32_t count);

#endif
