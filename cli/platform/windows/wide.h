/* Between the command's UTF-8 and Windows' UTF-16. */
#ifndef CLI_PLATFORM_WINDOWS_WIDE_H
#define CLI_PLATFORM_WINDOWS_WIDE_H

#include <stddef.h>

/* The text lasts until the next call. It is empty if `text` is longer than Windows ever takes. */
wchar_t *widen(const char *text);

/* For free(), or NULL if there is no memory. */
char *narrow(const wchar_t *text);

#endif
