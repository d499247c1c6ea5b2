/* WebAssembly never returns memory to the system, so every block comes from the heap. */
#include "os/blocks.h"

#include <stdlib.h>

void *jg_block_new(size_t size) {
    return calloc(size ? size : 1, 1);
}

void *jg_block_resize(void *block, size_t size, size_t new_size) {
    (void)size;
    return realloc(block, new_size);
}

void jg_block_free(void *block, size_t size) {
    (void)size;
    free(block);
}
