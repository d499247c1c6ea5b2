#include "os/machine.h"

#include "base/compiler.h"

#include <windows.h>

/* Windows never overcommits, so room in the page file is a limit too. */
size_t jg_memory_available(void) {
    MEMORYSTATUSEX status = {.dwLength = sizeof status};
    GlobalMemoryStatusEx(&status);
    return status.ullAvailPhys < status.ullAvailPageFile ? status.ullAvailPhys
                                                         : status.ullAvailPageFile;
}

size_t jg_address_space_left(void) {
    return SIZE_MAX;
}

/* The mask covers one group of up to 64 processors. It is 0 for a process that spans several. */
int jg_cores_available(void) {
    DWORD_PTR allowed = 0, all;
    GetProcessAffinityMask(GetCurrentProcess(), &allowed, &all);
    return allowed ? count_bits(allowed) : (int)GetActiveProcessorCount(ALL_PROCESSOR_GROUPS);
}
