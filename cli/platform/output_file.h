/* Files that the command makes. A function that fails leaves the cause in errno. */
#ifndef CLI_PLATFORM_OUTPUT_FILE_H
#define CLI_PLATFORM_OUTPUT_FILE_H

#include <stdbool.h>

enum {
    LONGEST_PATH = 4096
};

/* With any that it lies in. */
bool make_folder(const char *path);

/* Even by a link that leads nowhere. */
bool name_is_taken(const char *path);

/* Fails rather than replace a file, and leaves none behind if it fails. */
bool write_new_file(const char *path, const char *text);

bool replace_file(const char *path, const char *text);

#endif
