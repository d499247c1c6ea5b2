/* The exact search on pattern tables. */
#ifndef JG_PROVER_PDB_IDASTAR_H
#define JG_PROVER_PDB_IDASTAR_H

#include "engines/prover/unit_format.h"
#include "engines/prover/work_units.h"

/* Starts out zeroed. */
typedef struct exact_search {
    frame view;
    fringe tree;
    unit_pool pool; /* in use once it has a tree */
    grafter graft;
    bool following; /* the root is a unit that is known to lead to the goal */
    bool misled;    /* by a winner from other tables, so it lends no more */
    uint32_t units_to_read;
    uint8_t path[LONGEST_PATH];
} exact_search;

/* Makes it the job's `proof`. If the job has saved units, it begins with those. */
outcome jg_exact_begin(exact_search *self, const guide *tables, job *task);
outcome jg_exact_step(exact_search *self, job *task);
void jg_exact_end(exact_search *self, job *task);

unit_header jg_exact_header(const exact_search *self, uint32_t count);

/* Whether units with this header belong to the job's frame. */
bool jg_units_suit(const unit_header *header, const job *task);

/* Writes what is left of the iteration at the job's lower bound; nothing if it has not begun. */
outcome jg_exact_save(job *task, byte_list *to, budget *memory);

#endif
