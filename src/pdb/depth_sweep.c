#include "pdb/depth_sweep.h"

#include "base/compiler.h"

#include <string.h>

outcome jg_depth_sweep_begin(depth_sweep *self, uint32_t goal_class, budget *memory) {
    TRY(jg_budget_allocate(&self->states, memory, self->classes, 2));
    self->grew_at = memset(self->states.data, NEVER, self->classes);
    self->waiting = self->grew_at + self->classes;
    self->grew_at[goal_class] = 0;
    self->depth = 1;
    /* With a gap, so that no two threads write to one cache line. */
    self->scratch_bytes = (self->scratch_bytes / CACHE_LINE + 3) * CACHE_LINE;
    return DONE;
}

static void advance_classes(void *shared, int thread) {
    depth_sweep *self = shared;
    void *scratch = (char *)self->scratch.data + (size_t)thread * self->scratch_bytes;
    const uint8_t *waiting = self->waiting;
    uint32_t total = self->classes, chunk = self->chunk;
    int parity = self->depth % 2;
    do {
        uint32_t first = atomic_fetch_add(&self->next_class, chunk), filled = 0;
        if (first >= total)
            return;
        bool grew = false;
        for (uint32_t number = first; number < first + chunk && number < total; number++) {
            if (waiting[number] == parity && self->advance_class(self, number, scratch)) {
                self->grew_at[number] = (uint8_t)self->depth;
                filled += waiting[number] == NEVER;
                grew = true;
            }
        }
        self->full_classes += filled;
        if (grew)
            self->grew = true;
    } while (jg_now() < self->deadline);
}

outcome jg_depth_sweep_step(depth_sweep *self, time_slice *slice) {
    TRY(slice_start_threads(slice));
    TRY(budget_reserve(&self->scratch, slice->memory,
                       (size_t)slice->threads * self->scratch_bytes));
    memset(self->scratch.data, 0, (size_t)slice->threads * self->scratch_bytes);
    self->deadline = slice->deadline;
    do {
        slice_run_threads(slice, advance_classes, self);
        /* Few classes are full until the last depths. */
        double by_depth = self->depth < self->usual_depth ? self->depth / self->usual_depth : 1;
        slice->fraction = 0.8 * by_depth * by_depth + 0.2 * self->full_classes / self->classes;
        if (self->next_class < self->classes)
            return MORE;
        if (!self->grew)
            return DONE;
        self->depth++;
        self->grew = false;
        self->next_class = 0;
    } while (!slice_over(slice));
    return MORE;
}

size_t jg_depth_sweep_bytes(const depth_sweep *self) {
    if (!self)
        return 0;
    return self->seen.charged + self->cell_sets.capacity + self->move_tables.capacity +
           self->states.capacity + self->scratch.capacity;
}

void jg_depth_sweep_free(depth_sweep *self, budget *memory) {
    if (!self)
        return;
    jg_pages_free(&self->seen, memory);
    FREE_BUFFERS(memory, &self->cell_sets, &self->move_tables, &self->states, &self->scratch);
    free(self);
}
