/* The inside of a proof_link, for the files of this folder. */
#ifndef JG_PROVER_LINK_STATE_H
#define JG_PROVER_LINK_STATE_H

#include "engines/prover/planned_search.h"
#include "engines/prover/saved_units.h"

/* A search of units that another solver has lent. */
typedef struct {
    pdb_idastar search;
    planned_search planned;
    bool in_use; /* work has been borrowed for this board */
    bool has_plan;
    uint32_t queue_id;         /* of the lender's queue that its tree was built for */
    const uint8_t *next, *end; /* the units that have yet to be decoded */
    uint32_t decoded;
} borrowed_work;

struct proof_link {
    pdb_idastar *running;          /* a prover's search, or `borrowed`'s, or NULL */
    const planned_search *planned; /* the prover's, if its board is hard */
    uint64_t nodes_collected;      /* from borrowers, for this board */

    bool resumed; /* the job comes from a checkpoint */
    saved_units saved;

    buffer message; /* the last work or reply that was given out */
    uint32_t last_queue_id;
    borrowed_work borrowed;
};

#endif
