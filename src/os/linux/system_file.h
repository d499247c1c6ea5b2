/* Limits, as /proc and /sys give them. */
#ifndef JG_OS_LINUX_SYSTEM_FILE_H
#define JG_OS_LINUX_SYSTEM_FILE_H

#include <stdint.h>

/* The number after `label` near the top of a system file; 0 if there is none, or it is negative. */
uint64_t jg_read_number(const char *folder, const char *name, const char *label);

/* The lower of two limits, where 0 stands for none. */
static inline uint64_t tighter(uint64_t a, uint64_t b) {
    return a && (a < b || !b) ? a : b;
}

#endif
