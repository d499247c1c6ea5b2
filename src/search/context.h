/* What a solver provides to its searches, and keeps from one board to the next. */
#ifndef JG_SEARCH_CONTEXT_H
#define JG_SEARCH_CONTEXT_H

#include "os/pages.h"
#include "os/slice.h"
#include "pdb/cache.h"

/* One for a solver and all its helpers (see api/batch.c). Starts out zeroed. */
typedef struct {
    budget memory;
    thread_pool *pool;
    table_cache cache;
    struct kept_state *kept;
} shared_state;

/* One for each solver, helpers included. A job and its sub-searches use the same one. */
typedef struct {
    shared_state *shared;
    time_slice slice;

    /* Only a job that has exclusive access may change `shared`. One that needs to, and lacks it,
     * sets `wants_exclusive` and returns MORE; it is then stepped while the others wait. */
    bool exclusive, wants_exclusive;

    /* For the progress report after this slice. */
    jg_event activity;
    double seconds_left; /* in this iteration; negative if unknown */

    /* Scratch space, kept because allocating it would cost more than an easy search does. */
    pages workspace;
    buffer draft, replay_board;
} job_context;

/* A kind of state that outlives a board, such as an engine's tables. Its owner defines one constant
 * of this type, whose address identifies the kind. */
typedef struct {
    size_t size;
    void (*release)(void *state, budget *memory); /* may be NULL */
} kept_kind;

/* The key for a kind that has one state in all, rather than one per puzzle. */
#define ANY_PUZZLE ((puzzle){0})

/* NULL if there is no such state yet. */
void *jg_kept_find(const shared_state *shared, const kept_kind *kind, puzzle key);

/* Finds the state, or adds a zeroed one, which needs exclusive access. NULL if there is no memory.
 */
void *jg_kept_state(shared_state *shared, const kept_kind *kind, puzzle key);

void jg_shared_state_free(shared_state *shared);

/* Frees the scratch space, but not `shared`. */
void jg_context_free(job_context *context);

#endif
