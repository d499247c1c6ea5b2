#include "base/buffer.h"

#include <string.h>

outcome jg_buffer_resize(buffer *self, size_t capacity) {
    void *data = realloc(self->data, capacity);
    if (!data)
        return NO_MEMORY;
    self->data = data;
    self->capacity = capacity;
    return DONE;
}

outcome jg_buffer_append(buffer *self, const void *data, size_t size) {
    char *room = buffer_room(self, self->size + size);
    if (!room)
        return NO_MEMORY;
    if (size)
        memcpy(room + self->size, data, size);
    self->size += size;
    return DONE;
}

/* The byte before the struct says how far into its block it lies. */
void *jg_aligned_new(size_t size) {
    uint8_t *block = calloc(size + CACHE_LINE, 1);
    if (!block)
        return NULL;
    uint8_t offset = (uint8_t)(CACHE_LINE - (uintptr_t)block % CACHE_LINE);
    block[offset - 1] = offset;
    return block + offset;
}

void jg_aligned_free(void *aligned) {
    uint8_t *bytes = aligned;
    if (bytes)
        free(bytes - bytes[-1]);
}
