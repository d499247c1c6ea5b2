#include "os/machine.h"

#include <stdint.h>
#include <unistd.h>

/* macOS keeps little memory free and compresses the rest on demand, so this counts all of it. */
size_t jg_memory_available(void) {
    return (size_t)sysconf(_SC_PHYS_PAGES) * (size_t)sysconf(_SC_PAGESIZE);
}

size_t jg_address_space_left(void) {
    return SIZE_MAX;
}

int jg_cores_available(void) {
    return (int)sysconf(_SC_NPROCESSORS_ONLN);
}
