/* What this process may use. */
#ifndef JG_OS_MACHINE_H
#define JG_OS_MACHINE_H

#include <stddef.h>

/* Bytes, allowing for the limits of its control groups and for ulimit. */
size_t jg_memory_available(void);

/* How many more bytes ulimit lets it map; SIZE_MAX if there is no such limit. */
size_t jg_address_space_left(void);

/* Allowing for the affinity mask and the quotas of its control groups. */
int jg_cores_available(void);

#endif
