#include "platform/windows/convert.h"

#include <io.h>
#include <stdlib.h>

HANDLE handle_of(int descriptor) {
    return (HANDLE)_get_osfhandle(descriptor); /* NOLINT(performance-no-int-to-ptr) */
}

wchar_t *widen(const char *text) {
    static wchar_t wide[UNICODE_STRING_MAX_CHARS + 1];
    if (!MultiByteToWideChar(CP_UTF8, 0, text, -1, wide, ARRAYSIZE(wide)))
        wide[0] = L'\0';
    return wide;
}

char *narrow(const wchar_t *text) {
    int size = WideCharToMultiByte(CP_UTF8, 0, text, -1, NULL, 0, NULL, NULL);
    char *narrowed = malloc((size_t)size);
    if (narrowed)
        WideCharToMultiByte(CP_UTF8, 0, text, -1, narrowed, size, NULL, NULL);
    return narrowed;
}
