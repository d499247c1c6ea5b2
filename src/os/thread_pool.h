/* A fork-join thread pool: its threads run one function together, and then wait for the next.
 * It may be used and freed in a forked child. */
#ifndef JG_OS_THREAD_POOL_H
#define JG_OS_THREAD_POOL_H

#include "os/budget.h"

typedef struct thread_pool thread_pool;

typedef void (*thread_task)(void *shared, int thread);

/* Makes or enlarges `*pool` toward `*size` threads, the caller included; 0 means one per core.
 * Sets `*size` to how many may be used, which is fewer if the system refuses threads, or if they
 * would take too much of the memory limit or the address space. */
outcome jg_thread_pool_grow(thread_pool **pool, int *size, budget *memory);

/* Calls `work` for threads 0 to size - 1, and waits for them. The calls normally run at once, but
 * must not wait for one another. */
void jg_thread_pool_run(thread_pool *pool, int size, thread_task work, void *shared);

void jg_thread_pool_free(thread_pool *pool, budget *memory);

#endif
