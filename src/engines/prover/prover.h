/* The prover: parallel IDA* on additive pattern databases, for boards of up to 25 cells. Code
 * outside this folder includes only this header and proof_link.h.
 *
 * Start reading at prover.c, and then pdb_idastar.h. work_units.h divides a proof among threads,
 * and remote_work.c among processes. For hard boards, planning/ chooses how to search each
 * iteration, and two_way/ has the search from both ends. */
#ifndef JG_PROVER_PROVER_H
#define JG_PROVER_PROVER_H

#include "search/method.h"

/* It searches on the job's `best_tables`, a pdb_heuristic. If those are stronger at the next step,
 * the iteration in hand goes on with them. */
extern const method jg_method_prover;

/* About the most memory that a search for this job needs, beyond its tables and what is held. */
size_t jg_prover_bytes_wanted(const job *task);

#endif
