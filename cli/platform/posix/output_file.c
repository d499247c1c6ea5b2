#include "platform/output_file.h"

#include <errno.h>
#include <stdio.h>
#include <string.h>
#include <sys/stat.h>

bool make_folder(const char *path) {
    char partial[LONGEST_PATH];
    struct stat facts;
    for (size_t end = 1; end <= strlen(path); end++) {
        snprintf(partial, sizeof partial, "%.*s", (int)end, path);
        if ((!path[end] || path[end] == '/') && stat(partial, &facts) && mkdir(partial, 0777))
            return false;
    }
    return true;
}

bool name_is_taken(const char *path) {
    struct stat facts;
    return lstat(path, &facts) == 0;
}

bool write_new_file(const char *path, const char *text) {
    FILE *file = fopen(path, "wx");
    if (!file)
        return false;
    if (((fputs(text, file) < 0) | fclose(file)) == 0)
        return true;
    int cause = errno;
    remove(path);
    errno = cause;
    return false;
}

bool replace_file(const char *path, const char *text) {
    FILE *file = fopen(path, "w");
    return file && ((fputs(text, file) < 0) | fclose(file)) == 0;
}
