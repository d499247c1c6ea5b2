#include "os/virtual_memory.h"

#include <windows.h>

void *jg_map(size_t size) {
    return VirtualAlloc(NULL, size, MEM_RESERVE | MEM_COMMIT, PAGE_READWRITE);
}

/* Moves the contents a piece at a time, and gives each piece back before it touches the next. */
void *jg_remap(void *mapping, size_t size, size_t new_size) {
    const size_t piece = 1 << 20;
    char *from = mapping, *to = jg_map(new_size);
    size_t kept = size < new_size ? size : new_size, done = 0;
    if (!to)
        return NULL;
    for (; kept - done > piece; done += piece) {
        memcpy(to + done, from + done, piece);
        VirtualFree(from + done, piece, MEM_DECOMMIT);
    }
    memcpy(to + done, from + done, kept - done);
    jg_unmap(mapping, size);
    return to;
}

void jg_unmap(void *mapping, size_t size) {
    (void)size;
    VirtualFree(mapping, 0, MEM_RELEASE);
}
