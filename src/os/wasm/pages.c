/* WebAssembly has no pages of its own to give, so these come from the heap. */
#include "os/pages.h"

outcome jg_pages_new(pages *into, budget *memory, uint64_t size) {
    buffer block = {0};
    if (size > SIZE_MAX / 2)
        return OVER_BUDGET;
    TRY(jg_budget_allocate(&block, memory, 1, (size_t)size + CACHE_LINE));
    *into =
        (pages){buffer_aligned(&block), (size_t)size, block.data, block.capacity, block.capacity};
    return DONE;
}

void jg_pages_free(pages *freed, budget *memory) {
    jg_budget_free(&(buffer){.data = freed->mapping, .capacity = freed->charged}, memory);
    *freed = (pages){0};
}

outcome jg_pages_map(pages *into, budget *memory, const file *from, size_t offset, int sharers) {
    (void)into;
    (void)memory;
    (void)from;
    (void)offset;
    (void)sharers;
    return NO_MEMORY;
}
