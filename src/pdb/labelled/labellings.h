/* Which labelled tables serve a puzzle in the multi-tile metric.
 *
 * A table's goal has the blank's line be a column, so it is for solutions whose last move is along
 * a column. Those whose last move is along a row need the table of the transposed board. */
#ifndef JG_PDB_LABELLED_LABELLINGS_H
#define JG_PDB_LABELLED_LABELLINGS_H

#include "pdb/labelled/builder.h"

enum {
    LABELLED_CELLS = 16, /* the most */
    AXES = 2             /* a last move along a column, and along a row */
};

/* `shape.home` is the blank's column, with the blank at its top. The rows may be fewer than the
 * columns. `labels` has four bits for each other cell, in reading order, the lowest first. */
typedef struct {
    puzzle shape;
    uint64_t labels;
} labelling;

/* False if the puzzle has no such tier. Both labellings have as many tiles of each label. */
bool jg_labellings_of_tier(puzzle shape, int tier, labelling into[AXES], int *pruning_depth);

/* Whether some tier has it. */
bool jg_is_labelling(labelling wanted);

labelled_goal jg_labelled_goal(labelling table);
uint64_t jg_labelled_bytes(labelling table);

#endif
