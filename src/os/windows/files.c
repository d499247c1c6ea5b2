/* The functions of os/files.h that work on an open file. The rest are in paths.c. */
#include "os/windows/convert.h"

#include <errno.h>
#include <stdio.h>

enum {
    /* As on POSIX, an open file can be read, written, renamed and removed by others. */
    SHARE_ALL = FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE,
    LARGEST_TRANSFER = 1 << 30,
    LONGEST_PAUSE_MS = 320
};

/* Nobody else can read a locked range, so the lock is on a byte that no file reaches. */
static const uint64_t LOCKED_BYTE = 1ULL << 62;

static OVERLAPPED at_offset(uint64_t offset) {
    return (OVERLAPPED){.Offset = (DWORD)offset, .OffsetHigh = (DWORD)(offset >> 32)};
}

/* ---- Opening ---- */

/* NULL on failure. */
static HANDLE open_handle(const char *path, DWORD access, DWORD disposition) {
    wchar_t wide[PATH_SIZE];
    if (!jg_widen(path, wide))
        return NULL;
    HANDLE handle = CreateFileW(wide, access, SHARE_ALL, NULL, disposition, 0, NULL);
    return jg_succeeded(handle != INVALID_HANDLE_VALUE) ? handle : NULL;
}

static uint64_t size_of(HANDLE handle) {
    LARGE_INTEGER size;
    return GetFileSizeEx(handle, &size) ? (uint64_t)size.QuadPart : 0;
}

static bool open_file(file *into, const char *path, DWORD access, DWORD disposition) {
    into->handle = open_handle(path, access, disposition);
    into->is_open = into->handle != NULL;
    into->is_writable = access & GENERIC_WRITE;
    if (into->is_open)
        into->size = size_of(into->handle);
    return into->is_open;
}

bool jg_file_open(file *into, const char *path) {
    return open_file(into, path, GENERIC_READ, OPEN_EXISTING);
}

bool jg_file_open_to_write(file *into, const char *path) {
    return open_file(into, path, GENERIC_READ | GENERIC_WRITE, OPEN_EXISTING);
}

bool jg_file_lock(file *locked) {
    OVERLAPPED place = at_offset(LOCKED_BYTE);
    locked->is_locked = jg_succeeded(LockFileEx(
        locked->handle, LOCKFILE_EXCLUSIVE_LOCK | LOCKFILE_FAIL_IMMEDIATELY, 0, 1, 0, &place));
    return locked->is_locked || errno != EWOULDBLOCK;
}

bool jg_file_is_at(file *opened, const char *path) {
    BY_HANDLE_FILE_INFORMATION held, named;
    if (!GetFileInformationByHandle(opened->handle, &held))
        return true;
    opened->size = size_of(opened->handle);
    HANDLE other = open_handle(path, 0, OPEN_EXISTING);
    if (!other)
        return false;
    bool is_same = GetFileInformationByHandle(other, &named) &&
                   held.dwVolumeSerialNumber == named.dwVolumeSerialNumber &&
                   held.nFileIndexHigh == named.nFileIndexHigh &&
                   held.nFileIndexLow == named.nFileIndexLow;
    CloseHandle(other);
    return is_same;
}

/* This holds even if the process is killed. Unlike FILE_FLAG_DELETE_ON_CLOSE, it can be undone. */
static bool set_delete_on_close(HANDLE marked, bool wanted) {
    FILE_DISPOSITION_INFO disposition = {wanted};
    return jg_succeeded(
        SetFileInformationByHandle(marked, FileDispositionInfo, &disposition, sizeof disposition));
}

void jg_file_close(file *closed) {
    int cause = errno;
    if (closed->temporary[0])
        set_delete_on_close(closed->handle, true);
    if (closed->is_locked) { /* closing would release it too, but perhaps not at once */
        OVERLAPPED place = at_offset(LOCKED_BYTE);
        UnlockFileEx(closed->handle, 0, 1, 0, &place);
    }
    if (closed->is_open)
        CloseHandle(closed->handle);
    closed->is_open = closed->is_locked = false;
    closed->temporary[0] = '\0';
    errno = cause;
}

/* ---- Reading and writing ---- */

static DWORD transfer_size(size_t size) {
    return size < LARGEST_TRANSFER ? (DWORD)size : LARGEST_TRANSFER;
}

bool jg_file_read(const file *from, void *data, size_t size, uint64_t offset) {
    DWORD got;
    for (size_t done = 0; done < size; done += got) {
        OVERLAPPED place = at_offset(offset + done);
        errno = EIO;
        if (!jg_succeeded(ReadFile(from->handle, (char *)data + done, transfer_size(size - done),
                                   &got, &place)) ||
            !got)
            return false;
    }
    return true;
}

