#include "os/files.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

bool jg_file_open(file *into, const char *path) {
    struct stat status;
    into->descriptor = open(path, O_RDONLY | O_CLOEXEC | O_NONBLOCK);
    into->is_open = into->descriptor >= 0;
    if (into->is_open)
        into->size = fstat(into->descriptor, &status) == 0 ? (uint64_t)status.st_size : 0;
    return into->is_open;
}

bool jg_file_read(file *from, void *data, size_t size) {
    for (char *at = data; size;) {
        ssize_t got = read(from->descriptor, at, size);
        if (got < 0 && errno == EINTR)
            continue;
        if (got <= 0)
            return false;
        at += got;
        size -= (size_t)got;
    }
    return true;
}

/* Unique among the processes and threads that may be writing `path`. */
static bool name_temporary(file *named, const char *path) {
    if (snprintf(named->temporary, PATH_SIZE, "%s.%ld-%d.tmp", path, (long)getpid(),
                 named->descriptor) >= PATH_SIZE) {
        named->temporary[0] = '\0';
        errno = ENAMETOOLONG;
        return false;
    }
    unlink(named->temporary);
    return true;
}

bool jg_file_create(file *into, const char *path) {
    char folder[PATH_SIZE];
    const char *slash = strrchr(path, '/');
    snprintf(folder, sizeof folder, "%.*s.", slash ? (int)(slash - path + 1) : 0, path);
    /* A file with no name leaves nothing behind when its process is killed. */
    into->descriptor =
        access("/proc/self/fd", X_OK) ? -1 : open(folder, O_TMPFILE | O_WRONLY | O_CLOEXEC, 0666);
    if (into->descriptor < 0) {
        into->descriptor = (int)gettid();
        into->descriptor =
            name_temporary(into, path)
                ? open(into->temporary, O_CREAT | O_EXCL | O_WRONLY | O_CLOEXEC, 0666)
                : -1;
    }
    into->is_open = into->descriptor >= 0;
    if (!into->is_open)
        into->temporary[0] = '\0';
    return into->is_open;
}

bool jg_file_write(file *to, const void *data, size_t size, uint64_t offset) {
    for (const char *at = data; size;) {
        ssize_t put = pwrite(to->descriptor, at, size, (off_t)offset);
        if (put < 0 && errno == EINTR)
            continue;
        if (put <= 0)
            return false;
        at += put;
        offset += (uint64_t)put;
        size -= (size_t)put;
    }
    return true;
}

bool jg_file_publish(file *written, const char *path, bool durable) {
    if (durable && fsync(written->descriptor) != 0)
        return false;
    if (!written->temporary[0]) {
        char self[40];
        snprintf(self, sizeof self, "/proc/self/fd/%d", written->descriptor);
        if (linkat(AT_FDCWD, self, AT_FDCWD, path, AT_SYMLINK_FOLLOW) == 0)
            return true;
        /* Only a rename can replace a file. */
        if (errno != EEXIST || !name_temporary(written, path) ||
            linkat(AT_FDCWD, self, AT_FDCWD, written->temporary, AT_SYMLINK_FOLLOW) != 0)
            return false;
    }
    if (rename(written->temporary, path) != 0)
        return false;
    written->temporary[0] = '\0';
    return true;
}

void jg_file_close(file *closed) {
    int cause = errno;
    if (closed->is_open)
        close(closed->descriptor);
    if (closed->temporary[0])
        unlink(closed->temporary);
    closed->is_open = false;
    closed->temporary[0] = '\0';
    errno = cause;
}

int64_t jg_file_size(const char *path) {
    struct stat status;
    return stat(path, &status) == 0 ? status.st_size : -1;
}

bool jg_file_remove(const char *path) {
    return unlink(path) == 0;
}

bool jg_make_folder(const char *path) {
    char partial[PATH_SIZE];
    for (size_t length = 1; length <= strlen(path); length++) {
        if (path[length] && path[length] != '/')
            continue;
        snprintf(partial, sizeof partial, "%.*s", (int)length, path);
        if (jg_file_size(partial) < 0 && mkdir(partial, 0777) != 0 && errno != EEXIST)
            return false;
    }
    return true;
}

bool jg_list_folder(const char *path, bool (*visit)(void *user, const char *name), void *user) {
    struct dirent **entries;
    int count = scandir(path, &entries, NULL, alphasort);
    bool wanted = true;
    for (int i = 0; i < count; i++) {
        wanted = wanted && visit(user, entries[i]->d_name);
        free(entries[i]);
    }
    if (count >= 0)
        free(entries);
    return count >= 0;
}

void jg_default_cache(char path[PATH_SIZE]) {
    static const char *const places[][2] = {
        {"JIUGONG_CACHE", ""}, {"XDG_CACHE_HOME", "/jiugong"}, {"HOME", "/.cache/jiugong"}};
    for (size_t i = 0; i < sizeof places / sizeof *places; i++) {
        const char *value = getenv(places[i][0]);
        if (value && *value && snprintf(path, PATH_SIZE, "%s%s", value, places[i][1]) < PATH_SIZE)
            return;
    }
    path[0] = '\0';
}
