/* WebAssembly has no files. */
#include "os/files.h"

#include <errno.h>

const char jg_path_separator = '/';

/* With no cache folder, the rest is reached only by asking for a file by name. */
void jg_default_cache(char path[PATH_SIZE]) {
    path[0] = '\0';
}

static bool no_files(void) {
    errno = ENOSYS;
    return false;
}

/* NOLINTBEGIN(misc-unused-parameters) */
#pragma GCC diagnostic ignored "-Wunused-parameter"

bool jg_file_open(file *into, const char *path) {
    return no_files();
}

bool jg_file_read(const file *from, void *data, size_t size, uint64_t offset) {
    return no_files();
}

bool jg_file_open_to_write(file *into, const char *path) {
    return no_files();
}

bool jg_file_lock(file *locked) {
    return no_files();
}

bool jg_file_create_scratch(file *into, const char *path) {
    return no_files();
}

bool jg_file_truncate(file *cut, uint64_t size) {
    return no_files();
}

bool jg_file_sync(file *written) {
    return no_files();
}

bool jg_file_is_at(file *opened, const char *path) {
    return no_files();
}

bool jg_follow_links(const char *path, char target[PATH_SIZE]) {
    return no_files();
}

void jg_file_copy_permissions(file *to, const file *from) {
}

bool jg_file_create(file *into, const char *path) {
    return no_files();
}

bool jg_file_write(file *to, const void *data, size_t size, uint64_t offset) {
    return no_files();
}

bool jg_file_publish(file *written, const char *path, publishing how) {
    return no_files();
}

bool jg_file_remove(const char *path) {
    return no_files();
}

void jg_file_close(file *closed) {
}

int64_t jg_file_size(const char *path) {
    return -1;
}

bool jg_make_folder(const char *path) {
    return no_files();
}

bool jg_list_folder(const char *path, bool (*visit)(void *user, const char *name), void *user) {
    return no_files();
}
/* NOLINTEND(misc-unused-parameters) */
