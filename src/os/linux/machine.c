#include "os/machine.h"

#include "os/linux/cgroup.h"
#include "os/linux/system_file.h"

#include <sched.h>
#include <sys/resource.h>
#include <unistd.h>

static const char THIS_PROCESS[] = "/proc/self";

/* What is left of a ulimit, given the label of its use so far; at least 1, or 0 for no limit. */
static uint64_t left_of_ulimit(struct rlimit limit, const char *label) {
    if (limit.rlim_cur == RLIM_INFINITY)
        return 0;
    uint64_t used = jg_read_number(THIS_PROCESS, "status", label) * 1024;
    return used < limit.rlim_cur ? limit.rlim_cur - used : 1;
}

size_t jg_address_space_left(void) {
    struct rlimit space = {.rlim_cur = RLIM_INFINITY}, data = space;
    getrlimit(RLIMIT_AS, &space);
    getrlimit(RLIMIT_DATA, &data);
    return (size_t)tighter(
        tighter(left_of_ulimit(space, "VmSize:"), left_of_ulimit(data, "VmData:")), SIZE_MAX);
}

size_t jg_memory_available(void) {
    uint64_t bytes = jg_read_number("/proc", "meminfo", "MemAvailable:") * 1024;
    if (!bytes)
        bytes = (uint64_t)sysconf(_SC_PHYS_PAGES) * (uint64_t)sysconf(_SC_PAGESIZE);
    return (size_t)tighter(tighter(bytes, jg_cgroup_memory(THIS_PROCESS)), jg_address_space_left());
}

int jg_cores_available(void) {
    cpu_set_t allowed;
    uint64_t cores = sched_getaffinity(0, sizeof allowed, &allowed) == 0
                         ? (uint64_t)CPU_COUNT(&allowed)
                         : (uint64_t)sysconf(_SC_NPROCESSORS_ONLN);
    return (int)tighter(cores, jg_cgroup_cores(THIS_PROCESS));
}
