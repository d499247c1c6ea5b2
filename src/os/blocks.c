#include "os/blocks.h"

#include "os/virtual_memory.h"

#include <stdlib.h>
#include <string.h>

#define LARGE ((size_t)256 << 10)

void *jg_block_new(size_t size) {
    return size < LARGE ? calloc(size ? size : 1, 1) : jg_map(size);
}

void *jg_block_resize(void *block, size_t size, size_t new_size) {
    if (size < LARGE && new_size < LARGE)
        return realloc(block, new_size);
    if (size >= LARGE && new_size >= LARGE)
        return jg_remap(block, size, new_size);
    void *moved = jg_block_new(new_size);
    if (moved && block) {
        memcpy(moved, block, size < new_size ? size : new_size);
        jg_block_free(block, size);
    }
    return moved;
}

void jg_block_free(void *block, size_t size) {
    if (size < LARGE)
        free(block);
    else
        jg_unmap(block, size);
}
