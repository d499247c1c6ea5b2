/* The library's one growable buffer. These functions are for memory outside the memory limit;
 * os/budget.h has those that count it. A buffer must keep to one kind or the other. */
#ifndef JG_BASE_BUFFER_H
#define JG_BASE_BUFFER_H

#include "base/outcome.h"

#include <stdbool.h>
#include <stdint.h>
#include <stdlib.h>

/* Starts out zeroed. */
typedef struct {
    void *data;
    size_t capacity;
    size_t size; /* the bytes that jg_buffer_append has filled */
} buffer;

/* What a buffer that must hold `size` bytes takes beyond that, so that it seldom has to grow. */
static inline size_t spare_capacity(size_t size) {
    return size / 2 + 256;
}

/* Keeps the contents; new bytes are not zeroed. On failure the buffer is unchanged. */
outcome jg_buffer_resize(buffer *self, size_t capacity);

/* Returns room for `size` bytes, keeping the contents; or NULL if there is no memory. */
static inline void *buffer_room(buffer *self, size_t size) {
    if ((self->data && size <= self->capacity) ||
        jg_buffer_resize(self, size + spare_capacity(size)) == DONE)
        return self->data;
    return NULL;
}

/* As buffer_room, for callers that check one flag after many steps. */
static inline void *buffer_reserve(buffer *self, size_t size, bool *out_of_memory) {
    void *room = buffer_room(self, size);
    *out_of_memory |= !room;
    return room;
}

enum {
    CACHE_LINE = 64
};

/* The contents from their first whole cache line. The buffer needs CACHE_LINE bytes to spare. */
static inline void *buffer_aligned(const buffer *self) {
    return (char *)self->data + -(uintptr_t)self->data % CACHE_LINE;
}

/* As calloc and free, for a struct that must begin on a cache line. Windows has no aligned_alloc.
 */
void *jg_aligned_new(size_t size);
void jg_aligned_free(void *aligned);

outcome jg_buffer_append(buffer *self, const void *data, size_t size);

static inline void buffer_free(buffer *self) {
    free(self->data);
    *self = (buffer){0};
}

#endif
