#include "os/thread_pool.h"

#include "os/clock.h"
#include "os/machine.h"
#include "os/threads.h"

#include <stdlib.h>

enum {
    MOST_THREADS = 1024,
    ROUND_STEP = 2 * MOST_THREADS,
    STACK_BYTES = 1 << 20, /* the default is 8 MiB with glibc, and 128 KiB with musl */
    /* What a thread takes of the address space, where glibc reserves a heap for it. */
    RESERVED_BYTES = STACK_BYTES + (64 << 20),
    RESIDENT_BYTES = 128 << 10, /* and of the memory: the parts of those that it touches */
    UNCHARGED_THREADS = 4       /* so that a small search need not look up the default limit */
};

/* Waking a sleeping thread takes longer than some rounds do, so a thread spins this long first. */
static const double SPIN_SECONDS = 300e-6;

typedef struct {
    system_thread system; /* first, so that run_thread can get from it to the rest */
    thread_pool *pool;
    unsigned last_round;
} pool_thread;

struct thread_pool {
    monitor changes;
    /* The round's number times ROUND_STEP, plus how many threads take part, so that one load gets
     * both. */
    atomic_uint round;
    atomic_uint busy; /* threads that have yet to finish the round, not counting the caller */
    thread_task work; /* NULL tells the threads to exit */
    void *shared;
    int64_t process; /* that the threads run in */
    int size;
    int cores; /* 0 until it is needed */
    int most;  /* that the address space has room for */
    size_t charged;
    pool_thread threads[MOST_THREADS];
};

/* Waits until `*value` equals `wanted`; or, if `equal` is false, until it differs. */
static void await(thread_pool *pool, const atomic_uint *value, unsigned wanted, bool equal) {
    for (double end = jg_now() + SPIN_SECONDS; jg_now() < end; jg_thread_yield())
        if ((*value == wanted) == equal)
            return;
    jg_monitor_wait(&pool->changes, value, wanted, equal);
}

static void run_thread(system_thread *system) {
    pool_thread *self = (pool_thread *)system;
    thread_pool *pool = self->pool;
    int number = (int)(self - pool->threads);
    for (;;) {
        await(pool, &pool->round, self->last_round, false);
        self->last_round = pool->round;
        if (number >= (int)(self->last_round % ROUND_STEP))
            continue;
        if (!pool->work)
            return;
        pool->work(pool->shared, number);
        if (--pool->busy == 0)
            jg_monitor_wake_all(&pool->changes);
    }
}

static void start_round(thread_pool *pool, int size, thread_task work, void *shared) {
    pool->work = work;
    pool->shared = shared;
    pool->busy = (unsigned)size - 1;
    pool->round = (pool->round / ROUND_STEP + 1) * ROUND_STEP + (unsigned)size;
    jg_monitor_wake_all(&pool->changes);
}

static bool add_thread(thread_pool *pool) {
    pool_thread *next = &pool->threads[pool->size];
    *next = (pool_thread){.system.run = run_thread, .pool = pool, .last_round = pool->round};
    bool started = jg_thread_start(&next->system, STACK_BYTES);
    pool->size += started;
    return started;
}

/* Makes a new pool one of this process, with no threads but the caller. The same goes for a pool
 * that a child has inherited: fork() copies none of its threads, and its lock in any state. */
static void adopt(thread_pool *pool) {
    if (pool->process == jg_process_id())
        return;
    pool->process = jg_process_id();
    jg_monitor_init(&pool->changes);
    pool->size = 1;
    pool->cores = 0;
}

static int lower(int count, size_t most) {
    return (size_t)count < most ? count : (int)most;
}

outcome jg_thread_pool_grow(thread_pool **pool, int *size, budget *memory) {
    if (*size == 1)
        return DONE;
    if (!*pool && !(*pool = calloc(1, sizeof **pool)))
        return NO_MEMORY;
    thread_pool *self = *pool;
    adopt(self);
    /* Threads get a quarter of the address space, since the default memory limit is half. */
    if (!self->most)
        self->most = lower(MOST_THREADS, 1 + jg_address_space_left() / 4 / RESERVED_BYTES);
    if (!*size && !self->cores)
        self->cores = jg_cores_available();
    int wanted = lower(*size ? *size : self->cores, (size_t)self->most);
    if (wanted > UNCHARGED_THREADS) /* the rest may have an eighth of the memory limit */
        wanted = lower(wanted, UNCHARGED_THREADS + jg_budget_limit(memory) / 8 / RESIDENT_BYTES);
    while (self->size < wanted && add_thread(self)) {
        if ((size_t)self->size > UNCHARGED_THREADS + self->charged / RESIDENT_BYTES) {
            budget_overdraw(memory, RESIDENT_BYTES);
            self->charged += RESIDENT_BYTES;
        }
    }
    *size = lower(wanted, (size_t)self->size);
    return DONE;
}

void jg_thread_pool_run(thread_pool *pool, int size, thread_task work, void *shared) {
    /* The caller may have forked in a callback, since it asked for the threads. */
    bool has_threads = size > 1 && pool->process == jg_process_id() && size <= pool->size;
    if (has_threads)
        start_round(pool, size, work, shared);
    for (int number = 0; number < (has_threads ? 1 : size); number++)
        work(shared, number);
    if (has_threads)
        await(pool, &pool->busy, 0, true);
}

void jg_thread_pool_free(thread_pool *pool, budget *memory) {
    if (!pool)
        return;
    adopt(pool);
    start_round(pool, pool->size, NULL, NULL);
    for (int number = 1; number < pool->size; number++)
        jg_thread_join(&pool->threads[number].system);
    jg_monitor_destroy(&pool->changes);
    budget_give_back(memory, pool->charged);
    free(pool);
}
