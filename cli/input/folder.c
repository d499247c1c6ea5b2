#include "input/folder.h"

#include "platform/input_file.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

typedef struct {
    const char *folder;
    bool (*wanted)(const char *path);
    file_list *list;
} listing;

static void note_left_out(file_list *list, const char *name) {
    size_t used = strlen(list->left_out), room = sizeof list->left_out - used;
    if (!has_ending(list->left_out, ", ..."))
        snprintf(list->left_out + used, room, "%s%s", used ? ", " : "",
                 strlen(name) + sizeof ", , ..." <= room ? name : "...");
}

static bool add_file(void *user, const char *name, bool is_file) {
    const listing *self = user;
    file_list *list = self->list;
    if (*name == '.')
        return true;
    folder_file *grown = realloc(list->items, ((size_t)list->count + 1) * sizeof *grown);
    size_t size = strlen(self->folder) + strlen(name) + sizeof "/";
    char *path = grown ? malloc(size) : NULL;
    list->items = grown ? grown : list->items;
    if (!path)
        return false;
    snprintf(path, size, "%s/%s", self->folder, name);
    if (is_file && self->wanted(path)) {
        list->items[list->count++] = (folder_file){path, path + strlen(self->folder) + 1};
    } else {
        note_left_out(list, name);
        free(path);
    }
    return true;
}

static int by_name(const void *a, const void *b) {
    return strcmp(((const folder_file *)a)->name, ((const folder_file *)b)->name);
}

exit_status list_folder(const char *folder, bool (*wanted)(const char *path), file_list *list) {
    *list = (file_list){0};
    if (!visit_files(folder, add_file, &(listing){folder, wanted, list}))
        return complain(means_no_such_file(errno) ? EXIT_BAD_INPUT : EXIT_SYSTEM,
                        "cannot read the folder %s: %s", folder, describe_errno(errno));
    if (list->count)
        qsort(list->items, (size_t)list->count, sizeof *list->items, by_name);
    return EXIT_DONE;
}

void free_file_list(file_list *list) {
    for (int i = 0; i < list->count; i++)
        free(list->items[i].path);
    free(list->items);
}

bool has_ending(const char *path, const char *endings) {
    for (size_t length = strlen(path), size;; endings += size + 1) {
        size = strcspn(endings, "|");
        if (length >= size && strncasecmp(path + length - size, endings, size) == 0)
            return true;
        if (!endings[size])
            return false;
    }
}
