#include "platform/input_file.h"

#include "platform/interrupt.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <string.h>
#include <sys/select.h>
#include <sys/stat.h>
#include <unistd.h>

enum {
    /* A signal ends a select(), unless it comes just before the call, or to another process. */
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

bool visit_files(const char *folder, bool (*visit)(void *user, const char *name, bool is_file),
                 void *user) {
    DIR *entries = opendir(folder);
    bool is_well = entries;
    struct stat facts;
    for (const struct dirent *entry; is_well && (entry = readdir(entries));)
        is_well =
            visit(user, entry->d_name,
                  !fstatat(dirfd(entries), entry->d_name, &facts, 0) && S_ISREG(facts.st_mode));
    if (entries)
        closedir(entries);
    return is_well;
}

/* Not poll(), which on macOS misses the end of a FIFO and refuses a terminal. If there is no way to
 * ask, the read will wait, or name the fault. */
static bool becomes_ready(int file, int milliseconds) {
    if (file >= FD_SETSIZE)
        return true;
    fd_set files;
    FD_ZERO(&files);
    FD_SET(file, &files);
    int ready =
        select(file + 1, &files, NULL, NULL, &(struct timeval){.tv_usec = milliseconds * 1000});
    return ready > 0 || (ready < 0 && errno != EINTR);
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
