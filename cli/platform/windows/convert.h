/* Between the command's UTF-8 and descriptors, and Windows' UTF-16 and handles. */
#ifndef CLI_PLATFORM_WINDOWS_CONVERT_H
#define CLI_PLATFORM_WINDOWS_CONVERT_H

#include <windows.h>

HANDLE handle_of(int descriptor);

/* The text lasts until the next call. It is empty if `text` is longer than Windows ever takes. */
wchar_t *widen(const char *text);

/* For free(), or NULL if there is no memory. */
char *narrow(const wchar_t *text);

#endif
