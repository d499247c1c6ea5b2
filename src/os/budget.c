#include "os/budget.h"

#include "os/machine.h"

#include <assert.h>
#include <stdint.h>

/* Asking the system for the default limit takes longer than solving a small board. So this much is
 * allowed without asking. */
#define TRUSTED_BYTES ((size_t)16 << 20)

size_t jg_budget_room(budget *memory) {
    if (!memory->limit)
        memory->limit = jg_memory_available() / 2;
    size_t used = memory->used, limit = memory->limit;
    return used < limit ? limit - used : 0;
}

bool jg_budget_allows(budget *memory, size_t size) {
    bool trusted = !memory->limit && size <= TRUSTED_BYTES && memory->used + size <= TRUSTED_BYTES;
    return trusted || size <= jg_budget_room(memory);
}

outcome jg_budget_allocate(buffer *empty, budget *memory, size_t count, size_t item_size) {
    assert(!empty->data);
    if (count > SIZE_MAX / item_size || !jg_budget_allows(memory, count * item_size))
        return OVER_BUDGET;
    empty->data = calloc(count ? count : 1, item_size);
    if (!empty->data)
        return NO_MEMORY;
    empty->capacity = count * item_size;
    memory->used += empty->capacity;
    return DONE;
}

outcome jg_budget_grow(buffer *grown, budget *memory, size_t size) {
    size_t needed = size - grown->capacity, spare = spare_capacity(size);
    if (!jg_budget_allows(memory, needed))
        return OVER_BUDGET;
    /* Spare capacity must not be what breaks the limit. */
    while (spare && !jg_budget_allows(memory, needed + spare))
        spare /= 2;
    TRY(jg_buffer_resize(grown, size + spare));
    memory->used += needed + spare;
    return DONE;
}

void jg_budget_free(buffer *freed, budget *memory) {
    if (!freed->data)
        return;
    assert(memory->used >= freed->capacity);
    memory->used -= freed->capacity;
    buffer_free(freed);
}
