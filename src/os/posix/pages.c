#include "os/pages.h"

#include "os/virtual_memory.h"

#include <sys/mman.h>

#define HUGE_PAGE ((size_t)2 << 20)
#define SMALL_PAGE ((size_t)4 << 10)

static size_t rounded_up(size_t size, size_t unit) {
    return (size + unit - 1) / unit * unit;
}

/* Clearing a huge page costs less than faulting in a quarter of it in small ones. So a block is
 * rounded up to whole huge pages, unless the memory limit is low enough for the waste to matter. */
static size_t resident_size(budget *memory, size_t size) {
    bool worth_it = size >= HUGE_PAGE / 4 && jg_budget_allows(memory, size + 256 * HUGE_PAGE);
    return rounded_up(size, worth_it ? HUGE_PAGE : SMALL_PAGE);
}

outcome jg_pages_new(pages *into, budget *memory, uint64_t size) {
    if (size > SIZE_MAX / 2)
        return OVER_BUDGET;
    size_t resident = resident_size(memory, (size_t)size);
    size_t alignment = resident >= HUGE_PAGE ? HUGE_PAGE : 1, mapped = resident + alignment;
    if (!jg_budget_take(memory, resident))
        return OVER_BUDGET;
    char *mapping = jg_map(mapped);
    if (!mapping) {
        budget_give_back(memory, resident);
        return NO_MEMORY;
    }
    *into =
        (pages){mapping + -(uintptr_t)mapping % alignment, (size_t)size, mapping, mapped, resident};
#ifdef MADV_HUGEPAGE
    if (alignment > 1) {
        /* Some systems would otherwise make a huge page of the tail, too. */
        madvise(mapping, mapped, MADV_NOHUGEPAGE);
        madvise(into->data, resident / HUGE_PAGE * HUGE_PAGE, MADV_HUGEPAGE);
    }
#endif
    return DONE;
}

outcome jg_pages_map(pages *into, budget *memory, const file *from, size_t offset, int sharers) {
    size_t size = (size_t)from->size, share = size / (size_t)sharers;
    if (!jg_budget_take(memory, share))
        return OVER_BUDGET;
    char *mapping = mmap(NULL, size, PROT_READ, MAP_SHARED, from->descriptor, 0);
    if (mapping == MAP_FAILED) {
        budget_give_back(memory, share);
        return NO_MEMORY;
    }
#ifdef MADV_HUGEPAGE
    madvise(mapping, size, MADV_HUGEPAGE);
#endif
    *into = (pages){mapping + offset, size - offset, mapping, size, share};
    return DONE;
}

void jg_pages_free(pages *freed, budget *memory) {
    if (!freed->mapping)
        return;
    jg_unmap(freed->mapping, freed->mapping_size);
    budget_give_back(memory, freed->charged);
    *freed = (pages){0};
}
