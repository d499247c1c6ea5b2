/* The inner loop of a two-way search. */
#ifndef JG_PROVER_TWO_WAY_EXPAND_H
#define JG_PROVER_TWO_WAY_EXPAND_H

#include "engines/prover/two_way/node.h"

/* For this processor. It must be called with the `ahead` of a two_way_heuristic. */
expander jg_two_way_expander(two_way_pass pass);

#endif
