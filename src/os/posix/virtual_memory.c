/* POSIX cannot resize a mapping, so jg_remap is in each system's own folder. */
#include "os/virtual_memory.h"

#include <sys/mman.h>

void *jg_map(size_t size) {
    void *mapping = mmap(NULL, size, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    return mapping == MAP_FAILED ? NULL : mapping;
}

void jg_unmap(void *mapping, size_t size) {
    munmap(mapping, size);
}
