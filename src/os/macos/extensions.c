#include "os/posix/extensions.h"

#include "os/virtual_memory.h"

#include <errno.h>
#include <fcntl.h>
#include <string.h>
#include <unistd.h>

/* Moves the contents a piece at a time, and gives each piece back before it touches the next. */
void *jg_remap(void *mapping, size_t size, size_t new_size) {
    const size_t piece = 1 << 20;
    char *from = mapping, *to = jg_map(new_size);
    size_t kept = size < new_size ? size : new_size, done = 0;
    if (!to)
        return NULL;
    for (; kept - done > piece; done += piece) {
        memcpy(to + done, from + done, piece);
        jg_unmap(from + done, piece);
    }
    memcpy(to + done, from + done, kept - done);
    jg_unmap(from + done, size - done);
    return to;
}

/* macOS has no nameless files. */
int jg_open_nameless(const char *folder) {
    (void)folder;
    errno = ENOTSUP;
    return -1;
}

bool jg_link_nameless(int descriptor, const char *path) {
    (void)descriptor;
    (void)path;
    errno = ENOTSUP;
    return false;
}

/* Here fsync stops at the drive's cache, but it is all that some file systems have. */
bool jg_sync_contents(int descriptor) {
    return fcntl(descriptor, F_FULLFSYNC) == 0 || fsync(descriptor) == 0;
}
