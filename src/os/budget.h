/* Memory that counts toward the memory limit. */
#ifndef JG_OS_BUDGET_H
#define JG_OS_BUDGET_H

#include <stdatomic.h>
#include <stdbool.h>
#include <stddef.h>

/* How a piece of work, or a slice of it, ended. Anything from OVER_BUDGET on is a failure. */
typedef enum {
    DONE,
    MORE,        /* the slice is used up; call again */
    OVER_BUDGET, /* the memory limit would be passed */
    NO_MEMORY,   /* the system refused */
    BROKEN       /* a self-check failed */
} outcome;

/* May be shared between threads. */
typedef struct {
    atomic_size_t limit; /* 0 until the default has had to be looked up */
    atomic_size_t used;
} budget;

/* Starts out zeroed, as an empty block. */
typedef struct {
    void *data;
    size_t size;
} block;

/* Whether `size` more bytes would stay within the limit. */
bool jg_budget_allows(budget *memory, size_t size);

/* How many more bytes the limit allows. */
size_t jg_budget_room(budget *memory);

/* Fills an empty block with `count` zeroed items. */
outcome jg_block_new(block *into, budget *memory, size_t count, size_t item_size);

/* Enlarges a block to at least `size` bytes, keeping its contents; the rest is not zeroed. */
outcome jg_block_grow(block *grown, budget *memory, size_t size);

static inline outcome block_reserve(block *grown, budget *memory, size_t size) {
    return size <= grown->size ? DONE : jg_block_grow(grown, memory, size);
}

void jg_block_free(block *freed, budget *memory);

/* Returns from the calling function unless `work` is DONE. */
#define TRY(work)                                                                                  \
    do {                                                                                           \
        outcome tried = (work);                                                                    \
        if (tried != DONE)                                                                         \
            return tried;                                                                          \
    } while (0)

#endif
