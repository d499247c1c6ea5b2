/* Proofs, without a search, that a custom puzzle has no solution.
 *
 * Walls cut the board into parts that exchange no tiles, and nothing moves in a part without a
 * blank. A part with one blank is decided exactly, by Wilson's theorem (1974). Split it into
 * blocks, the pieces that no single cell disconnects, and keep the blank at one cell, the root.
 * Whenever the blank is back there, each block has its own tiles again, and they can have been
 * rearranged:
 *
 *     in a corridor, which is a chain of two-cell blocks    not at all
 *     in a ring                                             by any rotation
 *     in any other block, since a grid is bipartite         by any even permutation
 *
 * A part with several blanks is only checked for holding the right tiles. */
#ifndef JG_BOARD_CUSTOM_SOLVABILITY_H
#define JG_BOARD_CUSTOM_SOLVABILITY_H

#include "base/outcome.h"
#include "board/board.h"

/* For class boards. With one blank, a puzzle that is not ruled out has a solution. */
outcome jg_rule_out(const jg_board *start, const jg_board *goal, bool *ruled_out);

#endif
