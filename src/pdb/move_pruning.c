/* A breadth-first search from each cell gives the tree of allowed sequences. Dropping a sequence's
 * first move leaves another allowed one, its suffix. The automaton's states are the sequences that
 * begin a minimal forbidden one. As in Aho and Corasick's matcher, a move leads to the longest
 * suffix that is a state. */
#include "pdb/move_pruning.h"

#include <stdlib.h>
#include <string.h>

enum {
    STRIDE = 4096, /* sequences between checks of the clock */
    KEY_WORDS = 4
};

/* A sequence's children follow one another, in the order of their moves. */
typedef struct {
    uint32_t first_child;
    uint32_t suffix;
    uint8_t blank, length, moves;
    bool is_state;
} sequence;

typedef union {
    uint8_t tiles[KEY_WORDS * 8];
    uint64_t words[KEY_WORDS];
} key;

/* The passes over the tree, in order. */
typedef enum {
    SEARCHING,
    LINKING,
    MARKING,
    NUMBERING,
    WRITING,
    FINISHED
} stage;

struct automaton_builder {
    puzzle shape;
    int length, cells_searched;
    stage stage;
    uint32_t at, count, states;
    uint32_t roots[TABLE_CELLS];
    int neighbours[TABLE_CELLS][DIRECTIONS];
    pages sequences, numbers; /* the tree, and for each state its number */
    pages keys, slots; /* the boards reached from the cell in hand, and a hash table of them */
    fsm_state *table;
};

static double count_sequences_from(puzzle shape, int start, int length) {
    double ending[2][TABLE_CELLS][DIRECTIONS + 1] = {0}, total = 1; /* by cell and last move */
    ending[0][start][DIRECTIONS] = 1;
    for (int step = 0; step < length; step++) {
        memset(ending[!(step % 2)], 0, sizeof *ending);
        for (int cell = 0; cell < puzzle_cells(shape); cell++) {
            for (int move = 0; move < DIRECTIONS; move++) {
                int next = neighbour(shape.rows, shape.cols, cell, move);
                for (int last = 0; next >= 0 && last <= DIRECTIONS; last++) {
                    double sequences = last == opposite(move) ? 0 : ending[step % 2][cell][last];
                    ending[!(step % 2)][next][move] += sequences;
                    total += sequences;
                }
            }
        }
    }
    return total;
}

double jg_count_sequences(puzzle shape, int length) {
    return puzzle_cells(shape) *
           count_sequences_from(shape, shape.rows / 2 * shape.cols + shape.cols / 2, length);
}

static sequence *sequence_at(const automaton_builder *self, uint32_t index) {
    return (sequence *)self->sequences.data + index;
}

static uint32_t child_of(const sequence *parent, int move) {
    return parent->first_child + (uint32_t)cells_before(parent->moves, move);
}

/* Adds the board at `keys[index]` to the hash table, unless it is there. */
static bool is_new(automaton_builder *self, uint32_t index) {
    const key *keys = self->keys.data;
    uint32_t *slots = self->slots.data;
    uint64_t hash = 0, size = self->slots.size / sizeof *slots;
    for (int word = 0; word < KEY_WORDS; word++)
        hash = (hash ^ hash >> 29 ^ keys[index].words[word]) * 0x9E3779B97F4A7C15U;
    uint64_t slot = ((hash ^ hash << 29) >> 32) * size >> 32;
    for (; slots[slot]; slot = slot + 1 == size ? 0 : slot + 1)
        if (memcmp(&keys[slots[slot] - 1], &keys[index], sizeof(key)) == 0)
            return false;
    slots[slot] = index + 1;
    return true;
}

static void begin_cell(automaton_builder *self, int cell) {
    key *first = self->keys.data;
    for (int tile = 0; tile < TABLE_CELLS; tile++)
        first->tiles[tile] = (uint8_t)tile;
    memset(self->slots.data, 0, self->slots.size);
    is_new(self, 0);
    self->roots[cell] = self->count;
    *sequence_at(self, self->count++) = (sequence){.blank = (uint8_t)cell, .is_state = true};
}

static void search_sequence(automaton_builder *self, uint32_t index) {
    if (index == self->count)
        begin_cell(self, self->cells_searched++);
    sequence *parent = sequence_at(self, index);
    uint32_t root = self->roots[self->cells_searched - 1];
    key *keys = self->keys.data;
    parent->first_child = self->count;
    for (int move = 0; move < DIRECTIONS && parent->length < self->length; move++) {
        int cell = self->neighbours[parent->blank][move];
        /* Until sequences are linked, `suffix` has a bit for the step back. */
        if (cell < 0 || parent->suffix >> move & 1)
            continue;
        key *child = &keys[self->count - root];
        *child = keys[index - root];
        child->tiles[cell] = keys[index - root].tiles[parent->blank];
        child->tiles[parent->blank] = keys[index - root].tiles[cell];
        if (!is_new(self, self->count - root))
            continue;
        parent->moves |= (uint8_t)(1 << move);
        *sequence_at(self, self->count++) = (sequence){.suffix = cell_bit(opposite(move)),
                                                       .blank = (uint8_t)cell,
                                                       .length = (uint8_t)(parent->length + 1)};
    }
}

