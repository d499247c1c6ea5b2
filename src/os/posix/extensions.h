/* What POSIX leaves to each system. linux/ and macos/ implement these, and jg_remap. */
#ifndef JG_OS_POSIX_EXTENSIONS_H
#define JG_OS_POSIX_EXTENSIONS_H

#include <stdbool.h>

/* A new file in `folder`, with no name until jg_link_nameless gives it one; or -1. */
int jg_open_nameless(const char *folder);

/* Fails with EEXIST if the name is taken. */
bool jg_link_nameless(int descriptor, const char *path);

/* Waits until a file's contents are on the disk. */
bool jg_sync_contents(int descriptor);

#endif
