/* The platform under WebAssembly: one thread, no files, and a clock that the host supplies. It
 * takes the place of every file beside this folder but memory.c. */
#include "os/clock.h"
#include "os/machine.h"
#include "os/pages.h"
#include "os/thread_pool.h"

#include <errno.h>
#include <stdlib.h>

/* The host's clock, in milliseconds. */
double host_now(void);

double jg_now(void) {
    return host_now() / 1000;
}

/* Half of this is the default limit, which leaves room for the strongest 4x4 tables. */
size_t jg_memory_available(void) {
    return (size_t)1280 << 20;
}

int jg_cores_available(void) {
    return 1;
}

bool jg_use_avx2(void) {
    return false;
}

outcome jg_thread_pool_grow(thread_pool **pool, int *size) {
    (void)pool;
    *size = 1;
    return DONE;
}

void jg_thread_pool_run(thread_pool *pool, int size, thread_task work, void *shared) {
    (void)pool;
    (void)size;
    work(shared, 0);
}

void jg_thread_pool_free(thread_pool *pool) {
    (void)pool;
}

outcome jg_pages_new(pages *into, budget *memory, uint64_t size) {
    enum {
        ALIGNMENT = 64
    };
    if (size > SIZE_MAX / 2 || !jg_budget_allows(memory, (size_t)size))
        return OVER_BUDGET;
    char *bytes = calloc((size_t)size + ALIGNMENT, 1);
    if (!bytes)
        return NO_MEMORY;
    *into = (pages){bytes + -(uintptr_t)bytes % ALIGNMENT, (size_t)size, bytes, 0, (size_t)size};
    memory->used += into->charged;
    return DONE;
}

void jg_pages_free(pages *freed, budget *memory) {
    free(freed->mapping);
    memory->used -= freed->charged;
    *freed = (pages){0};
}

/* With no cache folder, the rest is reached only by asking for a file by name. */
void jg_default_cache(char path[PATH_SIZE]) {
    path[0] = '\0';
}

static bool no_files(void) {
    errno = ENOSYS;
    return false;
}

/* NOLINTBEGIN(misc-unused-parameters) */
#pragma GCC diagnostic ignored "-Wunused-parameter"

outcome jg_pages_map(pages *into, const file *from, size_t offset) {
    return NO_MEMORY;
}

bool jg_file_open(file *into, const char *path) {
    return no_files();
}

bool jg_file_read(file *from, void *data, size_t size) {
    return no_files();
}

bool jg_file_create(file *into, const char *path) {
    return no_files();
}

bool jg_file_write(file *to, const void *data, size_t size, uint64_t offset) {
    return no_files();
}

bool jg_file_publish(file *written, const char *path, bool durable) {
    return no_files();
}

void jg_file_close(file *closed) {
}

int64_t jg_file_size(const char *path) {
    return -1;
}

bool jg_make_folder(const char *path) {
    return no_files();
}
/* NOLINTEND(misc-unused-parameters) */
