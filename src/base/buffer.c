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
