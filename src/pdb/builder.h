/* Builds a pattern database: for each entry (see index.h), the fewest moves of the pattern's own
 * tiles that bring them and the blank home.
 *
 * Only bit 1 of that distance is stored. Bit 0 follows from the cells' colours on a chessboard,
 * since each move takes a tile to the other colour. A move changes the distance by exactly 1, so
 * the distance modulo 4 tells a search whether it rose or fell. Only the root's whole distance has
 * to be worked out; root_node.c does that. */
#ifndef JG_PDB_BUILDER_H
#define JG_PDB_BUILDER_H

#include "pdb/depth_sweep.h"
#include "pdb/index.h"
#include "pdb/order_moves.h"

uint64_t jg_pattern_bytes(const class_index *index, int tiles);

/* Builds into the empty `bits`, in as many calls as it takes; `*builder` starts as NULL. The result
 * does not depend on the number of threads. */
outcome jg_build_pattern(depth_sweep **builder, puzzle shape, cell_set homes,
                         const class_index *index, pages *bits, time_slice *slice);

/* For tests and baselines that want whole distances: the greatest distance that is finished, and
 * the permutations of the tiles that a class has reached so far, one word per block
 * (order_moves.h). */
int jg_pattern_depth(const depth_sweep *builder);
const uint32_t *jg_pattern_reached(const depth_sweep *builder, uint32_t class_number);

#endif
