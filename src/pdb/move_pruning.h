/* Duplicate pruning by a finite-state machine (Taylor and Korf). The automaton forbids each
 * sequence of moves, up to some length, that has the same effect as a shorter one, or as an equally
 * long one that comes earlier in the order u, d, l, r.
 *
 * The first shortest solution in that order contains no such sequence, so it always survives; the
 * others may not. For that reason this cannot be combined with a table of boards already seen. */
#ifndef JG_PDB_MOVE_PRUNING_H
#define JG_PDB_MOVE_PRUNING_H

#include "os/pages.h"
#include "os/slice.h"
#include "pdb/move_graph.h"

/* A state's number times 16, plus a bit for each move that is allowed there. The automaton is a
 * table of these by state and move, with 0 for a forbidden move. A path from cell c begins in state
 * c. In the multi-tile metric, read place for cell, and 2 to the graph's width for 16
 * (move_graph.h). */
typedef uint32_t fsm_state;

enum {
    FSM_MOVES = 15
};

static inline fsm_state fsm_next(const fsm_state *table, fsm_state at, unsigned move) {
    return table[(at >> 4) * DIRECTIONS + move];
}

static inline fsm_state fsm_start(puzzle shape, int cell) {
    return (fsm_state)cell << 4 | legal_moves(shape.rows, shape.cols, cell);
}

typedef struct automaton_builder automaton_builder;

/* About how many sequences of up to `length` moves never step back: the cost of building. */
double jg_count_sequences(puzzle shape, jg_metric metric, int length);

/* Builds into the empty `table`, in as many calls as it takes; `*builder` starts as NULL. */
outcome jg_build_automaton(automaton_builder **builder, puzzle shape, jg_metric metric, int length,
                           pages *table, time_slice *slice);

/* How much of the budget it holds. Both take NULL. */
size_t jg_automaton_builder_bytes(const automaton_builder *builder);
void jg_automaton_builder_free(automaton_builder *builder, budget *memory);

#endif
