/* Zeroed memory straight from the system, which takes it back as soon as it is unmapped. */
#ifndef JG_OS_VIRTUAL_MEMORY_H
#define JG_OS_VIRTUAL_MEMORY_H

#include <stddef.h>

/* NULL if the system refuses. */
void *jg_map(size_t size);

/* As realloc, but the contents are never held twice. */
void *jg_remap(void *mapping, size_t size, size_t new_size);

void jg_unmap(void *mapping, size_t size);

#endif
