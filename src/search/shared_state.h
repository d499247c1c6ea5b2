/* What a solver keeps from one board to the next, and shares with its helpers (see api/batch.c).
 *
 * Engines keep their tables here as "kept states". A state that no board in hand has looked up is
 * idle. When the budget runs short it evicts idle states, the least recently used first, so a board
 * gets the same memory whatever came before it. */
#ifndef JG_SEARCH_SHARED_STATE_H
#define JG_SEARCH_SHARED_STATE_H

#include "os/thread_pool.h"
#include "pdb/cache.h"

typedef struct {
    budget memory;
    thread_pool *pool;
    table_cache cache;
    bool told_of_memory;
    struct kept_state *kept;

    /* The clock ticks as boards begin, and each look-up stamps a state with it. A stamp from before
     * `in_use_since` means idle. */
    uint64_t clock, in_use_since;
    bool frozen;      /* helpers are running at once, so no state may be added or changed */
    atomic_flag lock; /* for evictions by the threads of one search */
} shared_state;

/* A kind of state, such as an engine's tables. Its owner defines one constant of this type, whose
 * address identifies the kind. */
typedef struct {
    size_t size;
    /* Frees what it holds, leaving it fit for use. May be NULL. */
    void (*empty)(void *state, budget *memory);
    /* How much of the budget emptying would free. NULL if it must never be evicted. */
    size_t (*bytes)(const void *state);
} kept_kind;

/* A kind has a state for each key. */
enum {
    ONLY_KEY = 0
};

static inline uint32_t puzzle_key(puzzle shape) {
    return (uint32_t)(shape.rows << 16 | shape.cols << 8 | shape.home);
}

/* `shared` must be zeroed. */
void jg_shared_state_init(shared_state *shared);
void jg_shared_state_free(shared_state *shared);

/* NULL if there is no such state yet. Otherwise it is safe from eviction until the board that
 * looked it up has ended. */
void *jg_kept_find(const shared_state *shared, const kept_kind *kind, uint32_t key);

/* Finds the state, or adds a zeroed one, which needs exclusive access. NULL if there is no memory.
 */
void *jg_kept_state(shared_state *shared, const kept_kind *kind, uint32_t key);

/* No board is in hand, so nothing points into any state. */
static inline void mark_all_idle(shared_state *shared) {
    shared->in_use_since = ++shared->clock;
}

#endif
