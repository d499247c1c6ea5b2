/* Units of work as bytes, for checkpoints and other processes. docs/proofs.md gives the format.
 *
 * The first shortest solution in the order u, d, l, r passes every automaton, and lies in exactly
 * one unit. So units may be searched with other tables than those they were made with, but only in
 * the same frame and from the start, which is what the header pins. */
#ifndef JG_PROVER_UNIT_FORMAT_H
#define JG_PROVER_UNIT_FORMAT_H

#include "engines/prover/fringe.h"

enum {
    LONGEST_PATH = 1024 /* far beyond any board of 25 cells */
};

typedef struct {
    uint8_t rows, cols, home; /* of the frame */
    uint8_t backward;         /* 1 if the search runs from the goal */
    char letters[DIRECTIONS]; /* the frame's reflection */
    uint8_t holds_solution;   /* 1 if they lead to the goal, and are not all that is left */
    uint8_t tier;             /* of the tables that made them */
    uint16_t bound;
    uint32_t count;
} unit_header;

/* Rebuilds a tree from prefixes. Starts out zeroed. */
typedef struct {
    buffer children; /* by node and move */
} unit_decoder;

/* `path` holds the moves to the tree's root, and is scratch beyond that. */
outcome jg_encode_unit(buffer *to, const fringe *tree, uint32_t number, unsigned moves,
                       uint8_t *path);

/* Reads one unit and sets `*number` to its node, or to NO_NODE if this automaton rules it out. */
#define NO_NODE UINT32_MAX
outcome jg_decode_unit(unit_decoder *self, fringe *tree, const uint8_t **at, const uint8_t *end,
                       uint32_t *number, budget *memory);

#endif
