/* WebAssembly has only the calling thread, so none starts and nothing waits. */
#include "os/threads.h"

/* NOLINTBEGIN(misc-unused-parameters) */
#pragma GCC diagnostic ignored "-Wunused-parameter"

bool jg_thread_start(system_thread *thread, size_t stack_bytes) {
    return false;
}

void jg_thread_join(system_thread *thread) {
}

void jg_thread_yield(void) {
}

int64_t jg_process_id(void) {
    return 1;
}

void jg_monitor_init(monitor *self) {
}

void jg_monitor_destroy(monitor *self) {
}

void jg_monitor_wait(monitor *self, const atomic_uint *value, unsigned wanted, bool equal) {
}

void jg_monitor_wake_all(monitor *self) {
}
/* NOLINTEND(misc-unused-parameters) */