static void link_sequence(automaton_builder *self, uint32_t index) {
    sequence *parent = sequence_at(self, index);
    if (parent->length == self->length)
        return;
    const sequence *suffix = sequence_at(self, parent->suffix);
    for (int move = 0; move < DIRECTIONS; move++) {
        if (!(parent->moves >> move & 1))
            continue;
        sequence *child = sequence_at(self, child_of(parent, move));
        child->suffix = parent->length ? child_of(suffix, move) : self->roots[child->blank];
    }
    parent->is_state = parent->is_state || parent->moves != suffix->moves;
}

static void mark_sequence(automaton_builder *self, uint32_t index) {
    sequence *parent = sequence_at(self, self->count - 1 - index); /* children first */
    for (int child = 0; child < count_cells(parent->moves); child++)
        parent->is_state |= sequence_at(self, parent->first_child + (uint32_t)child)->is_state;
}

static void number_sequence(automaton_builder *self, uint32_t index) {
    const sequence *state = sequence_at(self, index);
    if (state->is_state)
        ((uint32_t *)self->numbers.data)[index] = state->length ? self->states++ : state->blank;
}

static void write_sequence(automaton_builder *self, uint32_t index) {
    const sequence *state = sequence_at(self, index);
    const uint32_t *numbers = self->numbers.data;
    for (int move = 0; move < DIRECTIONS && state->is_state; move++) {
        if (!(state->moves >> move & 1))
            continue;
        uint32_t next = child_of(state, move);
        while (!sequence_at(self, next)->is_state)
            next = sequence_at(self, next)->suffix;
        self->table[numbers[index] * DIRECTIONS + (uint32_t)move] =
            numbers[next] << 4 | sequence_at(self, next)->moves;
    }
}

static outcome begin(automaton_builder *self, puzzle shape, int length, budget *memory) {
    self->shape = shape;
    self->length = length;
    self->states = (uint32_t)puzzle_cells(shape);
    double most = 0, total = 0;
    for (int cell = 0; cell < puzzle_cells(shape); cell++) {
        double sequences = count_sequences_from(shape, cell, length);
        most = sequences > most ? sequences : most;
        total += sequences;
        for (int move = 0; move < DIRECTIONS; move++)
            self->neighbours[cell][move] = neighbour(shape.rows, shape.cols, cell, move);
    }
    if (total > UINT32_MAX)
        return OVER_BUDGET;
    TRY(jg_pages_new(&self->sequences, memory, (uint64_t)total * sizeof(sequence)));
    TRY(jg_pages_new(&self->keys, memory, ((uint64_t)most + 1) * sizeof(key)));
    return jg_pages_new(&self->slots, memory, (uint64_t)most * 2 * sizeof(uint32_t));
}

static outcome next_stage(automaton_builder *self, pages *table, budget *memory) {
    self->at = 0;
    self->stage++;
    if (self->stage == LINKING) {
        jg_pages_free(&self->keys, memory);
        jg_pages_free(&self->slots, memory);
        TRY(jg_pages_new(&self->numbers, memory, (uint64_t)self->count * sizeof(uint32_t)));
    } else if (self->stage == WRITING) {
        TRY(jg_pages_new(table, memory, (uint64_t)self->states * DIRECTIONS * sizeof(fsm_state)));
        self->table = table->data;
    }
    return DONE;
}

outcome jg_build_automaton(automaton_builder **builder, puzzle shape, int length, pages *table,
                           time_slice *slice) {
    static void (*const visits[])(automaton_builder *, uint32_t) = {
        search_sequence, link_sequence, mark_sequence, number_sequence, write_sequence};
    if (!*builder) {
        *builder = calloc(1, sizeof **builder);
        if (!*builder)
            return NO_MEMORY;
        TRY(begin(*builder, shape, length, slice->memory));
    }
    automaton_builder *self = *builder;
    while (self->stage != FINISHED) {
        while (self->at < self->count || self->cells_searched < puzzle_cells(shape)) {
            visits[self->stage](self, self->at);
            if (++self->at % STRIDE == 0 && slice_over(slice)) {
                slice->fraction = (double)self->cells_searched / (puzzle_cells(shape) + 1);
                return MORE;
            }
        }
        TRY(next_stage(self, table, slice->memory));
    }
    return DONE;
}

size_t jg_automaton_builder_bytes(const automaton_builder *builder) {
    if (!builder)
        return 0;
    return builder->sequences.charged + builder->numbers.charged + builder->keys.charged +
           builder->slots.charged;
}

void jg_automaton_builder_free(automaton_builder *builder, budget *memory) {
    if (!builder)
        return;
    jg_pages_free(&builder->sequences, memory);
    jg_pages_free(&builder->numbers, memory);
    jg_pages_free(&builder->keys, memory);
    jg_pages_free(&builder->slots, memory);
    free(builder);
}
