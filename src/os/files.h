/* Files that are read in pieces, and written so that they appear whole or not at all. A function
 * that fails leaves the cause in errno. */
#ifndef JG_OS_FILES_H
#define JG_OS_FILES_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

enum {
    PATH_SIZE = 4096
};

/* Starts out zeroed, as closed. */
typedef struct {
    bool is_open;
    int descriptor;
    uint64_t size;             /* when it was opened for reading */
    char temporary[PATH_SIZE]; /* a name to remove if writing is given up */
} file;

bool jg_file_open(file *into, const char *path);
bool jg_file_read(file *from, void *data, size_t size);

/* Begins what jg_file_publish will make `path`. */
bool jg_file_create(file *into, const char *path);
bool jg_file_write(file *to, const void *data, size_t size, uint64_t offset);

/* With `durable`, the contents reach the disk before the name does. */
bool jg_file_publish(file *written, const char *path, bool durable);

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
