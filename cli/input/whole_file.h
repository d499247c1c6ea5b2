/* Input that is needed all at once. */
#ifndef CLI_INPUT_WHOLE_FILE_H
#define CLI_INPUT_WHOLE_FILE_H

#include "platform/status.h"

enum {
    UNCHARGED_BYTES = 1 << 20 /* so much of a file does not count toward the memory limit */
};

/* Reads an open file into `*text`, which the caller frees even after a failure. A `memory_limit` of
 * 0 is none. */
exit_status read_whole_file(int file, const char *name, double memory_limit, char **text,
                            size_t *size);

#endif
