#include "os/machine.h"

#include <fcntl.h>
#include <sched.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <unistd.h>

/* The number after `label` near the top of a system file, or 0. */
static uint64_t read_number(const char *path, const char *label) {
    char text[512];
    int file = open(path, O_RDONLY | O_CLOEXEC);
    if (file < 0)
        return 0;
    ssize_t size = read(file, text, sizeof text - 1);
    close(file);
    text[size > 0 ? size : 0] = '\0';
    const char *found = strstr(text, label);
    return found ? strtoull(found + strlen(label), NULL, 10) : 0;
}

static uint64_t capped(uint64_t value, uint64_t cap) {
    return cap && cap < value ? cap : value;
}

size_t jg_memory_available(void) {
    uint64_t bytes = read_number("/proc/meminfo", "MemAvailable:") * 1024;
    if (!bytes)
        bytes = (uint64_t)sysconf(_SC_PHYS_PAGES) * (uint64_t)sysconf(_SC_PAGESIZE);
    bytes = capped(bytes, read_number("/sys/fs/cgroup/memory.max", ""));
    bytes = capped(bytes, read_number("/sys/fs/cgroup/memory/memory.limit_in_bytes", ""));
    struct rlimit limit;
    if (getrlimit(RLIMIT_AS, &limit) == 0)
        bytes = capped(bytes, limit.rlim_cur);
    return (size_t)capped(bytes, SIZE_MAX);
}

int jg_cores_available(void) {
    cpu_set_t allowed;
    uint64_t cores = sched_getaffinity(0, sizeof allowed, &allowed) == 0
                         ? (uint64_t)CPU_COUNT(&allowed)
                         : (uint64_t)sysconf(_SC_NPROCESSORS_ONLN);
    uint64_t quota = read_number("/sys/fs/cgroup/cpu.max", "");
    uint64_t period = read_number("/sys/fs/cgroup/cpu.max", " ");
    return (int)capped(cores, period ? (quota + period - 1) / period : 0);
}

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
