/* WebAssembly has no pages of its own to give, so these come from the heap. */
#include "os/pages.h"

outcome jg_pages_new(pages *into, budget *memory, uint64_t size) {
    enum {
        ALIGNMENT = 64
    };
    if (size > SIZE_MAX / 2 || !jg_budget_allows(memory, (size_t)size))
        return OVER_BUDGET;
    char *bytes = calloc((size_t)size + ALIGNMENT, 1);
    if (!bytes)
        return NO_MEMORY;
    *into = (pages){bytes + -(uintptr_t)bytes % ALIGNMENT, (size_t)size, bytes, 0, (size_t)size};
    memory->used += into->charged;
    return DONE;
}

void jg_pages_free(pages *freed, budget *memory) {
    free(freed->mapping);
    memory->used -= freed->charged;
    *freed = (pages){0};
}

outcome jg_pages_map(pages *into, const file *from, size_t offset) {
    (void)into;
    (void)from;
    (void)offset;
    return NO_MEMORY;
}
