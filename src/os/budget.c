#include "os/budget.h"

#include "os/machine.h"

#include <stdint.h>
#include <stdlib.h>

/* Asking the system for the default limit costs more than a small board, so this much is taken on
 * trust. */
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

outcome jg_block_new(block *into, budget *memory, size_t count, size_t item_size) {
    if (count > SIZE_MAX / item_size || !jg_budget_allows(memory, count * item_size))
        return OVER_BUDGET;
    into->data = calloc(count ? count : 1, item_size);
    if (!into->data)
        return NO_MEMORY;
    into->size = count * item_size;
    memory->used += into->size;
    return DONE;
}

outcome jg_block_grow(block *grown, budget *memory, size_t size) {
    if (!jg_budget_allows(memory, size - grown->size))
        return OVER_BUDGET;
    /* Spare room keeps growth cheap, but must not be what breaks the limit. */
    size_t spare = size / 2 + 256;
    while (spare && !jg_budget_allows(memory, size - grown->size + spare))
        spare /= 2;
    void *data = realloc(grown->data, size + spare);
    if (!data)
        return NO_MEMORY;
    memory->used += size + spare - grown->size;
    *grown = (block){data, size + spare};
    return DONE;
}

void jg_block_free(block *freed, budget *memory) {
    if (!freed->data)
        return;
    free(freed->data);
    memory->used -= freed->size;
    *freed = (block){0};
}
