/* Large blocks straight from the system, in huge pages where it has them: a look-up in a big table
 * otherwise spends most of its time finding the page. */
#ifndef JG_OS_PAGES_H
#define JG_OS_PAGES_H

#include "os/budget.h"
#include "os/files.h"

#include <stdint.h>

/* Starts out zeroed, as empty. */
typedef struct {
    void *data;
    size_t size;
    void *mapping;
    size_t mapping_size, charged;
} pages;

/* Zeroed, and aligned to a cache line at least. */
outcome jg_pages_new(pages *into, budget *memory, uint64_t size);

/* The rest of a file from `offset`, read-only, and charged as one share of `sharers`. If the file
 * is truncated meanwhile, reading the lost part raises SIGBUS. */
outcome jg_pages_map(pages *into, budget *memory, const file *from, size_t offset, int sharers);

void jg_pages_free(pages *freed, budget *memory);

#endif
