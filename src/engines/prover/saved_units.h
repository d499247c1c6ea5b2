/* The unfinished work units of one iteration, on their way to or from a checkpoint, or to other
 * tables. */
#ifndef JG_PROVER_SAVED_UNITS_H
#define JG_PROVER_SAVED_UNITS_H

#include "engines/prover/pdb_idastar.h"

/* Starts out zeroed, as none. */
typedef struct {
    buffer bytes;        /* of the budget: a unit_header and the units, until they are loaded */
    const uint8_t *next; /* while loading: the next unit, and how many are left */
    uint32_t left;
} saved_units;

/* Takes over units from a checkpoint, unless they do not suit the job. Ignoring them costs only
 * time. */
void jg_saved_units_take(saved_units *self, buffer *bytes, const job *task);

/* Writes those that are pending, or else the unfinished units of `running`, which may be NULL. */
outcome jg_saved_units_write(const saved_units *self, pdb_idastar *running, const job *task,
                             jg_write_fn write, void *user);

/* The header of units that are not yet loaded, if their iteration is still the one to search; or
 * NULL. They hold only for its bound and direction. */
const unit_header *jg_saved_units_pending(const saved_units *self, const job *task);

/* Makes the unfinished units of `running` pending, if the memory limit allows. */
outcome jg_saved_units_keep(saved_units *self, pdb_idastar *running, job *task);

/* Makes pending units the work of a search that has just begun. Load until DONE before stepping it.
 */
void jg_saved_units_begin_loading(saved_units *self, pdb_idastar *into);
outcome jg_saved_units_load(saved_units *self, pdb_idastar *into, job *task);

#endif
