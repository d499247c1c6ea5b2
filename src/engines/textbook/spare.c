#include "engines/textbook/spare.h"

enum {
    LARGEST_SPARE = 8 << 20,
    /* A spare of more than 1/16 of the memory limit is dropped, since the next search may have a
     * better use for that memory. */
    PARTS_OF_LIMIT = 16
};

static void empty_spare(void *state, budget *memory) {
    jg_budget_free(state, memory);
}

static size_t spare_bytes(const void *state) {
    return ((const buffer *)state)->capacity;
}

static const kept_kind SPARE = {sizeof(buffer), empty_spare, spare_bytes};

outcome jg_take_spare(buffer *empty, job *task) {
    buffer *spare = jg_kept_state(task->context->shared, &SPARE, ONLY_KEY);
    if (!spare)
        return NO_MEMORY;
    *empty = *spare;
    *spare = (buffer){0};
    size_t limit = task->memory->limit;
    if (limit && empty->capacity > limit / PARTS_OF_LIMIT)
        jg_budget_free(empty, task->memory);
    return DONE;
}

void jg_leave_spare(buffer *used, job *task) {
    buffer *spare = jg_kept_find(task->context->shared, &SPARE, ONLY_KEY);
    if (spare && !spare->data && used->capacity <= LARGEST_SPARE) {
        *spare = *used;
        *used = (buffer){0};
    } else {
        jg_budget_free(used, task->memory);
    }
}
