#include "search/shared_state.h"

typedef struct kept_state {
    struct kept_state *next;
    const kept_kind *kind;
    uint32_t key;
    atomic_uint_least64_t last_used;
    _Alignas(max_align_t) char state[];
} kept_state;

void *jg_kept_find(const shared_state *shared, const kept_kind *kind, uint32_t key) {
    for (kept_state *each = shared->kept; each; each = each->next) {
        if (each->kind == kind && each->key == key) {
            atomic_store_explicit(&each->last_used, shared->clock, memory_order_relaxed);
            return each->state;
        }
    }
    return NULL;
}

void *jg_kept_state(shared_state *shared, const kept_kind *kind, uint32_t key) {
    void *found = jg_kept_find(shared, kind, key);
    if (found)
        return found;
    assert(!shared->frozen);
    kept_state *added = calloc(1, sizeof *added + kind->size);
    if (!added)
        return NULL;
    *added = (kept_state){shared->kept, kind, key, shared->clock};
    shared->kept = added;
    return added->state;
}

/* ---- Eviction ---- */

static shared_state *lock_owner(budget *memory) {
    shared_state *shared = (shared_state *)((char *)memory - offsetof(shared_state, memory));
    while (atomic_flag_test_and_set(&shared->lock)) {
    }
    return shared;
}

static size_t evictable_bytes(const shared_state *shared, const kept_state *kept) {
    return kept->kind->bytes && kept->last_used < shared->in_use_since
               ? kept->kind->bytes(kept->state)
               : 0;
}

static size_t idle_bytes(budget *memory) {
    shared_state *shared = lock_owner(memory);
    size_t total = 0;
    for (const kept_state *each = shared->kept; each; each = each->next)
        total += evictable_bytes(shared, each);
    atomic_flag_clear(&shared->lock);
    return total;
}

static bool evict_oldest(budget *memory) {
    shared_state *shared = lock_owner(memory);
    kept_state *oldest = NULL;
    for (kept_state *each = shared->kept; each && !shared->frozen; each = each->next)
        if (evictable_bytes(shared, each) && (!oldest || each->last_used < oldest->last_used))
            oldest = each;
    if (oldest)
        oldest->kind->empty(oldest->state, memory);
    atomic_flag_clear(&shared->lock);
    return oldest != NULL;
}

void jg_shared_state_init(shared_state *shared) {
    atomic_flag_clear(&shared->lock);
    shared->memory.idle_bytes = idle_bytes;
    shared->memory.evict = evict_oldest;
}

void jg_shared_state_free(shared_state *shared) {
    while (shared->kept) {
        kept_state *first = shared->kept;
        shared->kept = first->next;
        if (first->kind->empty)
            first->kind->empty(first->state, &shared->memory);
        free(first);
    }
    jg_thread_pool_free(shared->pool, &shared->memory);
    assert(shared->memory.used == 0);
}
