/* A time slice. Long work that is no search, such as building a table, runs until the deadline,
 * returns MORE, and is called again. Searches pause by counted work instead (search/work.h). */
#ifndef JG_OS_SLICE_H
#define JG_OS_SLICE_H

#include "os/clock.h"
#include "os/thread_pool.h"

#include <assert.h>

typedef struct {
    /* What the work may use. */
    budget *memory;
    thread_pool **pool; /* `*pool` is NULL until some work needs threads */
    int threads;        /* the most to use; 0 means one per core */
    double deadline;

    /* What the work reports. */
    double fraction; /* how far along it is, or negative if unknown */
    char note[512];  /* for the user, or empty */
} time_slice;

static inline bool slice_over(const time_slice *slice) {
    return jg_now() >= slice->deadline;
}

/* Starts threads if need be. `threads` is then the number that can be used. */
static inline outcome slice_start_threads(time_slice *slice) {
    return jg_thread_pool_grow(slice->pool, &slice->threads, slice->memory);
}

static inline void slice_run_threads(time_slice *slice, thread_task work, void *shared) {
    assert(slice->threads >= 1);
    jg_thread_pool_run(*slice->pool, slice->threads, work, shared);
}

/* Calls `work` for workers 0 to count - 1. There are more workers than threads if an earlier slice
 * had more threads, and the caller then runs the rest. */
static inline void slice_run_workers(time_slice *slice, int count, thread_task work, void *shared) {
    int threads = count < slice->threads ? count : slice->threads;
    jg_thread_pool_run(*slice->pool, threads, work, shared);
    for (int number = threads; number < count; number++)
        work(shared, number);
}

#endif
