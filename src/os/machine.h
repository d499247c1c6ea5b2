/* What this process may use. */
#ifndef JG_OS_MACHINE_H
#define JG_OS_MACHINE_H

#include <stdbool.h>
#include <stddef.h>

/* Bytes, allowing for a container's limit and for ulimit. */
size_t jg_memory_available(void);

/* Allowing for the affinity mask and a container's quota. */
int jg_cores_available(void);

/* Whether the processor has AVX2 and BMI2, and JIUGONG_PORTABLE does not forbid them. */
bool jg_use_avx2(void);

#endif
