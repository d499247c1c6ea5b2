#include "os/threads.h"

#include <process.h>
#include <windows.h>

typedef struct {
    SRWLOCK lock;
    CONDITION_VARIABLE changed;
} windows_monitor;

_Static_assert(sizeof(windows_monitor) <= sizeof(monitor), "a monitor has room for it");

static unsigned __stdcall enter(void *argument) {
    system_thread *thread = argument;
    thread->run(thread);
    return 0;
}

bool jg_thread_start(system_thread *thread, size_t stack_bytes) {
    thread->handle = _beginthreadex(NULL, (unsigned)stack_bytes, enter, thread,
                                    STACK_SIZE_PARAM_IS_A_RESERVATION, NULL);
    return thread->handle != 0;
}

void jg_thread_join(system_thread *thread) {
    HANDLE handle = (HANDLE)thread->handle; /* NOLINT(performance-no-int-to-ptr) */
    WaitForSingleObject(handle, INFINITE);
    CloseHandle(handle);
}

void jg_thread_yield(void) {
    SwitchToThread();
}

int64_t jg_process_id(void) {
    return GetCurrentProcessId();
}

void jg_monitor_init(monitor *self) {
    windows_monitor *own = (windows_monitor *)self;
    InitializeSRWLock(&own->lock);
    InitializeConditionVariable(&own->changed);
}

/* Neither part holds any resource. */
void jg_monitor_destroy(monitor *self) {
    (void)self;
}

void jg_monitor_wait(monitor *self, const atomic_uint *value, unsigned wanted, bool equal) {
    windows_monitor *own = (windows_monitor *)self;
    AcquireSRWLockExclusive(&own->lock);
    while ((*value == wanted) != equal)
        SleepConditionVariableSRW(&own->changed, &own->lock, INFINITE, 0);
    ReleaseSRWLockExclusive(&own->lock);
}

void jg_monitor_wake_all(monitor *self) {
    windows_monitor *own = (windows_monitor *)self;
    AcquireSRWLockExclusive(&own->lock);
    WakeAllConditionVariable(&own->changed);
    ReleaseSRWLockExclusive(&own->lock);
}
