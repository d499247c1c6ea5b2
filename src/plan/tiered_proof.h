/* Proves a board of up to 25 cells with the strongest tables at hand, in either metric. With none
 * it is plain IDA*, or in the multi-tile metric perimeter search. It moves up a tier whenever the
 * ledger says that one is due. */
#ifndef JG_PLAN_TIERED_PROOF_H
#define JG_PLAN_TIERED_PROOF_H

#include "search/method.h"

extern const method jg_method_tiered_proof;

#endif
