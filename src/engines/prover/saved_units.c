#include "engines/prover/saved_units.h"

#include <string.h>

static const unit_header *header_of(const saved_units *self) {
    assert(self->bytes.size >= sizeof(unit_header));
    return self->bytes.data;
}

outcome jg_saved_units_read(saved_units *self, const void *bytes, size_t size, const job *task) {
    unit_header header;
    self->bytes.size = 0;
    if (size < sizeof header)
        return DONE;
    memcpy(&header, bytes, sizeof header);
    bool usable =
        jg_units_suit(&header, &task->problem) && header.bound == task->answer.lower_bound;
    return usable ? jg_buffer_append(&self->bytes, bytes, size) : DONE;
}

bool jg_saved_units_pending(const saved_units *self, const job *task) {
    return self->bytes.size && header_of(self)->bound == task->answer.lower_bound;
}

search_direction jg_saved_units_direction(const saved_units *self) {
    return header_of(self)->backward ? FROM_GOAL : FROM_START;
}

void jg_saved_units_begin_loading(saved_units *self, pdb_idastar *into) {
    const unit_header *header = header_of(self);
    assert(header->backward == into->tree.heuristic->choice.backward);
    self->next = (const uint8_t *)(header + 1);
    self->left = header->count;
    into->tree.bound = header->bound;
    into->tree.is_subtree = header->holds_solution;
    into->tree.open.count = 0;
}

outcome jg_saved_units_load(saved_units *self, pdb_idastar *into, job *task) {
    const uint8_t *end = (const uint8_t *)self->bytes.data + self->bytes.size;
    while (self->left) {
        uint32_t number;
        TRY(jg_decode_unit(&into->decoder, &into->tree, &self->next, end, &number, task->memory));
        fringe_open_node(&into->tree, number);
        if (--self->left % UNITS_PER_CLOCK_CHECK == 1 && job_must_pause(task))
            return MORE;
    }
    self->bytes.size = 0;
    jg_units_begin(&into->queue, &into->tree, true);
    return DONE;
}

/* Counts them in `*count`. */
static outcome append_unfinished(pdb_idastar *running, buffer *to, uint32_t *count) {
    const fringe *tree = &running->tree;
    bool *unfinished = calloc(tree->count, sizeof *unfinished);
    if (!unfinished)
        return NO_MEMORY;
    jg_units_mark_unfinished(&running->queue, unfinished);
    outcome appended = DONE;
    for (uint32_t i = 0; appended == DONE && i < tree->open.count; i++) {
        uint32_t number = tree->open.items[i];
        *count += unfinished[number];
        if (unfinished[number])
            appended =
                jg_encode_unit(to, tree, number, fringe_node(tree, number)->moves, running->path);
    }
    free(unfinished);
    return appended;
}

outcome jg_saved_units_write(const saved_units *self, pdb_idastar *running, const job *task,
                             buffer *to) {
    int bound = task->answer.lower_bound;
    if (jg_saved_units_pending(self, task))
        return jg_buffer_append(to, self->bytes.data, self->bytes.size);
    if (!running ||
        !(running->in_solved_unit || (running->queue.tree && running->tree.bound == bound)))
        return DONE;
    size_t header_at = to->size;
    unit_header header = jg_pdb_idastar_header(running, running->in_solved_unit ? 1 : 0);
    header.bound = (uint16_t)bound;
    TRY(jg_buffer_append(to, &header, sizeof header));
    if (running->in_solved_unit)
        return jg_encode_unit(to, &running->tree, 0, FSM_MOVES, running->path);
    TRY(append_unfinished(running, to, &header.count));
    memcpy((char *)to->data + header_at, &header, sizeof header);
    return DONE;
}
