/* Large blocks straight from the system, in huge pages where it has them: a look-up in a big table
 * otherwise spends most of its time finding the page. */
#ifndef JG_OS_PAGES_H
#define JG_OS_PAGES_H

#include "os/memory.h"

#include <stdint.h>

/* Starts out zeroed, as empty. */
typedef struct {
    void *data;
    size_t size;
    void *mapping;
    size_t mapping_size;
} pages;

/* Zeroed, and aligned to a cache line at least. */
outcome jg_pages_new(pages *into, budget *memory, uint64_t size);
void jg_pages_free(pages *freed, budget *memory);

#endif
