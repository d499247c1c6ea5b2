/* Reading a file, a pipe or a terminal without ever blocking where Ctrl-C would go unheard. */
#ifndef CLI_PLATFORM_INPUT_FILE_H
#define CLI_PLATFORM_INPUT_FILE_H

#include <stdbool.h>
#include <sys/types.h>

/* A descriptor, which for "-" is standard input's; or -1, with errno set. */
int open_input(const char *name);
void close_input(int file);

/* Whether a failure to open `name` means that it is no file, and so may be text. */
bool means_no_such_file(int cause);

/* Passes on each name in a folder, and whether it is a regular file's. False, with errno set, if it
 * or `visit` fails. */
bool visit_files(const char *folder, bool (*visit)(void *user, const char *name, bool is_file),
                 void *user);

bool input_is_ready(int file);

/* Waits for some bytes, flushing standard output first. Returns how many there were, or 0 at the
 * end; or -1, after an interruption, if the output has failed, or with errno set. */
ssize_t read_input_bytes(int file, void *bytes, size_t most);

#endif
