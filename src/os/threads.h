/* The system's threads, as far as thread_pool.c needs them. */
#ifndef JG_OS_THREADS_H
#define JG_OS_THREADS_H

#include <stdatomic.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* The caller sets `run`, and keeps this in place until the thread is joined. */
typedef struct system_thread {
    void (*run)(struct system_thread *self);
    uint64_t handle;
} system_thread;

/* False if the system refuses. The new thread gets none of the program's signals. */
bool jg_thread_start(system_thread *thread, size_t stack_bytes);
void jg_thread_join(system_thread *thread);
void jg_thread_yield(void);

/* It changes in a forked child. */
int64_t jg_process_id(void);

/* A lock with a condition variable. Its contents are the system's. */
typedef struct {
    uint64_t opaque[16];
} monitor;

void jg_monitor_init(monitor *self);
void jg_monitor_destroy(monitor *self);

/* Sleeps until `*value` equals `wanted`; or, if `equal` is false, until it differs. Whoever changes
 * the value calls jg_monitor_wake_all afterward. */
void jg_monitor_wait(monitor *self, const atomic_uint *value, unsigned wanted, bool equal);
void jg_monitor_wake_all(monitor *self);

#endif
