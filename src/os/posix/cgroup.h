/* The limits of this process's control groups: a container's, a Slurm job's or a systemd unit's. */
#ifndef JG_OS_POSIX_CGROUP_H
#define JG_OS_POSIX_CGROUP_H

#include <stdint.h>

/* Each gives the tightest limit of the process's group and those above it, or 0 if there is none.
 * `process` is the folder that describes the process: /proc/self, except in tests. */
uint64_t jg_cgroup_memory(const char *process);
uint64_t jg_cgroup_cores(const char *process); /* rounded up */

/* The number after `label` near the top of a system file; 0 if there is none, or it is negative. */
uint64_t jg_read_number(const char *folder, const char *name, const char *label);

/* The lower of two limits, where 0 stands for none. */
static inline uint64_t tighter(uint64_t a, uint64_t b) {
    return a && (a < b || !b) ? a : b;
}

#endif
