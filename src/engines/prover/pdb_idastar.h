/* The exact search on pattern tables. */
#ifndef JG_PROVER_PDB_IDASTAR_H
#define JG_PROVER_PDB_IDASTAR_H

#include "engines/prover/unit_format.h"
#include "engines/prover/work_units.h"

/* Starts out zeroed. */
typedef struct pdb_idastar {
    frame view;
    fringe tree;
    unit_queue queue; /* in use once it has a tree */
    unit_decoder decoder;
    bool in_solved_unit; /* the root is a unit that is known to lead to the goal */
    bool restarted;      /* by a winner from other tables, so it lends no more */
    uint32_t units_to_read;
    uint8_t path[LONGEST_PATH];
} pdb_idastar;

/* Makes it the job's `proof`. If the job has saved units, it begins with those. */
outcome jg_pdb_idastar_begin(pdb_idastar *self, const pdb_heuristic *heuristic, job *task);
outcome jg_pdb_idastar_step(pdb_idastar *self, job *task);
void jg_pdb_idastar_end(pdb_idastar *self, job *task);

unit_header jg_pdb_idastar_header(const pdb_idastar *self, uint32_t count);

/* Whether units with this header belong to the job's frame. */
bool jg_units_suit(const unit_header *header, const job *task);

/* Writes what is left of the iteration at the job's lower bound; nothing if it has not begun. */
outcome jg_pdb_idastar_save(job *task, buffer *to);

#endif
