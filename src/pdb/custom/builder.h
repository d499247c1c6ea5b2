/* Builds an abstraction's table by breadth-first search from all of its goal states. The table is
 * its own queue: each layer is found by scanning for the last one's value. */
#ifndef JG_PDB_CUSTOM_BUILDER_H
#define JG_PDB_CUSTOM_BUILDER_H

#include "os/pages.h"
#include "os/slice.h"
#include "pdb/custom/abstraction.h"

/* Starts out zeroed. The caller frees its buffers. */
typedef struct {
    buffer index; /* an abstract_index */
    buffer stack; /* of entries in the row in hand */
    int value;    /* of the layer being expanded; 0 while the goal states are marked */
    bool has_grown;
    size_t row, expanded;
} abstraction_builder;

/* Fills the empty `contents`, in as many calls as it takes. */
outcome jg_build_abstraction(abstraction_builder *self, const abstraction *of, pages *contents,
                             time_slice *slice);

#endif
