/* Files that are read in pieces, and written so that they appear whole or not at all. A function
 * that fails leaves the cause in errno. On Windows, paths are UTF-8. */
#ifndef JG_OS_FILES_H
#define JG_OS_FILES_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

enum {
    PATH_SIZE = 4096
};

extern const char jg_path_separator;

/* Starts out zeroed, as closed. */
typedef struct {
    bool is_open, is_writable, is_locked;
    union {
        int descriptor; /* POSIX's */
        void *handle;   /* Windows' */
    };
    uint64_t size;             /* when it was opened */
    char temporary[PATH_SIZE]; /* a name to remove if writing is given up */
} file;

/* Each opens a file that exists: for reading, and for writing too. */
bool jg_file_open(file *into, const char *path);
bool jg_file_open_to_write(file *into, const char *path);

/* Keeps others from locking it until it is closed. Fails with EWOULDBLOCK if one has. On a file
 * system that has no locks, it succeeds and does nothing. */
bool jg_file_lock(file *locked);

/* Whether `path` still names the open file. Its `size` is brought up to date. */
bool jg_file_is_at(file *opened, const char *path);

/* Where symbolic links at the end of `path` lead, even if there is no file there yet. */
bool jg_follow_links(const char *path, char target[PATH_SIZE]);

/* Begins what jg_file_publish will make `path`. */
bool jg_file_create(file *into, const char *path);

/* Gives one file the permissions of another, where that is possible. */
void jg_file_copy_permissions(file *to, const file *from);

/* A file in the same folder as `path`, which is gone once it is closed. */
bool jg_file_create_scratch(file *into, const char *path);

bool jg_file_read(const file *from, void *data, size_t size, uint64_t offset);

/* Passing the process's limit on file size is EFBIG, not a signal. */
bool jg_file_write(file *to, const void *data, size_t size, uint64_t offset);
bool jg_file_truncate(file *cut, uint64_t size);

/* Waits until what was written is on the disk. */
bool jg_file_sync(file *written);

typedef enum {
    REPLACE,         /* a crash of the system may leave the name without the contents */
    REPLACE_DURABLY, /* the contents and then the name are on the disk when it returns */
    CREATE_DURABLY   /* the same, but it fails with EEXIST rather than replace a file */
} publishing;

bool jg_file_publish(file *written, const char *path, publishing how);

/* Also discards a file that was not published. */
void jg_file_close(file *closed);

/* -1 if there is no such file. */
int64_t jg_file_size(const char *path);
bool jg_file_remove(const char *path);

/* Makes a folder and its parents. */
bool jg_make_folder(const char *path);

/* Calls `visit` for each name in order, until it returns false. */
bool jg_list_folder(const char *path, bool (*visit)(void *user, const char *name), void *user);

/* The cache folder that the environment names; empty if it names none. */
void jg_default_cache(char path[PATH_SIZE]);

#endif
