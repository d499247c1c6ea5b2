#include "platform/output_file.h"

#include "platform/windows/convert.h"

#include <direct.h>
#include <errno.h>
#include <fcntl.h>
#include <io.h>
#include <stdio.h>
#include <string.h>
#include <sys/stat.h>

/* The first parts may name a drive or a server, so only the last one's failure counts. */
bool make_folder(const char *path) {
    wchar_t *wide = widen(path);
    for (wchar_t *end = wide; (end = wcspbrk(end, L"/\\")); *end++ = L'\\') {
        *end = L'\0';
        _wmkdir(wide);
    }
    return _waccess(wide, F_OK) == 0 || _wmkdir(wide) == 0;
}

bool name_is_taken(const char *path) {
    return _waccess(widen(path), F_OK) == 0;
}

bool write_new_file(const char *path, const char *text) {
    int file =
        _wopen(widen(path), _O_WRONLY | _O_CREAT | _O_EXCL | _O_BINARY, _S_IREAD | _S_IWRITE);
    if (file < 0)
        return false;
    unsigned size = (unsigned)strlen(text);
    errno = ENOSPC; /* a short write sets nothing */
    if (((_write(file, text, size) != (int)size) | _close(file)) == 0)
        return true;
    int cause = errno;
    _wremove(widen(path));
    errno = cause;
    return false;
}

bool replace_file(const char *path, const char *text) {
    FILE *file = _wfopen(widen(path), L"wb");
    return file && ((fputs(text, file) < 0) | fclose(file)) == 0;
}
