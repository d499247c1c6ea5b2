/* WebAssembly never returns memory to the system, so this comes from the heap. */
#include "os/virtual_memory.h"

#include <stdlib.h>

void *jg_map(size_t size) {
    return calloc(size, 1);
}

void *jg_remap(void *mapping, size_t size, size_t new_size) {
    (void)size;
    return realloc(mapping, new_size);
}

void jg_unmap(void *mapping, size_t size) {
    (void)size;
    free(mapping);
}
