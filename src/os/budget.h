/* The memory limit. Whatever grows with the work (searches, tables, solutions, threads) is charged
 * to a budget, which answers OVER_BUDGET rather than exceed the limit. Before it refuses, it has
 * its owner evict what is kept only in case it is needed again. */
#ifndef JG_OS_BUDGET_H
#define JG_OS_BUDGET_H

#include "base/buffer.h"

#include <assert.h>
#include <stdatomic.h>
#include <string.h>

/* Starts out zeroed. May be shared between threads. */
typedef struct budget {
    atomic_size_t limit; /* 0 stands for the default, which is looked up when first needed */
    atomic_size_t used;
    atomic_bool refused; /* some request; for the owner to clear */

    /* The owner's, or NULL: how much could be evicted; evicts some of it, unless there is none. */
    size_t (*idle_bytes)(struct budget *memory);
    bool (*evict)(struct budget *memory);
} budget;

size_t jg_budget_limit(budget *memory);

/* How many more bytes the limit allows, and whether it allows `size`, after any eviction. */
size_t jg_budget_room(budget *memory);
bool jg_budget_allows(budget *memory, size_t size);

/* Evicts until `size` bytes are free. False if that is not enough. */
bool jg_budget_make_room(budget *memory, size_t size);

/* ---- Charging for memory that is allocated elsewhere ---- */

bool jg_budget_take(budget *memory, size_t size);

/* Charges even beyond the limit, so it is only for amounts that are known to be small. */
static inline void budget_overdraw(budget *memory, size_t size) {
    memory->used += size;
}

static inline void budget_give_back(budget *memory, size_t size) {
    assert(memory->used >= size);
    memory->used -= size;
}

/* ---- Buffers ---- */

/* Gives an empty buffer exactly `count` zeroed items. */
outcome jg_budget_allocate(buffer *empty, budget *memory, size_t count, size_t item_size);

/* The slow half of budget_reserve. */
outcome jg_budget_grow(buffer *grown, budget *memory, size_t size);

/* Makes room for at least `size` bytes, keeping the contents. New bytes are not zeroed. */
static inline outcome budget_reserve(buffer *grown, budget *memory, size_t size) {
    return size <= grown->capacity ? DONE : jg_budget_grow(grown, memory, size);
}

/* Adds to the buffer's `size` bytes. */
static inline outcome budget_append(buffer *list, budget *memory, const void *item, size_t size) {
    TRY(budget_reserve(list, memory, list->size + size));
    memcpy((char *)list->data + list->size, item, size);
    list->size += size;
    return DONE;
}

/* As budget_reserve, but it never refuses SMALL_BYTES. That is for solutions, so that no limit is
 * too low for a short one. */
enum {
    SMALL_BYTES = 16 << 10
};

outcome jg_budget_reserve_leniently(buffer *grown, budget *memory, size_t size);

/* Sets the capacity, which must not be 0. Like budget_overdraw, it heeds no limit. */
outcome jg_budget_resize(buffer *resized, budget *memory, size_t capacity);

void jg_budget_free(buffer *freed, budget *memory);

/* Frees several, as in FREE_BUFFERS(memory, &self->stack, &self->path). */
#define FREE_BUFFERS(memory, ...) jg_budget_free_all((buffer *[]){__VA_ARGS__, NULL}, memory)
void jg_budget_free_all(buffer *const *until_null, budget *memory);

#endif
