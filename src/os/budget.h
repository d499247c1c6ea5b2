/* The memory limit. Searches and tables allocate through a budget, which answers OVER_BUDGET rather
 * than exceed it. */
#ifndef JG_OS_BUDGET_H
#define JG_OS_BUDGET_H

#include "base/buffer.h"

#include <stdatomic.h>

/* May be shared between threads. */
typedef struct {
    atomic_size_t limit; /* 0 stands for the default, which is looked up when first needed */
    atomic_size_t used;
} budget;

/* Whether `size` more bytes would stay within the limit. */
bool jg_budget_allows(budget *memory, size_t size);

/* How many more bytes the limit allows. */
size_t jg_budget_room(budget *memory);

/* Gives an empty buffer exactly `count` zeroed items. */
outcome jg_budget_allocate(buffer *empty, budget *memory, size_t count, size_t item_size);

/* The slow half of budget_reserve. */
outcome jg_budget_grow(buffer *grown, budget *memory, size_t size);

/* Makes room for at least `size` bytes, keeping the contents. New bytes are not zeroed. */
static inline outcome budget_reserve(buffer *grown, budget *memory, size_t size) {
    return size <= grown->capacity ? DONE : jg_budget_grow(grown, memory, size);
}

void jg_budget_free(buffer *freed, budget *memory);

#endif
