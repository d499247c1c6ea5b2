/* Memory for a budget's buffers. A large block comes straight from the system, so that freeing it
 * really returns it and growing it makes no second copy. malloc promises neither. */
#ifndef JG_OS_BLOCKS_H
#define JG_OS_BLOCKS_H

#include <stddef.h>

/* As calloc, realloc and free, but the caller keeps track of the size. */
void *jg_block_new(size_t size);
void *jg_block_resize(void *block, size_t size, size_t new_size);
void jg_block_free(void *block, size_t size);

#endif
