/* What a piece of resumable work may use until it next returns. */
#ifndef JG_OS_SLICE_H
#define JG_OS_SLICE_H

#include "os/clock.h"
#include "os/thread_pool.h"

typedef struct {
    budget *memory;
    thread_pool **pool;
    int threads; /* the most to use; 0 is one a core */
    double deadline;
    double fraction; /* out: how far along the work is, or negative */
    char note[512];  /* out: for the user */
} time_slice;

static inline bool slice_over(const time_slice *slice) {
    return jg_now() >= slice->deadline;
}

/* Starts the threads if need be; `threads` is then their number. */
static inline outcome slice_start_threads(time_slice *slice) {
    return jg_thread_pool_grow(slice->pool, &slice->threads);
}

static inline void slice_run_threads(time_slice *slice, thread_task work, void *shared) {
    jg_thread_pool_run(*slice->pool, slice->threads, work, shared);
}

#endif
