/* An automaton that forbids each run of moves, up to some length, that has a twin with the same
 * effect which is shorter, or as long and earlier in the order u, d, l, r. Of all the shortest
 * solutions the first has no such run, so one always survives, but no other need do so. */
#ifndef JG_PDB_MOVE_PRUNING_H
#define JG_PDB_MOVE_PRUNING_H

#include "os/pages.h"
#include "os/slice.h"
#include "pdb/cell_set.h"

/* The table has a cursor for each state and move. A cursor is a state times 16, plus a bit for each
 * move allowed there; a forbidden move has 0. A path from cell c begins in state c. */
typedef uint32_t fsm_state;

enum {
    FSM_MOVES = 15
};

static inline fsm_state fsm_next(const fsm_state *table, fsm_state at, unsigned move) {
    return table[(at >> 4) * DIRECTIONS + move];
}

static inline fsm_state fsm_start(puzzle shape, int cell) {
    fsm_state first = (fsm_state)cell << 4;
    for (int move = 0; move < DIRECTIONS; move++)
        first |= (fsm_state)(neighbour(shape.rows, shape.cols, cell, move) >= 0) << move;
    return first;
}

typedef struct automaton_builder automaton_builder;

/* About how many runs of up to `length` moves never step back: the cost of building. */
double jg_count_sequences(puzzle shape, int length);

/* Builds into the empty `table`, in as many calls as it takes; `*builder` starts as NULL. */
outcome jg_build_automaton(automaton_builder **builder, puzzle shape, int length, pages *table,
                           time_slice *slice);

void jg_automaton_builder_free(automaton_builder *builder, budget *memory);

#endif
