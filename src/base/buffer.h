/* Memory that grows on demand and is reused from line to line. */
#ifndef JG_BASE_BUFFER_H
#define JG_BASE_BUFFER_H

#include <stdbool.h>
#include <stdlib.h>

typedef struct {
    void *data;
    size_t capacity;
} buffer;

/* Room for `size` bytes, keeping the contents; or NULL, with `*out_of_memory` set. */
static inline void *buffer_reserve(buffer *store, size_t size, bool *out_of_memory) {
    if (store->data && size <= store->capacity)
        return store->data;
    size_t capacity = size + size / 2 + 32;
    void *data = realloc(store->data, capacity);
    if (!data) {
        *out_of_memory = true;
        return NULL;
    }
    store->data = data;
    store->capacity = capacity;
    return data;
}

#endif