bool jg_file_write(file *to, const void *data, size_t size, uint64_t offset) {
    DWORD put;
    for (size_t done = 0; done < size; done += put) {
        OVERLAPPED place = at_offset(offset + done);
        if (!jg_succeeded(WriteFile(to->handle, (const char *)data + done,
                                    transfer_size(size - done), &put, &place)))
            return false;
    }
    return true;
}

bool jg_file_truncate(file *cut, uint64_t size) {
    FILE_END_OF_FILE_INFO end = {.EndOfFile.QuadPart = (LONGLONG)size};
    return jg_succeeded(
        SetFileInformationByHandle(cut->handle, FileEndOfFileInfo, &end, sizeof end));
}

bool jg_file_sync(file *written) {
    return jg_succeeded(FlushFileBuffers(written->handle));
}

/* ---- Creating and publishing ---- */

/* The thread's number and the time make it unique. The name of a removed file stays taken for as
 * long as the file is open, so no name may come twice. */
static bool name_beside(char name[PATH_SIZE], const char *path, const char *ending) {
    LARGE_INTEGER now;
    QueryPerformanceCounter(&now);
    if (snprintf(name, PATH_SIZE, "%s.%lx-%lx.%s", path, GetCurrentThreadId(), now.LowPart,
                 ending) < PATH_SIZE)
        return true;
    errno = ENAMETOOLONG;
    return false;
}

bool jg_file_create(file *into, const char *path) {
    FILE_REMOTE_PROTOCOL_INFO remote;
    if (!name_beside(into->temporary, path, "tmp") ||
        !open_file(into, into->temporary, GENERIC_READ | GENERIC_WRITE | DELETE, CREATE_ALWAYS)) {
        into->temporary[0] = '\0';
        return false;
    }
    /* So that a kill leaves nothing behind. Some file servers refuse to write such a file. */
    if (!GetFileInformationByHandleEx(into->handle, FileRemoteProtocolInfo, &remote, sizeof remote))
        set_delete_on_close(into->handle, true);
    return true;
}

bool jg_file_create_scratch(file *into, const char *path) {
    return jg_file_create(into, path);
}

/* A new file takes its folder's permissions, which is nearly always what the old one had. */
void jg_file_copy_permissions(file *to, const file *from) {
    (void)to;
    (void)from;
}

static bool rename_to(HANDLE renamed, const char *path, bool may_replace) {
    wchar_t relative[PATH_SIZE];
    union {
        FILE_RENAME_INFO head;
        char room[sizeof(FILE_RENAME_INFO) + sizeof relative];
    } request = {.head.ReplaceIfExists = may_replace};
    if (!jg_widen(path, relative))
        return false;
    DWORD length = GetFullPathNameW(relative, PATH_SIZE, request.head.FileName, NULL);
    request.head.FileNameLength = length * sizeof(wchar_t);
    return jg_succeeded(
        SetFileInformationByHandle(renamed, FileRenameInfo, &request, sizeof request));
}

/* Windows will not replace a file that is open, but it will rename one. A crash between the two
 * renames leaves the old file whole, under its name with an ending of .old. */
static bool replace_open_file(HANDLE fresh, const char *path) {
    char aside[PATH_SIZE];
    HANDLE old = name_beside(aside, path, "old")
                     ? open_handle(path, DELETE | FILE_WRITE_ATTRIBUTES, OPEN_EXISTING)
                     : NULL;
    if (!old)
        return false;
    bool is_aside = rename_to(old, aside, false);
    bool is_replaced = is_aside && rename_to(fresh, path, false);
    int cause = errno;
    if (is_replaced) {
        FILE_BASIC_INFO deletable = {.FileAttributes = FILE_ATTRIBUTE_NORMAL}; /* not read-only */
        SetFileInformationByHandle(old, FileBasicInfo, &deletable, sizeof deletable);
        set_delete_on_close(old, true);
    } else if (is_aside) {
        rename_to(old, path, false);
    }
    CloseHandle(old);
    errno = cause;
    return is_replaced;
}

/* A virus scanner or a synchroniser may hold the old file for a moment. */
static bool give_name(HANDLE fresh, const char *path, bool may_replace) {
    for (DWORD pause_ms = 10;; pause_ms *= 2) {
        if (rename_to(fresh, path, may_replace) ||
            (may_replace && errno == EACCES && replace_open_file(fresh, path)))
            return true;
        if (errno != EACCES || pause_ms > LONGEST_PAUSE_MS)
            return false;
        Sleep(pause_ms);
    }
}

bool jg_file_publish(file *written, const char *path, publishing how) {
    if ((how != REPLACE && !jg_file_sync(written)) ||
        !set_delete_on_close(written->handle, false) ||
        !give_name(written->handle, path, how != CREATE_DURABLY))
        return false;
    written->temporary[0] = '\0';
    if (how != REPLACE)
        jg_file_sync(written); /* for its new name */
    return true;
}
