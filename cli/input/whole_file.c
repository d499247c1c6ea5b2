#include "input/whole_file.h"

#include "input/source.h"
#include "platform/input_file.h"

#include <stdlib.h>

enum {
    PIECE = 64 << 10,
    LONGEST_TEXT = 1 << 30
};

exit_status read_whole_file(int file, const char *name, double memory_limit, char **text,
                            size_t *size) {
    *text = NULL;
    *size = 0;
    for (size_t room = 0;;) {
        if (*size > LONGEST_TEXT)
            return complain(EXIT_BAD_INPUT, "%s is too long: the most is 1 GiB", name);
        if (memory_limit > 0 && (double)*size >= memory_limit + UNCHARGED_BYTES)
            return complain(EXIT_LIMIT, "%s is larger than the memory limit", name);
        if (room < *size + PIECE) {
            char *grown = realloc(*text, room = 2 * room + PIECE);
            if (!grown)
                return complain_of_memory();
            *text = grown;
        }
        ssize_t got = read_input_bytes(file, *text + *size, PIECE);
        if (got <= 0)
            return got ? complain_of_reading(name) : EXIT_DONE;
        *size += (size_t)got;
        if (*size > 1 && !(*text)[0] && !(*text)[1])
            return EXIT_DONE; /* not text, and perhaps endless */
    }
}
