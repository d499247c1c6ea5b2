/* The functions of os/files.h that work on names and folders. */
#include "base/buffer.h"
#include "os/windows/convert.h"

#include <errno.h>
#include <stdio.h>
#include <string.h>

const char jg_path_separator = '\\';

static bool join(char path[PATH_SIZE], const char *head, const char *tail) {
    if (snprintf(path, PATH_SIZE, "%s%s", head, tail) < PATH_SIZE)
        return true;
    errno = ENAMETOOLONG;
    return false;
}

/* A link that leads nowhere is not followed. */
bool jg_follow_links(const char *path, char target[PATH_SIZE]) {
    wchar_t wide[PATH_SIZE];
    if (!jg_widen(path, wide))
        return false;
    DWORD attributes = GetFileAttributesW(wide), length = 0;
    file linked = {0};
    if (attributes != INVALID_FILE_ATTRIBUTES && attributes & FILE_ATTRIBUTE_REPARSE_POINT &&
        jg_file_open(&linked, path))
        length = GetFinalPathNameByHandleW(linked.handle, wide, PATH_SIZE, 0);
    jg_file_close(&linked);
    return length && length < PATH_SIZE ? jg_narrow(wide, target) : join(target, path, "");
}

int64_t jg_file_size(const char *path) {
    wchar_t wide[PATH_SIZE];
    WIN32_FILE_ATTRIBUTE_DATA facts;
    if (!jg_widen(path, wide) ||
        !jg_succeeded(GetFileAttributesExW(wide, GetFileExInfoStandard, &facts)))
        return -1;
    return (int64_t)facts.nFileSizeHigh << 32 | facts.nFileSizeLow;
}

bool jg_file_remove(const char *path) {
    wchar_t wide[PATH_SIZE];
    return jg_widen(path, wide) && jg_succeeded(DeleteFileW(wide));
}

/* The first parts may name a drive or a server, so only the last one's failure counts. */
bool jg_make_folder(const char *path) {
    wchar_t wide[PATH_SIZE];
    if (!jg_widen(path, wide))
        return false;
    for (wchar_t *end = wide; (end = wcspbrk(end, L"/\\")); *end++ = L'\\') {
        *end = L'\0';
        CreateDirectoryW(wide, NULL);
    }
    return jg_file_size(path) >= 0 || jg_succeeded(CreateDirectoryW(wide, NULL)) || errno == EEXIST;
}

typedef WIN32_FIND_DATAW folder_entry;

static int by_name(const void *a, const void *b) {
    return wcscmp(((const folder_entry *)a)->cFileName, ((const folder_entry *)b)->cFileName);
}

static bool read_folder(const char *path, buffer *entries) {
    char pattern[PATH_SIZE];
    wchar_t wide[PATH_SIZE];
    folder_entry entry;
    if (!join(pattern, path, "\\*") || !jg_widen(pattern, wide))
        return false;
    HANDLE listing = FindFirstFileW(wide, &entry);
    if (!jg_succeeded(listing != INVALID_HANDLE_VALUE))
        return false;
    outcome added;
    do
        added = jg_buffer_append(entries, &entry, sizeof entry);
    while (added == DONE && FindNextFileW(listing, &entry));
    FindClose(listing);
    errno = added == DONE ? errno : ENOMEM;
    return added == DONE;
}

bool jg_list_folder(const char *path, bool (*visit)(void *user, const char *name), void *user) {
    buffer list = {0};
    bool was_read = read_folder(path, &list);
    folder_entry *entries = list.data;
    size_t count = was_read ? list.size / sizeof *entries : 0;
    if (count)
        qsort(entries, count, sizeof *entries, by_name);
    char name[PATH_SIZE];
    for (size_t i = 0; i < count; i++)
        if (jg_narrow(entries[i].cFileName, name) && !visit(user, name))
            break;
    buffer_free(&list);
    return was_read;
}

static bool read_variable(const wchar_t *name, char value[PATH_SIZE]) {
    wchar_t wide[PATH_SIZE];
    DWORD length = GetEnvironmentVariableW(name, wide, PATH_SIZE);
    return length && length < PATH_SIZE && jg_narrow(wide, value);
}

void jg_default_cache(char path[PATH_SIZE]) {
    char local[PATH_SIZE];
    if (!read_variable(L"JIUGONG_CACHE", path) &&
        !(read_variable(L"LOCALAPPDATA", local) && join(path, local, "\\jiugong")))
        path[0] = '\0';
}
