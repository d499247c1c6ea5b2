#include "os/thread_pool.h"

#include "os/clock.h"
#include "os/machine.h"

#include <pthread.h>
#include <sched.h>
#include <signal.h>
#include <stdlib.h>

enum {
    MOST_THREADS = 1024,
    ROUND_STEP = 2 * MOST_THREADS
};

/* Waking a sleeping thread takes longer than some rounds do, so a thread spins this long first. */
static const double SPIN_SECONDS = 300e-6;

typedef struct {
    thread_pool *pool;
    pthread_t thread;
    unsigned last_round;
} pool_thread;

struct thread_pool {
    pthread_mutex_t lock;
    pthread_cond_t changed;
    /* The round's number times ROUND_STEP, plus how many threads take part, so that one load gets
     * both. */
    atomic_uint round;
    atomic_uint busy; /* threads that have yet to finish the round, not counting the caller */
    thread_task work; /* NULL tells the threads to exit */
    void *shared;
    int size, cores;
    pool_thread threads[MOST_THREADS];
};

/* Waits until `*value` equals `wanted`; or, if `equal` is false, until it differs. */
static void await(thread_pool *pool, const atomic_uint *value, unsigned wanted, bool equal) {
    for (double end = jg_now() + SPIN_SECONDS; jg_now() < end; sched_yield())
        if ((*value == wanted) == equal)
            return;
    pthread_mutex_lock(&pool->lock);
    while ((*value == wanted) != equal)
        pthread_cond_wait(&pool->changed, &pool->lock);
    pthread_mutex_unlock(&pool->lock);
}

static void wake_all(thread_pool *pool) {
    pthread_mutex_lock(&pool->lock);
    pthread_cond_broadcast(&pool->changed);
    pthread_mutex_unlock(&pool->lock);
}

static void *run_thread(void *argument) {
    pool_thread *self = argument;
    thread_pool *pool = self->pool;
    int number = (int)(self - pool->threads);
    for (;;) {
        await(pool, &pool->round, self->last_round, false);
        self->last_round = pool->round;
        if (number >= (int)(self->last_round % ROUND_STEP))
            continue;
        if (!pool->work)
            return NULL;
        pool->work(pool->shared, number);
        if (--pool->busy == 0)
            wake_all(pool);
    }
}

static void start_round(thread_pool *pool, int size, thread_task work, void *shared) {
    pool->work = work;
    pool->shared = shared;
    pool->busy = (unsigned)size - 1;
    pool->round = (pool->round / ROUND_STEP + 1) * ROUND_STEP + (unsigned)size;
    wake_all(pool);
}

static bool add_thread(thread_pool *pool) {
    pool_thread *next = &pool->threads[pool->size];
    *next = (pool_thread){.pool = pool, .last_round = pool->round};
    /* The program's signals should go to its own threads. */
    sigset_t all, before;
    sigfillset(&all);
    pthread_sigmask(SIG_SETMASK, &all, &before);
    bool started = pthread_create(&next->thread, NULL, run_thread, next) == 0;
    pthread_sigmask(SIG_SETMASK, &before, NULL);
    pool->size += started;
    return started;
}

outcome jg_thread_pool_grow(thread_pool **pool, int *size) {
    if (*size == 1)
        return DONE;
    if (!*pool) {
        *pool = calloc(1, sizeof **pool);
        if (!*pool)
            return NO_MEMORY;
        pthread_mutex_init(&(*pool)->lock, NULL);
        pthread_cond_init(&(*pool)->changed, NULL);
        (*pool)->size = 1;
        (*pool)->cores = jg_cores_available();
    }
    int wanted = *size ? *size : (*pool)->cores;
    while ((*pool)->size < wanted && (*pool)->size < MOST_THREADS && add_thread(*pool)) {
    }
    *size = wanted < (*pool)->size ? wanted : (*pool)->size;
    return DONE;
}

void jg_thread_pool_run(thread_pool *pool, int size, thread_task work, void *shared) {
    if (size > 1)
        start_round(pool, size, work, shared);
    work(shared, 0);
    if (size > 1)
        await(pool, &pool->busy, 0, true);
}

void jg_thread_pool_free(thread_pool *pool) {
    if (!pool)
        return;
    start_round(pool, pool->size, NULL, NULL);
    for (int number = 1; number < pool->size; number++)
        pthread_join(pool->threads[number].thread, NULL);
    pthread_cond_destroy(&pool->changed);
    pthread_mutex_destroy(&pool->lock);
    free(pool);
}
