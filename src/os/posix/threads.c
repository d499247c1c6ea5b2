#include "os/threads.h"

#include <pthread.h>
#include <sched.h>
#include <signal.h>
#include <string.h>
#include <unistd.h>

typedef struct {
    pthread_mutex_t lock;
    pthread_cond_t changed;
} posix_monitor;

_Static_assert(sizeof(posix_monitor) <= sizeof(monitor), "a monitor has room for it");
_Static_assert(sizeof(pthread_t) <= sizeof(uint64_t), "a handle has room for it");

static void *enter(void *argument) {
    system_thread *thread = argument;
    thread->run(thread);
    return NULL;
}

bool jg_thread_start(system_thread *thread, size_t stack_bytes) {
    pthread_attr_t attributes;
    pthread_attr_init(&attributes);
    pthread_attr_setstacksize(&attributes, stack_bytes);
    sigset_t all, before;
    sigfillset(&all);
    pthread_sigmask(SIG_SETMASK, &all, &before);
    pthread_t started;
    bool has_started = pthread_create(&started, &attributes, enter, thread) == 0;
    pthread_sigmask(SIG_SETMASK, &before, NULL);
    pthread_attr_destroy(&attributes);
    if (has_started)
        memcpy(&thread->handle, &started, sizeof(pthread_t));
    return has_started;
}

void jg_thread_join(system_thread *thread) {
    pthread_t started;
    memcpy(&started, &thread->handle, sizeof(pthread_t));
    pthread_join(started, NULL);
}

void jg_thread_yield(void) {
    sched_yield();
}

int64_t jg_process_id(void) {
    return getpid();
}

void jg_monitor_init(monitor *self) {
    posix_monitor *own = (posix_monitor *)self;
    pthread_mutex_init(&own->lock, NULL);
    pthread_cond_init(&own->changed, NULL);
}

void jg_monitor_destroy(monitor *self) {
    posix_monitor *own = (posix_monitor *)self;
    pthread_cond_destroy(&own->changed);
    pthread_mutex_destroy(&own->lock);
}

void jg_monitor_wait(monitor *self, const atomic_uint *value, unsigned wanted, bool equal) {
    posix_monitor *own = (posix_monitor *)self;
    pthread_mutex_lock(&own->lock);
    while ((*value == wanted) != equal)
        pthread_cond_wait(&own->changed, &own->lock);
    pthread_mutex_unlock(&own->lock);
}

void jg_monitor_wake_all(monitor *self) {
    posix_monitor *own = (posix_monitor *)self;
    pthread_mutex_lock(&own->lock);
    pthread_cond_broadcast(&own->changed);
    pthread_mutex_unlock(&own->lock);
}
