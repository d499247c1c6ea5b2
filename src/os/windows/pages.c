/* These are ordinary pages. Large ones need a privilege that no account has by default. */
#include "os/pages.h"

#include "os/virtual_memory.h"

#include <windows.h>

enum {
    PAGE_BYTES = 4 << 10
};

outcome jg_pages_new(pages *into, budget *memory, uint64_t size) {
    size_t resident = (size + PAGE_BYTES - 1) / PAGE_BYTES * PAGE_BYTES;
    if (size > SIZE_MAX / 2 || !jg_budget_take(memory, resident))
        return OVER_BUDGET;
    void *mapping = jg_map(resident ? resident : 1);
    if (!mapping) {
        budget_give_back(memory, resident);
        return NO_MEMORY;
    }
    *into = (pages){mapping, size, mapping, resident, resident};
    return DONE;
}

outcome jg_pages_map(pages *into, budget *memory, const file *from, size_t offset, int sharers) {
    size_t size = from->size, share = size / (size_t)sharers;
    if (!jg_budget_take(memory, share))
        return OVER_BUDGET;
    HANDLE section = CreateFileMappingW(from->handle, NULL, PAGE_READONLY, 0, 0, NULL);
    char *view = section ? MapViewOfFile(section, FILE_MAP_READ, 0, 0, size) : NULL;
    if (section)
        CloseHandle(section);
    if (!view) {
        budget_give_back(memory, share);
        return NO_MEMORY;
    }
    *into = (pages){view + offset, size - offset, view, size, share};
    return DONE;
}

void jg_pages_free(pages *freed, budget *memory) {
    if (!freed->mapping)
        return;
    MEMORY_BASIC_INFORMATION region;
    if (VirtualQuery(freed->mapping, &region, sizeof region) && region.Type == MEM_MAPPED)
        UnmapViewOfFile(freed->mapping);
    else
        jg_unmap(freed->mapping, freed->mapping_size);
    budget_give_back(memory, freed->charged);
    *freed = (pages){0};
}
