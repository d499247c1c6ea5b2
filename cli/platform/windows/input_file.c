/* Windows cannot wait for a pipe or a console with a time limit. So a read that may block is made
 * on a thread of its own, which an interruption leaves behind. */
#include "platform/input_file.h"

#include "platform/interrupt.h"
#include "platform/windows/convert.h"

#include <errno.h>
#include <fcntl.h>
#include <io.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <windows.h>

enum {
    POLL_MS = 20,
    MOST_BYTES = 64 << 10,
    UTF8_PER_UNIT = 3 /* the most bytes that one unit of UTF-16 becomes */
};

/* The one read in progress. It is static, since its thread may outlive the caller's buffer. */
static struct {
    HANDLE from;
    DWORD most;
    ssize_t size;
    char bytes[MOST_BYTES];
} request;

int open_input(const char *name) {
    if (strcmp(name, "-") == 0)
        return _fileno(stdin);
    const wchar_t *wide = widen(name);
    int file = _wopen(wide, _O_RDONLY | _O_BINARY | _O_NOINHERIT), cause = errno;
    if (file >= 0)
        return file;
    /* A board has characters that no name may have, and that shows as one error or another. */
    DWORD attributes = GetFileAttributesW(wide);
    if (attributes == INVALID_FILE_ATTRIBUTES)
        errno = GetLastError() == ERROR_ACCESS_DENIED ? EACCES : ENOENT;
    else
        errno = attributes & FILE_ATTRIBUTE_DIRECTORY ? EISDIR : cause;
    return -1;
}

void close_input(int file) {
    if (file > _fileno(stdin))
        _close(file);
}

bool means_no_such_file(int cause) {
    return cause == ENOENT;
}

bool visit_files(const char *folder, bool (*visit)(void *user, const char *name, bool is_file),
                 void *user) {
    char pattern[4 * MAX_PATH];
    WIN32_FIND_DATAW entry;
    snprintf(pattern, sizeof pattern, "%s\\*", folder);
    HANDLE search = FindFirstFileW(widen(pattern), &entry);
    if (search == INVALID_HANDLE_VALUE) {
        errno = GetLastError() == ERROR_ACCESS_DENIED ? EACCES : ENOENT;
        return false;
    }
    bool is_well;
    do {
        char *name = narrow(entry.cFileName);
        is_well = name && visit(user, name, !(entry.dwFileAttributes & FILE_ATTRIBUTE_DIRECTORY));
        free(name);
    } while (is_well && FindNextFileW(search, &entry));
    FindClose(search);
    return is_well;
}

bool input_is_ready(int file) {
    DWORD waiting = 0;
    return GetFileType(handle_of(file)) == FILE_TYPE_DISK ||
           (PeekNamedPipe(handle_of(file), NULL, 0, NULL, &waiting, NULL) && waiting);
}

static ssize_t read_handle(HANDLE from, void *bytes, DWORD most) {
    DWORD got = 0;
    do /* a pipe that is still open gives 0 bytes for a write of none */
        if (!ReadFile(from, bytes, most, &got, NULL))
            return GetLastError() == ERROR_BROKEN_PIPE ? 0 : -1;
    while (!got && PeekNamedPipe(from, NULL, 0, NULL, NULL, NULL));
    return got;
}

/* Gives a typed line as UTF-8. One that begins with Ctrl-Z or Ctrl-D is the end. */
static ssize_t read_console(HANDLE from, char *bytes, DWORD most) {
    wchar_t line[4096];
    DWORD room = min(most / UTF8_PER_UNIT, ARRAYSIZE(line)), got = 0;
    while (!got) /* Ctrl-C ends a read with nothing */
        if (!ReadConsoleW(from, line, room, &got, NULL))
            return 0;
    if (line[0] == L'Z' - L'@' || line[0] == L'D' - L'@')
        return 0;
    return WideCharToMultiByte(CP_UTF8, 0, line, (int)got, bytes, (int)most, NULL, NULL);
}

static DWORD WINAPI serve_request(void *unused) {
    (void)unused;
    DWORD mode;
    request.size = GetConsoleMode(request.from, &mode)
                       ? read_console(request.from, request.bytes, request.most)
                       : read_handle(request.from, request.bytes, request.most);
    return 0;
}

static ssize_t wait_for_bytes(HANDLE from, void *bytes, DWORD most) {
    request.from = from;
    request.most = most;
    HANDLE thread = CreateThread(NULL, 0, serve_request, NULL, 0, NULL);
    if (!thread)
        return -1;
    while (WaitForSingleObject(thread, POLL_MS) == WAIT_TIMEOUT && !interrupted()) {
    }
    CloseHandle(thread);
    if (interrupted() || request.size < 0)
        return -1;
    memcpy(bytes, request.bytes, (size_t)request.size);
    return request.size;
}

ssize_t read_input_bytes(int file, void *bytes, size_t most) {
    bool is_ready = input_is_ready(file);
    if (!is_ready)
        fflush(stdout);
    if (interrupted() || ferror(stdout))
        return -1;
    ssize_t size = (is_ready ? read_handle : wait_for_bytes)(handle_of(file), bytes,
                                                             (DWORD)min(most, MOST_BYTES));
    errno = size < 0 ? EIO : errno;
    return size;
}
