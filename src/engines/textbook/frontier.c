#include "engines/textbook/frontier.h"

#include <string.h>

typedef struct {
    uint32_t board, g;
} bucket_entry;

typedef struct {
    open_board open;
    uint64_t serial;
} heap_entry;

static inline void pop(buffer *list, void *item, size_t size) {
    assert(list->size >= size);
    list->size -= size;
    memcpy(item, (char *)list->data + list->size, size);
}

static bool comes_before(const heap_entry *a, const heap_entry *b) {
    return a->open.f < b->open.f || (a->open.f == b->open.f && a->serial > b->serial);
}

static outcome heap_put(buffer *list, heap_entry added, budget *memory) {
    size_t at = list->size / sizeof added;
    TRY(budget_append(list, memory, &added, sizeof added));
    heap_entry *heap = list->data;
    for (; at && comes_before(&added, &heap[(at - 1) / 2]); at = (at - 1) / 2)
        heap[at] = heap[(at - 1) / 2];
    heap[at] = added;
    return DONE;
}

static open_board heap_take(buffer *list) {
    heap_entry *heap = list->data, last;
    open_board first = heap[0].open;
    pop(list, &last, sizeof last);
    size_t count = list->size / sizeof last, at = 0;
    for (size_t child = 1; child < count; at = child, child = 2 * at + 1) {
        child += child + 1 < count && comes_before(&heap[child + 1], &heap[child]);
        if (comes_before(&last, &heap[child]))
            break;
        heap[at] = heap[child];
    }
    heap[at] = last;
    return first;
}

static outcome bucket_put(frontier *self, const open_board *added, budget *memory) {
    int f = (int)added->f;
    if (!added->g)
        self->least_f = f;
    assert(f >= self->least_f && f < self->least_f + BUCKET_COUNT);
    return budget_append(&self->lists[(unsigned)f % BUCKET_COUNT], memory,
                         &(bucket_entry){added->board, (uint32_t)added->g}, sizeof(bucket_entry));
}

static open_board bucket_take(frontier *self) {
    while (!self->lists[(unsigned)self->least_f % BUCKET_COUNT].size)
        self->least_f++;
    bucket_entry taken;
    pop(&self->lists[(unsigned)self->least_f % BUCKET_COUNT], &taken, sizeof taken);
    return (open_board){taken.board, taken.g, self->least_f - (int)taken.g, self->least_f};
}

static inline outcome put(frontier *self, const open_board *added, budget *memory) {
    switch (self->kind) {
    case STACK:
        return budget_append(self->lists, memory, &added->board, sizeof added->board);
    case HEAP:
        return heap_put(self->lists, (heap_entry){*added, ++self->serial}, memory);
    case BUCKETS:
        return bucket_put(self, added, memory);
    default:
        return DONE;
    }
}

outcome jg_frontier_put(frontier *self, const open_board *added, int count, budget *memory) {
    while (count--) /* in reverse, since all but a queue prefer the newest */
        TRY(put(self, &added[count], memory));
    return DONE;
}

open_board jg_frontier_take(frontier *self) {
    uint32_t board;
    switch (self->kind) {
    case STACK:
        pop(self->lists, &board, sizeof board);
        return (open_board){.board = board};
    case HEAP:
        return heap_take(self->lists);
    case BUCKETS:
        return bucket_take(self);
    default:
        return (open_board){.board = (uint32_t)++self->serial};
    }
}

void jg_frontier_free(frontier *self, budget *memory) {
    for (int i = 0; i < BUCKET_COUNT; i++)
        jg_budget_free(&self->lists[i], memory);
}
