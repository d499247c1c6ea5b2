#include "os/processor.h"

#include <stdlib.h>
#include <string.h>

bool jg_use_avx2(void) {
#if defined(__x86_64__)
    const char *portable = getenv("JIUGONG_PORTABLE");
    return !(portable && *portable && strcmp(portable, "0") != 0) &&
           __builtin_cpu_supports("avx2") && __builtin_cpu_supports("bmi") &&
           __builtin_cpu_supports("bmi2");
#else
    return false;
#endif
}
