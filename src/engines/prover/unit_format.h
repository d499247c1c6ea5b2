/* Work units as bytes, for checkpoints and other processes. docs/proofs.md gives the format.
 *
 * The first shortest solution in the order u, d, l, r survives every depth of move pruning, and
 * lies in exactly one unit. So units may be searched with other tables than those they were made
 * with, as long as the frame and the direction are the same. The header records both. */
#ifndef JG_PROVER_UNIT_FORMAT_H
#define JG_PROVER_UNIT_FORMAT_H

#include "engines/prover/fringe.h"

enum {
    LONGEST_PATH = 1024, /* far beyond any board of 25 cells */
    /* A unit's first bytes: its prefix's length (2), the moves that may follow (1), and the base-2
     * logarithm of its weight (1). */
    UNIT_HEAD = 4,
    LONGEST_UNIT = UNIT_HEAD + LONGEST_PATH / 4
};

typedef struct {
    uint8_t rows, cols, home; /* of the frame */
    uint8_t backward;         /* 1 if the search runs from the goal */
    char letters[DIRECTIONS]; /* the frame's reflection */
    uint8_t
        holds_solution; /* 1 if these units are known to contain a solution, and replace the rest */
    uint8_t tier;       /* of the tables that made them */
    uint16_t bound;
    uint32_t count;
} unit_header;

_Static_assert(sizeof(unit_header) == 16, "the header is stored as it is");

/* The header for no units. */
unit_header jg_unit_header(const search_problem *problem, bool backward, int bound);

/* Whether units with this header are in the problem's frame. */
bool jg_units_suit(const unit_header *header, const search_problem *problem);

/* Writes node `number` as a unit that may go on with `moves`, and returns its size. `path` holds
 * the moves to the tree's root, and is scratch space beyond them. */
size_t jg_encode_unit(char unit[LONGEST_UNIT], const fringe *tree, uint32_t number, unsigned moves,
                      uint8_t *path);

/* Reads the unit at `*at`, and adds it to the tree. `*number` is then its node, or NO_NODE if this
 * tree's move pruning rules it out. `child_numbers` starts out empty, and is kept for the tree's
 * other units: for each node and move, the child's number, or 0 if it has not been made. */
outcome jg_decode_unit(buffer *child_numbers, fringe *tree, const uint8_t **at, const uint8_t *end,
                       uint32_t *number, budget *memory);

#endif
