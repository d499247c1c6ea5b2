/* The breadth-first search that builds a table of one bit per entry, a whole class of entries at a
 * time.
 *
 * All distances in one class have the same parity, and its neighbours have the other. So at each
 * depth half of the classes are written, and read only the other half, which needs no locks. It
 * needs no frontier either: an entry that is still unseen, next to one that has been seen, is at
 * this depth. */
#ifndef JG_PDB_DEPTH_SWEEP_H
#define JG_PDB_DEPTH_SWEEP_H

#include "os/pages.h"
#include "os/slice.h"

enum {
    NEVER = 255
};

/* The first member of a builder, which sets the fields before `depth`. Starts out zeroed. */
typedef struct {
    /* Adds the entries of a class that are at `depth`, and returns whether there were any. It sets
     * the class's `waiting` to NEVER if that fills it. */
    bool (*advance_class)(void *builder, uint32_t number, void *scratch);
    uint32_t classes, chunk; /* in all; and handed to a thread at a time */
    size_t scratch_bytes;    /* for each thread; at first zeroed */
    double usual_depth;      /* by which most of the work is done, for reporting progress */

    /* The builder lays these out as it likes. The sweep counts them and frees them. */
    pages seen; /* a bit per entry */
    buffer cell_sets, move_tables;

    int depth;
    uint8_t *grew_at; /* by class: the last depth at which it gained entries, or NEVER */
    uint8_t *waiting; /* by class: the parity of its distances, which the builder sets */
    buffer states, scratch;
    double deadline;
    atomic_uint next_class, full_classes;
    atomic_bool grew;
} depth_sweep;

/* The builder has marked the goal as seen. */
outcome jg_depth_sweep_begin(depth_sweep *self, uint32_t goal_class, budget *memory);

/* DONE when a depth adds nothing. The result does not depend on the number of threads. */
outcome jg_depth_sweep_step(depth_sweep *self, time_slice *slice);

static inline bool has_just_grown(const depth_sweep *self, uint32_t number) {
    return self->grew_at[number] == self->depth - 1;
}

/* How much of the budget the whole builder holds; and frees it. Both take NULL. */
size_t jg_depth_sweep_bytes(const depth_sweep *self);
void jg_depth_sweep_free(depth_sweep *self, budget *memory);

#endif
