#include "os/pages.h"

#include <sys/mman.h>

#define HUGE_PAGE ((size_t)2 << 20)

outcome jg_pages_new(pages *into, budget *memory, uint64_t size) {
    if (size > SIZE_MAX / 2 || !jg_budget_allows(memory, (size_t)size))
        return OVER_BUDGET;
    /* Clearing a huge page costs less than faulting in a quarter of it in small ones. */
    size_t alignment = size >= HUGE_PAGE / 4 ? HUGE_PAGE : 1;
    size_t rounded = ((size_t)size + alignment - 1) / alignment * alignment;
    char *mapping =
        mmap(NULL, rounded + alignment, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    if (mapping == MAP_FAILED)
        return NO_MEMORY;
    *into = (pages){mapping + -(uintptr_t)mapping % alignment, (size_t)size, mapping,
                    rounded + alignment, (size_t)size};
#ifdef MADV_HUGEPAGE
    if (alignment > 1)
        madvise(into->data, rounded, MADV_HUGEPAGE);
#endif
    memory->used += into->size;
    return DONE;
}

outcome jg_pages_map(pages *into, const file *from, size_t offset) {
    size_t size = (size_t)from->size;
    char *mapping = mmap(NULL, size, PROT_READ, MAP_SHARED, from->descriptor, 0);
    if (mapping == MAP_FAILED)
        return NO_MEMORY;
#ifdef MADV_HUGEPAGE
    madvise(mapping, size, MADV_HUGEPAGE);
#endif
    *into = (pages){mapping + offset, size - offset, mapping, size, 0};
    return DONE;
}

void jg_pages_free(pages *freed, budget *memory) {
    if (!freed->mapping)
        return;
    munmap(freed->mapping, freed->mapping_size);
    memory->used -= freed->charged;
    *freed = (pages){0};
}
