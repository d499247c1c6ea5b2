#include "search/context.h"

typedef struct kept_state {
    struct kept_state *next;
    const kept_kind *kind;
    puzzle key;
    _Alignas(max_align_t) char state[];
} kept_state;

void *jg_kept_find(const shared_state *shared, const kept_kind *kind, puzzle key) {
    for (kept_state *each = shared->kept; each; each = each->next)
        if (each->kind == kind && same_puzzle(each->key, key))
            return each->state;
    return NULL;
}

void *jg_kept_state(shared_state *shared, const kept_kind *kind, puzzle key) {
    void *found = jg_kept_find(shared, kind, key);
    if (found)
        return found;
    kept_state *added = calloc(1, sizeof *added + kind->size);
    if (!added)
        return NULL;
    *added = (kept_state){shared->kept, kind, key};
    shared->kept = added;
    return added->state;
}

void jg_shared_state_free(shared_state *shared) {
    while (shared->kept) {
        kept_state *first = shared->kept;
        shared->kept = first->next;
        if (first->kind->release)
            first->kind->release(first->state, &shared->memory);
        free(first);
    }
    jg_thread_pool_free(shared->pool);
    assert(shared->memory.used == 0);
}

void jg_context_free(job_context *context) {
    jg_pages_free(&context->workspace, &context->shared->memory);
    buffer_free(&context->draft);
    buffer_free(&context->replay_board);
}
