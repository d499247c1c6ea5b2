#include "engines/prover/saved_units.h"

#include <string.h>

/* Whether an iteration at that bound can still tell the job anything. */
static bool is_open(int bound, const job *task) {
    return bound >= task->answer.lower_bound && bound < job_length_to_beat(task);
}

void jg_saved_units_take(saved_units *self, buffer *bytes, const job *task) {
    const unit_header *header = bytes->data;
    assert(!self->bytes.data);
    if (bytes->size >= sizeof *header && jg_units_suit(header, &task->problem) &&
        header->bound >= task->answer.lower_bound) {
        self->bytes = *bytes;
        *bytes = (buffer){0};
    }
}

const unit_header *jg_saved_units_pending(const saved_units *self, const job *task) {
    const unit_header *header = self->bytes.data;
    return self->bytes.size && is_open(header->bound, task) ? header : NULL;
}

void jg_saved_units_begin_loading(saved_units *self, pdb_idastar *into) {
    const unit_header *header = self->bytes.data;
    assert(header->backward == into->tree.heuristic->choice.backward);
    self->next = (const uint8_t *)(header + 1);
    self->left = header->count;
    into->tree.bound = into->tree.last_bound = header->bound;
    into->tree.is_subtree = header->holds_solution;
    into->tree.open.count = 0;
}

outcome jg_saved_units_load(saved_units *self, pdb_idastar *into, job *task) {
    const uint8_t *end = (const uint8_t *)self->bytes.data + self->bytes.size;
    while (self->left) {
        uint32_t number;
        TRY(jg_decode_unit(&into->child_numbers, &into->tree, &self->next, end, &number,
                           task->memory));
        fringe_open_node(&into->tree, number);
        job_spend(task, STORED_NODE);
        if (--self->left && job_must_pause(task))
            return MORE;
    }
    jg_budget_free(&self->bytes, task->memory);
    jg_units_begin(&into->queue, &into->tree, true);
    return DONE;
}

static outcome write_unfinished(pdb_idastar *running, unit_header header, jg_write_fn write,
                                void *user) {
    const fringe *tree = &running->tree;
    bool *unfinished = calloc(tree->count, sizeof *unfinished);
    if (!unfinished)
        return NO_MEMORY;
    jg_units_mark_unfinished(&running->queue, unfinished);
    for (uint32_t i = 0; i < tree->open.count; i++)
        header.count += unfinished[tree->open.items[i]];
    write(user, (const char *)&header, sizeof header);
    for (uint32_t i = 0; i < tree->open.count; i++) {
        uint32_t number = tree->open.items[i];
        char unit[LONGEST_UNIT];
        if (unfinished[number])
            write(user, unit,
                  jg_encode_unit(unit, tree, number, fringe_node(tree, number)->moves,
                                 running->path));
    }
    free(unfinished);
    return DONE;
}

outcome jg_saved_units_write(const saved_units *self, pdb_idastar *running, const job *task,
                             jg_write_fn write, void *user) {
    if (jg_saved_units_pending(self, task)) {
        write(user, self->bytes.data, self->bytes.size);
        return DONE;
    }
    if (!running || !(running->in_solved_unit || running->queue.tree))
        return DONE;
    int bound = running->in_solved_unit ? running->tree.last_bound : running->tree.bound;
    if (!is_open(bound, task))
        return DONE;
    unit_header header =
        jg_pdb_idastar_header(running, &task->problem, running->in_solved_unit ? 1 : 0);
    header.bound = (uint16_t)bound;
    if (!running->in_solved_unit)
        return write_unfinished(running, header, write, user);
    char unit[LONGEST_UNIT];
    write(user, (const char *)&header, sizeof header);
    write(user, unit, jg_encode_unit(unit, &running->tree, 0, FSM_MOVES, running->path));
    return DONE;
}

typedef struct {
    buffer *bytes;
    budget *memory;
    outcome state;
} collector;

static void collect_bytes(void *user, const char *bytes, size_t size) {
    collector *self = user;
    if (self->state == DONE)
        self->state = budget_append(self->bytes, self->memory, bytes, size);
}

outcome jg_saved_units_keep(saved_units *self, pdb_idastar *running, job *task) {
    if (jg_saved_units_pending(self, task))
        return DONE;
    jg_budget_free(&self->bytes, task->memory);
    buffer bytes = {0};
    collector into = {&bytes, task->memory, DONE};
    outcome written = jg_saved_units_write(self, running, task, collect_bytes, &into);
    written = written > into.state ? written : into.state;
    if (written == DONE)
        self->bytes = bytes;
    else
        jg_budget_free(&bytes, task->memory);
    return is_fatal(written) ? written : DONE;
}
