/* Proves a board of up to 25 cells with the strongest pattern databases at hand. With none it is
 * plain IDA*. It moves up a tier whenever the store judges that one has been paid for. */
#ifndef JG_PLAN_TIERED_PROOF_H
#define JG_PLAN_TIERED_PROOF_H

#include "search/method.h"

extern const method jg_method_tiered_proof;

#endif
