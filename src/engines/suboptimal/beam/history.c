#include "engines/suboptimal/beam/history.h"

/* One bit for each of 32 entries: whether it survives. */
typedef struct {
    uint32_t bits, kept_before;
} mark_word;

/* Returns the earliest entry that is not just a link in the trunk. */
static uint32_t mark_survivors(const history *self, mark_word *marks) {
    uint32_t fork = self->bookmark < self->layer ? self->bookmark : self->layer;
    marks[self->bookmark / 32].bits |= 1U << self->bookmark % 32;
    for (uint32_t index = self->layer; index < self->count; index++)
        marks[index / 32].bits |= 1U << index % 32;
    for (uint32_t word = self->count / 32 + 1; word--;) {
        /* A parent may be in the same word. */
        for (uint32_t unvisited = UINT32_MAX, bits; (bits = marks[word].bits & unvisited);) {
            uint32_t bit = (uint32_t)highest_bit(bits);
            uint32_t parent = history_at(self, 32 * word + bit)->parent;
            unvisited = (1U << bit) - 1;
            if (!word && !bit)
                break;
            bool has_sibling = marks[parent / 32].bits >> parent % 32 & 1;
            fork = has_sibling && parent < fork ? parent : fork;
            marks[parent / 32].bits |= 1U << parent % 32;
        }
    }
    return fork;
}

static uint32_t new_index(const mark_word *marks, uint32_t index) {
    mark_word word = marks[index / 32];
    return word.kept_before + (uint32_t)count_bits(word.bits & ((1U << index % 32) - 1));
}

static outcome play(beam_move slide, const grid *area, partial_solution *board, budget *memory) {
    TRY(partial_reserve(board, slide.length, memory));
    for (int step = 0; step < slide.length; step++)
        partial_move(board, grid_real_move(area, slide.move));
    return DONE;
}

outcome jg_history_prune(history *self, const grid *area, partial_solution *board, budget *memory) {
    uint32_t words = self->count / 32 + 1, kept = 0, layer_size = self->count - self->layer;
    TRY(budget_reserve(&self->marks, memory, words * sizeof(mark_word)));
    mark_word *marks = memset(self->marks.data, 0, words * sizeof(mark_word));
    uint32_t fork = mark_survivors(self, marks);
    for (uint32_t word = 0; word < words; word++) {
        marks[word].kept_before = kept;
        for (uint32_t bits = marks[word].bits; bits; bits &= bits - 1) {
            uint32_t index = 32 * word + (uint32_t)lowest_bit(bits);
            history_entry entry = *history_at(self, index);
            if (index <= fork)
                TRY(play(entry.last, area, board, memory));
            if (index < fork)
                marks[word].bits &= ~(1U << index % 32);
            else
                *history_at(self, kept++) =
                    index == fork ? (history_entry){0}
                                  : (history_entry){new_index(marks, entry.parent), entry.last};
        }
    }
    self->bookmark = new_index(marks, self->bookmark);
    self->count = self->survivors = kept;
    self->layer = kept - layer_size;
    return DONE;
}

outcome jg_history_return(history *self, const grid *area, partial_solution *board,
                          budget *memory) {
    self->count = self->layer = self->bookmark + 1;
    return jg_history_prune(self, area, board, memory);
}
