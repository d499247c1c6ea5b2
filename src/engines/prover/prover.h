/* The prover: parallel IDA* on additive pattern databases, for boards of up to 25 cells. Code
 * outside this folder includes only this header and proof_link.h.
 *
 * Start reading at prover.c, and then pdb_idastar.h. work_units.h divides a proof among threads,
 * and remote_work.c among processes. For hard boards, planning/ chooses how to search each
 * iteration, and two_way/ has the search from both ends. */
#ifndef JG_PROVER_PROVER_H
#define JG_PROVER_PROVER_H

#include "pdb/lookup/node.h"
#include "search/answer.h"

typedef struct prover prover;

/* Works on the job as a method's step does. `*self` starts as NULL. `tables` may be stronger from
 * one call to the next; the iteration in hand then goes on with them. */
outcome jg_prover_step(prover **self, const pdb_heuristic *tables, job *task);

/* About the most memory that a search for this job needs, beyond its tables and what is held. */
size_t jg_prover_bytes_wanted(const job *task);

/* Frees it, and sets `*self` to NULL. */
void jg_prover_end(prover **self, job *task);

#endif
