/* The limits of this process's control groups: a container's, a Slurm job's or a systemd unit's. */
#ifndef JG_OS_LINUX_CGROUP_H
#define JG_OS_LINUX_CGROUP_H

#include <stdint.h>

/* Each gives the tightest limit of the process's group and those above it, or 0 if there is none.
 * `process` is the folder that describes the process: /proc/self, except in tests. */
uint64_t jg_cgroup_memory(const char *process);
uint64_t jg_cgroup_cores(const char *process); /* rounded up */

#endif
