#include "os/files.h"

#include "os/posix/extensions.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/file.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <unistd.h>

const char jg_path_separator = '/';

static bool open_existing(file *into, const char *path, int access) {
    struct stat status;
    into->descriptor = open(path, access | O_CLOEXEC | O_NONBLOCK);
    into->is_open = into->descriptor >= 0;
    into->is_writable = access == O_RDWR;
    if (into->is_open)
        into->size = fstat(into->descriptor, &status) == 0 ? (uint64_t)status.st_size : 0;
    return into->is_open;
}

bool jg_file_open(file *into, const char *path) {
    return open_existing(into, path, O_RDONLY);
}

bool jg_file_open_to_write(file *into, const char *path) {
    return open_existing(into, path, O_RDWR);
}

bool jg_file_lock(file *locked) {
    locked->is_locked = flock(locked->descriptor, LOCK_EX | LOCK_NB) == 0;
    return locked->is_locked || errno != EWOULDBLOCK;
}

bool jg_file_is_at(file *opened, const char *path) {
    struct stat held, named;
    if (fstat(opened->descriptor, &held) != 0)
        return true;
    opened->size = (uint64_t)held.st_size;
    return stat(path, &named) == 0 && held.st_dev == named.st_dev && held.st_ino == named.st_ino;
}

bool jg_follow_links(const char *path, char target[PATH_SIZE]) {
    enum {
        MOST_LINKS = 40
    };
    char link[PATH_SIZE];
    size_t kept = 0; /* of `target`: the folder that a relative link starts from */
    for (int links = 0; links <= MOST_LINKS; links++, path = link) {
        if ((size_t)snprintf(target + kept, PATH_SIZE - kept, "%s", path) >= PATH_SIZE - kept) {
            errno = ENAMETOOLONG;
            return false;
        }
        ssize_t size = readlink(target, link, sizeof link - 1);
        if (size < 0)
            return true;
        link[size] = '\0';
        const char *slash = strrchr(target, '/');
        kept = slash && link[0] != '/' ? (size_t)(slash - target + 1) : 0;
    }
    errno = ELOOP;
    return false;
}

void jg_file_copy_permissions(file *to, const file *from) {
    struct stat status;
    if (fstat(from->descriptor, &status) == 0)
        fchmod(to->descriptor, status.st_mode & 0777);
}

bool jg_file_read(const file *from, void *data, size_t size, uint64_t offset) {
    for (char *at = data; size;) {
        ssize_t got = pread(from->descriptor, at, size, (off_t)offset);
        if (got < 0 && errno == EINTR)
            continue;
        errno = got ? errno : EIO;
        if (got <= 0)
            return false;
        at += got;
        offset += (uint64_t)got;
        size -= (size_t)got;
    }
    return true;
}

/* Unique among the processes that may be writing `path`, and, by its own address, within this one.
 */
static bool name_temporary(char name[PATH_SIZE], const char *path) {
    if (snprintf(name, PATH_SIZE, "%s.%ld-%lx.tmp", path, (long)getpid(),
                 (unsigned long)(uintptr_t)name) >= PATH_SIZE) {
        name[0] = '\0';
        errno = ENAMETOOLONG;
        return false;
    }
    unlink(name);
    return true;
}

static const char *folder_of(const char *path, char folder[PATH_SIZE]) {
    const char *slash = strrchr(path, '/');
    snprintf(folder, PATH_SIZE, "%.*s.", slash ? (int)(slash - path + 1) : 0, path);
    return folder;
}

bool jg_file_create(file *into, const char *path) {
    /* A file with no name leaves nothing behind when its process is killed. */
    char folder[PATH_SIZE];
    into->descriptor = jg_open_nameless(folder_of(path, folder));
    if (into->descriptor < 0 && name_temporary(into->temporary, path))
        into->descriptor = open(into->temporary, O_CREAT | O_EXCL | O_RDWR | O_CLOEXEC, 0666);
    into->is_open = into->is_writable = into->descriptor >= 0;
    if (!into->is_open)
        into->temporary[0] = '\0';
    return into->is_open;
}

static void remove_temporary_name(file *named) {
    if (named->temporary[0])
        unlink(named->temporary);
    named->temporary[0] = '\0';
}

bool jg_file_create_scratch(file *into, const char *path) {
    if (jg_file_create(into, path))
        remove_temporary_name(into);
    return into->is_open;
}

bool jg_file_write(file *to, const void *data, size_t size, uint64_t offset) {
    struct rlimit limit;
    if (getrlimit(RLIMIT_FSIZE, &limit) == 0 && offset + size > limit.rlim_cur) {
        errno = EFBIG;
        return false;
    }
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

bool jg_file_truncate(file *cut, uint64_t size) {
    return ftruncate(cut->descriptor, (off_t)size) == 0;
}

bool jg_file_sync(file *written) {
    return jg_sync_contents(written->descriptor);
}

/* Fails with EEXIST if the name is taken. */
static bool add_name(const file *named, const char *path) {
    return named->temporary[0] ? link(named->temporary, path) == 0
                               : jg_link_nameless(named->descriptor, path);
}

static bool give_name(file *written, const char *path, bool may_replace) {
    if (add_name(written, path)) {
        remove_temporary_name(written);
        return true;
    }
    if (errno == EEXIST && !may_replace)
        return false;
    /* Only a rename can replace a file, or name one where there are no hard links. */
    if (!written->temporary[0]) {
        char name[PATH_SIZE];
        if (errno != EEXIST || !name_temporary(name, path) || !add_name(written, name))
            return false;
        memcpy(written->temporary, name, PATH_SIZE);
    }
    if (rename(written->temporary, path) != 0)
        return false;
    written->temporary[0] = '\0';
    return true;
}

/* Some file systems cannot, and the file is in place by now. So a failure is ignored. */
static void sync_folder_of(const char *path) {
    char name[PATH_SIZE];
    int folder = open(folder_of(path, name), O_RDONLY | O_DIRECTORY | O_CLOEXEC);
    if (folder >= 0) {
        fsync(folder);
        close(folder);
    }
}

bool jg_file_publish(file *written, const char *path, publishing how) {
    if ((how != REPLACE && !jg_file_sync(written)) ||
        !give_name(written, path, how != CREATE_DURABLY))
        return false;
    if (how != REPLACE)
        sync_folder_of(path);
    return true;
}

void jg_file_close(file *closed) {
    int cause = errno;
    if (closed->is_locked) /* closing is not enough if a forked child has it open too */
        flock(closed->descriptor, LOCK_UN);
    if (closed->is_open)
        close(closed->descriptor);
    remove_temporary_name(closed);
    closed->is_open = closed->is_locked = false;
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
    static const struct {
        const char *variable, *subfolder;
        bool must_be_absolute; /* as the XDG specification says */
    } places[] = {{"JIUGONG_CACHE", "", false},
                  {"XDG_CACHE_HOME", "/jiugong", true},
                  {"HOME", "/.cache/jiugong", false}};
    for (size_t i = 0; i < sizeof places / sizeof *places; i++) {
        const char *value = getenv(places[i].variable);
        if (value && (places[i].must_be_absolute ? *value == '/' : *value != '\0') &&
            snprintf(path, PATH_SIZE, "%s%s", value, places[i].subfolder) < PATH_SIZE)
            return;
    }
    path[0] = '\0';
}
