#include "os/posix/extensions.h"

#include "os/virtual_memory.h"

#include <fcntl.h>
#include <stdio.h>
#include <sys/mman.h>
#include <unistd.h>

void *jg_remap(void *mapping, size_t size, size_t new_size) {
    void *moved = mremap(mapping, size, new_size, MREMAP_MAYMOVE);
    return moved == MAP_FAILED ? NULL : moved;
}

/* Without /proc it could never be given a name. */
int jg_open_nameless(const char *folder) {
    return access("/proc/self/fd", X_OK) ? -1 : open(folder, O_TMPFILE | O_RDWR | O_CLOEXEC, 0666);
}

bool jg_link_nameless(int descriptor, const char *path) {
    char self[40];
    snprintf(self, sizeof self, "/proc/self/fd/%d", descriptor);
    return linkat(AT_FDCWD, self, AT_FDCWD, path, AT_SYMLINK_FOLLOW) == 0;
}

bool jg_sync_contents(int descriptor) {
    return fdatasync(descriptor) == 0;
}
