/* Between the library's UTF-8 paths and errno, and Windows' UTF-16 paths and error codes. */
#ifndef JG_OS_WINDOWS_CONVERT_H
#define JG_OS_WINDOWS_CONVERT_H

#include "os/files.h"

#include <windows.h>

/* Passes on whether a call of Windows succeeded. If not, it sets errno from GetLastError. */
bool jg_succeeded(BOOL result);

bool jg_widen(const char *path, wchar_t wide[PATH_SIZE]);
bool jg_narrow(const wchar_t *wide, char path[PATH_SIZE]);

#endif
