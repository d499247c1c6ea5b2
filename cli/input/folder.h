/* The files of a folder. */
#ifndef CLI_INPUT_FOLDER_H
#define CLI_INPUT_FOLDER_H

#include "platform/status.h"

typedef struct {
    char *path;
    const char *name; /* the end of `path` */
} folder_file;

typedef struct {
    folder_file *items; /* in the order of their names */
    int count;
    char left_out[1024]; /* the others' names, as many as fit */
} file_list;

/* The regular files whose paths are `wanted`, except hidden ones. Free the list either way. */
exit_status list_folder(const char *folder, bool (*wanted)(const char *path), file_list *list);
void free_file_list(file_list *list);

/* Whether it ends in one of ".a|.b", in either case. */
bool has_ending(const char *path, const char *endings);

#endif
