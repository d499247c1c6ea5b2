#include "pdb/custom/builder.h"

#include "os/processor.h"

#include <string.h>

enum {
    LAST_VALUE = 255,
    WORK_PER_PAUSE_CHECK = 4096,
    DELAY = 16 /* entries are prefetched this many writes ahead */
};

/* One slice's work. */
typedef struct {
    const abstract_index *index;
    uint8_t *entries;
    uint32_t row_size;
    size_t rows;
    uint8_t value;

    /* The row in hand. */
    uint8_t *row;
    place_set groups[MOST_GROUPS], tiles;
    uint8_t spare[TABLE_PLACES]; /* the places that its tiles leave, in order */
    uint32_t *stack, height;

    uint8_t *delayed[DELAY];
    unsigned writes;
} pass;

/* The set with this rank among the first `spare_count` of `spare`. */
SPECIALISED place_set unrank(const pass *self, uint32_t rank, int count, int spare_count) {
    place_set group = 0;
    for (int n = spare_count - 1; count > 1; n--) {
        if (self->index->choose[count][n] <= rank) {
            rank -= self->index->choose[count--][n];
            group |= place_bit(self->spare[n]);
        }
    }
    return count ? group | place_bit(self->spare[rank]) : group;
}

SPECIALISED void open_row(pass *self, size_t row) {
    const abstraction *of = &self->index->of;
    uint32_t ranks[MOST_GROUPS], rest = (uint32_t)row;
    for (int group = of->groups - 2; group >= 0; rest /= self->index->ranks[group--])
        ranks[group] = rest % self->index->ranks[group];
    int spare_count = of->places;
    for (int place = 0; place < TABLE_PLACES; place++)
        self->spare[place] = (uint8_t)place;
    self->tiles = 0;
    for (int group = 0; group < of->groups - 1; group++) {
        self->tiles |= self->groups[group] =
            unrank(self, ranks[group], of->counts[group], spare_count);
        int kept = 0;
        for (int i = 0; i < spare_count; i++) {
            self->spare[kept] = self->spare[i];
            kept += !(self->tiles >> self->spare[i] & 1);
        }
        spare_count = kept;
    }
    self->row = self->entries + row * self->row_size;
}

SPECIALISED place_set blanks_at(const pass *self, uint32_t entry) {
    const abstraction *of = &self->index->of;
    return unrank(self, entry, of->counts[of->groups - 1], of->places - count_bits(self->tiles));
}

static bool is_at_goal(const abstraction *of, int group, place_set places) {
    return !(of->homes[group] & ~places) && !(places & ~of->allowed[group]);
}

/* Returns the next row worth looking at: a misplaced group rules out all that share its rank. */
static size_t mark_goals(pass *self, size_t row) {
    const abstraction *of = &self->index->of;
    open_row(self, row);
    size_t sharing = self->rows;
    for (int group = 0; group < of->groups - 1; group++) {
        sharing /= self->index->ranks[group];
        if (!is_at_goal(of, group, self->groups[group]))
            return (row / sharing + 1) * sharing;
    }
    for (uint32_t entry = 0; entry < self->row_size; entry++)
        self->row[entry] = is_at_goal(of, of->groups - 1, blanks_at(self, entry));
    return row + 1;
}

SPECIALISED void reach(const pass *self, uint8_t *entry) {
    *entry = *entry ? *entry : (uint8_t)(self->value + 1);
}

SPECIALISED void reach_soon(pass *self, uint8_t *entry) {
    uint8_t **oldest = &self->delayed[self->writes++ % DELAY];
    PREFETCH(entry);
    if (*oldest)
        reach(self, *oldest);
    *oldest = entry;
}

/* Only filler has moved, so the state is in the same row. */
SPECIALISED void reach_in_row(pass *self, place_set blanks) {
    uint32_t entry = group_rank(self->index, blanks, self->tiles);
    if (!self->index->of.is_additive) {
        reach(self, &self->row[entry]);
    } else if (!self->row[entry] || self->row[entry] > self->value) {
        self->row[entry] = self->value;
        self->stack[self->height++] = entry;
    }
}

