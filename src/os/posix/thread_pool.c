#include "os/thread_pool.h"

#include "os/clock.h"
#include "os/machine.h"

#include <pthread.h>
#include <sched.h>
#include <signal.h>
#include <stdlib.h>

enum {
    MOST_MEMBERS = 1024,
    ROUND_STEP = 2 * MOST_MEMBERS /* `order` is a round number in these steps, plus its size */
};

/* Waking a sleeping thread takes longer than some rounds do, so a thread spins this long first. */
static const double SPIN_SECONDS = 300e-6;

typedef struct {
    team *crew;
    pthread_t thread;
    unsigned last_order;
} member;

struct team {
    pthread_mutex_t lock;
    pthread_cond_t changed;
    atomic_uint order, busy;
    team_work work; /* NULL tells the members to leave */
    void *shared;
    int size, cores;
    member members[MOST_MEMBERS];
};

/* Waits until `*value == wanted` is as `equal` says. */
static void await(team *crew, const atomic_uint *value, unsigned wanted, bool equal) {
    for (double end = jg_now() + SPIN_SECONDS; jg_now() < end; sched_yield())
        if ((*value == wanted) == equal)
            return;
    pthread_mutex_lock(&crew->lock);
    while ((*value == wanted) != equal)
        pthread_cond_wait(&crew->changed, &crew->lock);
    pthread_mutex_unlock(&crew->lock);
}

static void wake_all(team *crew) {
    pthread_mutex_lock(&crew->lock);
    pthread_cond_broadcast(&crew->changed);
    pthread_mutex_unlock(&crew->lock);
}

static void *serve(void *argument) {
    member *self = argument;
    team *crew = self->crew;
    int number = (int)(self - crew->members);
    for (;;) {
        await(crew, &crew->order, self->last_order, false);
        self->last_order = crew->order;
        if (number >= (int)(self->last_order % ROUND_STEP))
            continue;
        if (!crew->work)
            return NULL;
        crew->work(crew->shared, number);
        if (--crew->busy == 0)
            wake_all(crew);
    }
}

static void give_order(team *crew, int size, team_work work, void *shared) {
    crew->work = work;
    crew->shared = shared;
    crew->busy = (unsigned)size - 1;
    crew->order = (crew->order / ROUND_STEP + 1) * ROUND_STEP + (unsigned)size;
    wake_all(crew);
}

static bool recruit(team *crew) {
    member *next = &crew->members[crew->size];
    *next = (member){.crew = crew, .last_order = crew->order};
    /* The program's signals should go to its own threads. */
    sigset_t all, before;
    sigfillset(&all);
    pthread_sigmask(SIG_SETMASK, &all, &before);
    bool started = pthread_create(&next->thread, NULL, serve, next) == 0;
    pthread_sigmask(SIG_SETMASK, &before, NULL);
    crew->size += started;
    return started;
}

outcome jg_team_gather(team **crew, int *size) {
    if (*size == 1)
        return DONE;
    if (!*crew) {
        *crew = calloc(1, sizeof **crew);
        if (!*crew)
            return NO_MEMORY;
        pthread_mutex_init(&(*crew)->lock, NULL);
        pthread_cond_init(&(*crew)->changed, NULL);
        (*crew)->size = 1;
        (*crew)->cores = jg_cores_available();
    }
    int wanted = *size ? *size : (*crew)->cores;
    while ((*crew)->size < wanted && (*crew)->size < MOST_MEMBERS && recruit(*crew)) {
    }
    *size = wanted < (*crew)->size ? wanted : (*crew)->size;
    return DONE;
}

void jg_team_run(team *crew, int size, team_work work, void *shared) {
    if (size > 1)
        give_order(crew, size, work, shared);
    work(shared, 0);
    if (size > 1)
        await(crew, &crew->busy, 0, true);
}

void jg_team_free(team *crew) {
    if (!crew)
        return;
    give_order(crew, crew->size, NULL, NULL);
    for (int number = 1; number < crew->size; number++)
        pthread_join(crew->members[number].thread, NULL);
    pthread_cond_destroy(&crew->changed);
    pthread_mutex_destroy(&crew->lock);
    free(crew);
}
