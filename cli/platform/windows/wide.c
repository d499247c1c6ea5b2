#include "platform/windows/wide.h"

#include <stdlib.h>
#include <windows.h>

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
