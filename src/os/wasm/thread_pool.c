/* WebAssembly has only the calling thread. */
#include "os/thread_pool.h"

outcome jg_thread_pool_grow(thread_pool **pool, int *size, budget *memory) {
    (void)pool;
    (void)memory;
    *size = 1;
    return DONE;
}

void jg_thread_pool_run(thread_pool *pool, int size, thread_task work, void *shared) {
    (void)pool;
    (void)size;
    work(shared, 0);
}

void jg_thread_pool_free(thread_pool *pool, budget *memory) {
    (void)pool;
    (void)memory;
}
