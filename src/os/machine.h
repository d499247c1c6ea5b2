/* What this process may use. */
#ifndef JG_OS_MACHINE_H
#define JG_OS_MACHINE_H

#include <stddef.h>

/* Bytes, allowing for a container's limit and for ulimit. */
size_t jg_memory_available(void);

#endif
