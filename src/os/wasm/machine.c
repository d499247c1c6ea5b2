#include "os/machine.h"

/* Half of this is the default limit, which leaves room for the strongest 4x4 tables. */
size_t jg_memory_available(void) {
    return (size_t)1280 << 20;
}

int jg_cores_available(void) {
    return 1;
}

bool jg_use_avx2(void) {
    return false;
}
