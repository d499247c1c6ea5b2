#include "os/budget.h"

#include "os/machine.h"
#include "os/virtual_memory.h"

#include <stdint.h>

/* Asking the system for the default limit takes longer than solving a small board. So this much is
 * allowed without asking. */
#define TRUSTED_BYTES ((size_t)4 << 20)

size_t jg_budget_limit(budget *memory) {
    if (!memory->limit)
        memory->limit = jg_memory_available() / 2 + 1;
    return memory->limit;
}

static bool fits(budget *memory, size_t used, size_t size) {
    bool trusted = !memory->limit && size <= TRUSTED_BYTES && used <= TRUSTED_BYTES - size;
    return trusted || (size <= jg_budget_limit(memory) && used <= jg_budget_limit(memory) - size);
}

size_t jg_budget_room(budget *memory) {
    size_t idle = memory->idle_bytes ? memory->idle_bytes(memory) : 0, used = memory->used;
    size_t needed = used > idle ? used - idle : 0, limit = jg_budget_limit(memory);
    return needed < limit ? limit - needed : 0;
}

bool jg_budget_allows(budget *memory, size_t size) {
    return fits(memory, memory->used, size) || size <= jg_budget_room(memory);
}

bool jg_budget_make_room(budget *memory, size_t size) {
    while (!fits(memory, memory->used, size) && memory->evict && memory->evict(memory)) {
    }
    return fits(memory, memory->used, size);
}

static bool take_if_free(budget *memory, size_t size) {
    for (size_t used = memory->used; fits(memory, used, size);)
        if (atomic_compare_exchange_weak(&memory->used, &used, used + size))
            return true;
    return false;
}

bool jg_budget_take(budget *memory, size_t size) {
    while (!take_if_free(memory, size)) {
        /* Nothing is evicted for a request that would fail even so. */
        if (size > jg_budget_room(memory) || !jg_budget_make_room(memory, size)) {
            memory->refused = true;
            return false;
        }
    }
    return true;
}

/* A large block comes straight from the system, so that freeing it really returns it and growing it
 * makes no second copy. malloc promises neither. */
#define LARGE_BLOCK ((size_t)256 << 10)

static void *block_new(size_t size) {
    return size < LARGE_BLOCK ? calloc(size ? size : 1, 1) : jg_map(size);
}

static void block_free(void *block, size_t size) {
    if (size < LARGE_BLOCK)
        free(block);
    else
        jg_unmap(block, size);
}

static void *block_resize(void *block, size_t size, size_t new_size) {
    if (size < LARGE_BLOCK && new_size < LARGE_BLOCK)
        return realloc(block, new_size);
    if (size >= LARGE_BLOCK && new_size >= LARGE_BLOCK)
        return jg_remap(block, size, new_size);
    void *moved = block_new(new_size);
    if (moved && block) {
        memcpy(moved, block, size < new_size ? size : new_size);
        block_free(block, size);
    }
    return moved;
}

outcome jg_budget_allocate(buffer *empty, budget *memory, size_t count, size_t item_size) {
    assert(!empty->data);
    if (count > SIZE_MAX / item_size || !jg_budget_take(memory, count * item_size))
        return OVER_BUDGET;
    empty->data = block_new(count * item_size);
    if (!empty->data) {
        budget_give_back(memory, count * item_size);
        return NO_MEMORY;
    }
    empty->capacity = count * item_size;
    return DONE;
}

/* The larger of the two capacities has been charged. Afterward only the actual one is. */
static outcome reallocate(buffer *resized, budget *memory, size_t capacity) {
    size_t charged = capacity > resized->capacity ? capacity : resized->capacity;
    void *data = block_resize(resized->data, resized->capacity, capacity);
    if (data) {
        resized->data = data;
        resized->capacity = capacity;
    }
    budget_give_back(memory, charged - resized->capacity);
    return data ? DONE : NO_MEMORY;
}

outcome jg_budget_grow(buffer *grown, budget *memory, size_t size) {
    if (!jg_budget_take(memory, size - grown->capacity))
        return OVER_BUDGET;
    /* Spare capacity is not worth an eviction, and must not be what breaks the limit. */
    size_t spare = spare_capacity(size);
    while (spare && !take_if_free(memory, spare))
        spare /= 2;
    return reallocate(grown, memory, size + spare);
}

outcome jg_budget_resize(buffer *resized, budget *memory, size_t capacity) {
    if (capacity > resized->capacity)
        budget_overdraw(memory, capacity - resized->capacity);
    return reallocate(resized, memory, capacity);
}

outcome jg_budget_reserve_leniently(buffer *grown, budget *memory, size_t size) {
    if (size > grown->capacity && size <= SMALL_BYTES)
        return jg_budget_resize(grown, memory, size + spare_capacity(size));
    return budget_reserve(grown, memory, size);
}

void jg_budget_free(buffer *freed, budget *memory) {
    if (!freed->data)
        return;
    block_free(freed->data, freed->capacity);
    budget_give_back(memory, freed->capacity);
    *freed = (buffer){0};
}

void jg_budget_free_all(buffer *const *until_null, budget *memory) {
    while (*until_null)
        jg_budget_free(*until_null++, memory);
}
