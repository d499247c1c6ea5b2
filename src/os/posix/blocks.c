#include "os/blocks.h"

#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>

#define LARGE ((size_t)256 << 10)

static void *or_null(void *mapping) {
    return mapping == MAP_FAILED ? NULL : mapping;
}

void *jg_block_new(size_t size) {
    if (size < LARGE)
        return calloc(size ? size : 1, 1);
    return or_null(mmap(NULL, size, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0));
}

void *jg_block_resize(void *block, size_t size, size_t new_size) {
    if (size < LARGE && new_size < LARGE)
        return realloc(block, new_size);
    if (size >= LARGE && new_size >= LARGE)
        return or_null(mremap(block, size, new_size, MREMAP_MAYMOVE));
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
        munmap(block, size);
}
