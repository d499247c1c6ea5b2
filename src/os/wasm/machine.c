#include "os/machine.h"

#include <stdint.h>

/* Half of this is the default limit, which leaves room for the strongest 4x4 tables. */
size_t jg_memory_available(void) {
    return (size_t)1280 << 20;
}

size_t jg_address_space_left(void) {
    return SIZE_MAX;
}

int jg_cores_available(void) {
    return 1;
}
