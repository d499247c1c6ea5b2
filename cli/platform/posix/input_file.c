#include "platform/input_file.h"

#include "platform/interrupt.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

enum {
    /* A signal ends a poll(), unless it comes just before the call, or to another process. */
    POLL_MS = 100
};

/* Without O_NONBLOCK, opening a FIFO would wait for a writer. */
int open_input(const char *name) {
    return strcmp(name, "-") == 0 ? STDIN_FILENO : open(name, O_RDONLY | O_CLOEXEC | O_NONBLOCK);
}

void close_input(int file) {
    if (file > STDIN_FILENO)
        close(file);
}

bool means_no_such_file(int cause) {
    return cause == ENOENT || cause == ENOTDIR || cause == ENAMETOOLONG;
}

static bool becomes_ready(int file, int milliseconds) {
    return poll(&(struct pollfd){.fd = file, .events = POLLIN}, 1, milliseconds) > 0;
}

bool input_is_ready(int file) {
    return becomes_ready(file, 0);
}

ssize_t read_input_bytes(int file, void *bytes, size_t most) {
    for (int wait = 0;; wait = POLL_MS) {
        if (listen_for_interrupts)
            listen_for_interrupts();
        if (interrupted() || ferror(stdout))
            return -1;
        if (!becomes_ready(file, wait)) {
            fflush(stdout);
            continue;
        }
        ssize_t size = read(file, bytes, most);
        if (size >= 0 || (errno != EAGAIN && errno != EINTR))
            return size;
    }
}