SPECIALISED void slide_from(pass *self, place_set blanks, int from, int move) {
    const abstraction *of = &self->index->of;
    place_set groups[MOST_GROUPS];
    bool left_row = false;
    for (int to; (to = of->next[from][move]) != OFF_TABLE && !(blanks >> to & 1); from = to) {
        place_set both = place_bit(from) | place_bit(to);
        blanks ^= both;
        if (self->tiles >> to & 1) {
            const place_set *before = left_row ? groups : self->groups;
            for (int group = 0; group < of->groups - 1; group++)
                groups[group] = before[group] ^ (before[group] >> to & 1 ? both : 0);
            left_row = true;
        }
        groups[of->groups - 1] = blanks;
        if (left_row)
            reach_soon(self, self->entries + abstract_rank(self->index, groups));
        else
            reach_in_row(self, blanks);
        if (!of->is_multi)
            return;
    }
}

/* Returns how many states it expanded. */
SPECIALISED size_t expand_row(pass *self, size_t row) {
    size_t expanded = 0;
    open_row(self, row);
    for (uint32_t entry = 0; entry < self->row_size; entry++) {
        self->stack[self->height] = entry;
        self->height += self->row[entry] == self->value;
    }
    for (; self->height; expanded++) {
        place_set blanks = blanks_at(self, self->stack[--self->height]);
        for (place_set rest = blanks; rest; rest &= rest - 1)
            for (int move = 0; move < DIRECTIONS; move++)
                slide_from(self, blanks, lowest_bit64(rest), move);
    }
    return expanded;
}

/* Compiled twice: with and without POPCNT. */
static size_t expand_row_plain(pass *self, size_t row) {
    return expand_row(self, row);
}

TARGET_AVX2 static size_t expand_row_tuned(pass *self, size_t row) {
    return expand_row(self, row);
}

/* Works on the layer in hand until it or the slice ends. */
static void sweep(abstraction_builder *self, pass *work, const time_slice *slice) {
    size_t (*expand)(pass *, size_t) = jg_use_avx2() ? expand_row_tuned : expand_row_plain;
    size_t size = work->rows * work->row_size, next_check = self->expanded + WORK_PER_PAUSE_CHECK;
    work->value = (uint8_t)self->value;
    for (size_t rows = 1; self->row < work->rows; rows++) {
        size_t from = self->row * work->row_size;
        if (!self->value) {
            self->row = mark_goals(work, self->row);
        } else if (self->value == LAST_VALUE) {
            /* The rest are at least this far. */
            for (uint8_t *entry = work->entries + from;
                 entry < work->entries + from + work->row_size; entry++)
                *entry = *entry ? *entry : LAST_VALUE;
            self->row++;
        } else {
            const uint8_t *found = memchr(work->entries + from, self->value, size - from);
            self->row = found ? (size_t)(found - work->entries) / work->row_size : work->rows;
            self->expanded += found ? expand(work, self->row++) : 0;
            self->has_grown |= found != NULL;
        }
        if (self->expanded >= next_check || rows % WORK_PER_PAUSE_CHECK == 0) {
            if (slice_over(slice))
                break;
            next_check = self->expanded + WORK_PER_PAUSE_CHECK;
        }
    }
    for (int i = 0; i < DELAY; work->delayed[i++] = NULL)
        if (work->delayed[i])
            reach(work, work->delayed[i]);
}

static outcome begin(abstraction_builder *self, const abstraction *of, pages *contents,
                     budget *memory) {
    TRY(budget_reserve(&self->index, memory, sizeof(abstract_index)));
    abstract_index *index = self->index.data;
    jg_abstract_index(index, of);
    TRY(budget_reserve(&self->stack, memory,
                       (index->ranks[of->groups - 1] + 1) * sizeof(uint32_t)));
    TRY(jg_pages_new(contents, memory, sizeof *of + (uint64_t)jg_abstract_states(of)));
    memcpy(contents->data, of, sizeof *of);
    return DONE;
}

outcome jg_build_abstraction(abstraction_builder *self, const abstraction *of, pages *contents,
                             time_slice *slice) {
    if (!contents->data)
        TRY(begin(self, of, contents, slice->memory));
    const abstract_index *index = self->index.data;
    size_t states = contents->size - sizeof *of;
    pass work = {.index = index,
                 .entries = (uint8_t *)contents->data + sizeof *of,
                 .row_size = index->ranks[of->groups - 1],
                 .rows = states / index->ranks[of->groups - 1],
                 .stack = self->stack.data};
    do {
        sweep(self, &work, slice);
        if (self->row == work.rows) {
            if (self->value && !self->has_grown)
                return DONE;
            self->value++;
            self->row = 0;
            self->has_grown = false;
        }
        slice->fraction = (double)self->expanded / (double)states;
    } while (!slice_over(slice));
    return MORE;
}
