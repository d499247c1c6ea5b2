#include "os/linux/system_file.h"

#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

uint64_t jg_read_number(const char *folder, const char *name, const char *label) {
    char text[4096];
    snprintf(text, sizeof text, "%s/%s", folder, name);
    int file = open(text, O_RDONLY | O_CLOEXEC);
    if (file < 0)
        return 0;
    ssize_t size = read(file, text, sizeof text - 1);
    close(file);
    text[size > 0 ? size : 0] = '\0';
    const char *found = strstr(text, label);
    long long number = found ? strtoll(found + strlen(label), NULL, 10) : 0;
    return number > 0 ? (uint64_t)number : 0;
}
