/* A breadth-first search from each place gives the tree of allowed sequences. Dropping a sequence's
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
    uint8_t place, length, moves;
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
    move_graph graph;
    int length, places_searched;
    stage stage;
    uint32_t at, count, states;
    uint32_t roots[TABLE_CELLS];
    pages sequences, numbers; /* the tree, and for each state its number */
    pages keys, slots; /* the boards reached from the place in hand, and a hash table of them */
    fsm_state *table;
};

static double count_sequences_from(const move_graph *graph, int start, int length) {
    double ending[2][TABLE_CELLS][LINE_CELLS + 1] = {0}, total = 1; /* by place and the move back */
    ending[0][start][graph->width] = 1;
    for (int step = 0; step < length; step++) {
        memset(ending[!(step % 2)], 0, sizeof *ending);
        for (int place = 0; place < graph->places; place++) {
            const double *here = ending[step % 2][place];
            double all = 0;
            for (int back = 0; back <= graph->width; back++)
                all += here[back];
            for (int move = 0; move < graph->width; move++) {
                blank_move next = graph->moves[place][move];
                if (next.place == NO_PLACE)
                    continue;
                ending[!(step % 2)][next.place][next.back] += all - here[move];
                total += all - here[move];
            }
        }
    }
    return total;
}

double jg_count_sequences(puzzle shape, jg_metric metric, int length) {
    move_graph graph = jg_move_graph(shape, metric);
    int typical = metric == JG_METRIC_MULTI ? 0 : shape.rows / 2 * shape.cols + shape.cols / 2;
    return graph.places * count_sequences_from(&graph, typical, length);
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

static void begin_place(automaton_builder *self, int place) {
    key *first = self->keys.data;
    for (int tile = 0; tile < TABLE_CELLS; tile++)
        first->tiles[tile] = (uint8_t)tile;
    first->tiles[TABLE_CELLS] = (uint8_t)place;
    memset(self->slots.data, 0, self->slots.size);
    is_new(self, 0);
    self->roots[place] = self->count;
    *sequence_at(self, self->count++) = (sequence){.place = (uint8_t)place, .is_state = true};
}

static void search_sequence(automaton_builder *self, uint32_t index) {
    if (index == self->count)
        begin_place(self, self->places_searched++);
    sequence *parent = sequence_at(self, index);
    uint32_t root = self->roots[self->places_searched - 1];
    key *keys = self->keys.data;
    parent->first_child = self->count;
    for (int move = 0; move < self->graph.width && parent->length < self->length; move++) {
        blank_move made = self->graph.moves[parent->place][move];
        /* Until sequences are linked, `suffix` has a bit for the step back. */
        if (made.place == NO_PLACE || parent->suffix >> move & 1)
            continue;
        key *child = &keys[self->count - root];
        *child = keys[index - root];
        make_blank_move(&self->graph, child->tiles, parent->place, move);
        child->tiles[TABLE_CELLS] = made.place; /* a row and a column can begin at the same cell */
        if (!is_new(self, self->count - root))
            continue;
        parent->moves |= (uint8_t)(1 << move);
        *sequence_at(self, self->count++) = (sequence){.suffix = cell_bit(made.back),
                                                       .place = made.place,
                                                       .length = (uint8_t)(parent->length + 1)};
    }
}

static void link_sequence(automaton_builder *self, uint32_t index) {
    sequence *parent = sequence_at(self, index);
    if (parent->length == self->length)
        return;
    const sequence *suffix = sequence_at(self, parent->suffix);
    for (int move = 0; move < self->graph.width; move++) {
        if (!(parent->moves >> move & 1))
            continue;
        sequence *child = sequence_at(self, child_of(parent, move));
        child->suffix = parent->length ? child_of(suffix, move) : self->roots[child->place];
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
        ((uint32_t *)self->numbers.data)[index] = state->length ? self->states++ : state->place;
}

static void write_sequence(automaton_builder *self, uint32_t index) {
    const sequence *state = sequence_at(self, index);
    const uint32_t *numbers = self->numbers.data;
    for (int move = 0; move < self->graph.width && state->is_state; move++) {
        if (!(state->moves >> move & 1))
            continue;
        uint32_t next = child_of(state, move);
        while (!sequence_at(self, next)->is_state)
            next = sequence_at(self, next)->suffix;
        self->table[numbers[index] * (uint32_t)self->graph.width + (uint32_t)move] =
            numbers[next] << self->graph.width | sequence_at(self, next)->moves;
    }
}

static outcome begin(automaton_builder *self, move_graph graph, int length, budget *memory) {
    self->graph = graph;
    self->length = length;
    self->states = (uint32_t)graph.places;
    double most = 0, total = 0;
    for (int place = 0; place < graph.places; place++) {
        double sequences = count_sequences_from(&graph, place, length);
        most = sequences > most ? sequences : most;
        total += sequences;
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
        TRY(jg_pages_new(table, memory,
                         (uint64_t)self->states * (size_t)self->graph.width * sizeof(fsm_state)));
        self->table = table->data;
    }
    return DONE;
}

outcome jg_build_automaton(automaton_builder **builder, puzzle shape, jg_metric metric, int length,
                           pages *table, time_slice *slice) {
    static void (*const visits[])(automaton_builder *, uint32_t) = {
        search_sequence, link_sequence, mark_sequence, number_sequence, write_sequence};
    if (!*builder) {
        *builder = calloc(1, sizeof **builder);
        if (!*builder)
            return NO_MEMORY;
        TRY(begin(*builder, jg_move_graph(shape, metric), length, slice->memory));
    }
    automaton_builder *self = *builder;
    while (self->stage != FINISHED) {
        while (self->at < self->count || self->places_searched < self->graph.places) {
            visits[self->stage](self, self->at);
            if (++self->at % STRIDE == 0 && slice_over(slice)) {
                slice->fraction = (double)self->places_searched / (self->graph.places + 1);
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
