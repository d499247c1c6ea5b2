/* A board's number is half of its tiles' order_rank (board/ranking.h), times the number of cells,
 * plus the blank's cell. Tiles are numbered in the goal's reading order. Halving forgets which of
 * tiles 0 and 1 comes first, but parity settles that, so every number stands for exactly one
 * solvable board. */
#include "engines/small/census.h"

#include "board/ranking.h"

enum {
    BLANK = 15,
    PER_WORD = 32,
    CHUNK_WORDS = 2048,
    PENDING = 256
};

/* A mark is 0 if unseen, 1 or 2 for a layer at an even or odd distance, and 3 once expanded. */
#define LOW_BITS UINT64_C(0x5555555555555555)

static uint64_t layer_bits(uint64_t word, int distance) {
    return (distance % 2 ? word >> 1 & ~word : word & ~(word >> 1)) & LOW_BITS;
}

/* The inverse of the halved rank, with one nibble per tile. */
static uint64_t order_of(uint32_t half_rank, int tiles) {
    uint64_t order = 0x10;
    UNROLL_16
    for (uint32_t tile = 2; tile < CENSUS_CELLS - 1; tile++) {
        if (tile >= (uint32_t)tiles)
            break;
        uint64_t before = (UINT64_C(1) << 4 * (tile - half_rank % (tile + 1))) - 1;
        order = (order & before) | tile * (before + 1) | (order & ~before) << 4;
        half_rank /= tile + 1;
    }
    return order;
}

static uint64_t with_blank(uint64_t order, int blank) {
    uint64_t before = (UINT64_C(1) << 4 * blank) - 1;
    return (order & before) | BLANK * (before + 1) | (order & ~before) << 4;
}

/* Boards wait here while their marks are prefetched. */
typedef struct {
    uint32_t positions[PENDING + 2 * CENSUS_CELLS];
    int count;
} pending;

static void mark_pending(const census *self, pending *waiting) {
    atomic_uint_least64_t *marks = self->marks.data;
    uint64_t mark = 1 + (uint64_t)(self->distance + 1) % 2;
    int unseen = 0;
    for (int i = 0; i < waiting->count; i++) {
        uint32_t at = waiting->positions[unseen] = waiting->positions[i];
        uint64_t word = atomic_load_explicit(&marks[at / PER_WORD], memory_order_relaxed);
        unseen += !(word >> at % PER_WORD * 2 & 3);
    }
    for (const uint32_t *at = waiting->positions; unseen--; at++)
        atomic_fetch_or_explicit(&marks[*at / PER_WORD], mark << *at % PER_WORD * 2,
                                 memory_order_relaxed);
    waiting->count = 0;
}

static void add_neighbours(const census *self, uint32_t half_rank, int blank, pending *waiting) {
    int cols = self->goal->cols, cells = board_cells(self->goal), col = blank % cols;
    int reach = self->multi ? CENSUS_CELLS : 1;
    uint32_t *next = waiting->positions + waiting->count, first = half_rank * (uint32_t)cells;
    for (int steps = 1; steps <= reach && steps < cols; steps++) {
        *next = first + (uint32_t)(blank - steps);
        next += col - steps >= 0;
        *next = first + (uint32_t)(blank + steps);
        next += col + steps < cols;
    }
    uint64_t board = with_blank(order_of(half_rank, cells - 1), blank);
    for (int offset = -cols; offset <= cols; offset += 2 * cols) {
        int64_t rank = half_rank;
        for (int from = blank + offset, steps = 1; from >= 0 && from < cells && steps <= reach;
             from += offset, steps++) {
            const int64_t *passing = self->passing[board >> 4 * from & 15];
            int64_t change = 0;
            for (int cell = (offset < 0 ? from : from - cols) + 1, left = cols - 1; left; left--)
                change += passing[board >> 4 * cell++ & 15];
            rank += offset < 0 ? change : -change;
            *next = (uint32_t)(rank * cells + from);
            PREFETCH((const uint64_t *)self->marks.data + *next++ / PER_WORD);
        }
    }
    waiting->count = (int)(next - waiting->positions);
}

static void expand_words(void *shared, int thread) {
    (void)thread;
    census *self = shared;
    atomic_uint_least64_t *marks = self->marks.data;
    uint32_t cells = (uint32_t)board_cells(self->goal);
    pending waiting = {0};
    uint64_t found = 0;
    size_t first;
    do {
        first = atomic_fetch_add(&self->next_word, CHUNK_WORDS);
        for (size_t word = first; word < first + CHUNK_WORDS && word < self->words; word++) {
            uint64_t layer = layer_bits(atomic_load_explicit(&marks[word], memory_order_relaxed),
                                        self->distance);
            if (layer)
                atomic_fetch_or_explicit(&marks[word], layer * 3, memory_order_relaxed);
            for (; layer; layer &= layer - 1, found++) {
                uint32_t at = (uint32_t)word * PER_WORD + (uint32_t)lowest_bit64(layer) / 2;
                add_neighbours(self, at / cells, (int)(at % cells), &waiting);
                if (waiting.count >= PENDING)
                    mark_pending(self, &waiting);
            }
        }
    } while (first < self->words && jg_now() < self->deadline);
    mark_pending(self, &waiting);
    self->found += found;
}

static outcome begin(census *self, job *task) {
    int cells = board_cells(self->goal);
    self->multi = job_is_multi(task);
    self->words = (size_t)(factorial(cells) / 2 + PER_WORD - 1) / PER_WORD;
    for (int tile = 0; tile < cells - 1; tile++)
        for (int other = 0; other < cells - 1; other++)
            self->passing[tile][other] = rank_change_on_passing(tile, other) / 2;
    TRY(jg_pages_new(&self->marks, task->memory, self->words * sizeof(uint64_t)));
    *(atomic_uint_least64_t *)self->marks.data = UINT64_C(1) << 2 * board_blank(self->goal);
    return DONE;
}

outcome jg_census_step(void *state, job *task) {
    census *self = state;
    if (!self->marks.data)
        TRY(begin(self, task));
    TRY(slice_start_threads(&task->context->slice));
    self->deadline = task->context->slice.deadline;
    task->context->activity = JG_EVENT_BUILDING;
    while (self->distance < self->last_distance) {
        slice_run_threads(&task->context->slice, expand_words, self);
        task->context->slice.fraction =
            (double)(self->total + self->found) / (double)self->words / PER_WORD;
        if (self->next_word < self->words)
            return MORE;
        assert(self->distance < MOST_DISTANCES);
        self->total += self->counts[self->distance] = self->found;
        if (self->total == factorial(board_cells(self->goal)) / 2)
            break;
        self->distance++;
        self->found = 0;
        self->next_word = 0;
    }
    return DONE;
}

bool jg_census_next_board(const census *self, uint64_t *from, jg_board *board) {
    const atomic_uint_least64_t *marks = self->marks.data;
    uint64_t layer = 0, word = *from / PER_WORD, wanted = UINT64_MAX << *from % PER_WORD * 2;
    for (; word < self->words && !(layer = layer_bits(marks[word], self->distance) & wanted);
         word++)
        wanted = UINT64_MAX;
    if (!layer)
        return false;
    *from = word * PER_WORD + (uint64_t)lowest_bit64(layer) / 2;
    int cells = board_cells(board), home = board_blank(self->goal);
    uint64_t tiles = with_blank(order_of((uint32_t)(*from / (uint64_t)cells), cells - 1),
                                (int)(*from % (uint64_t)cells));
    for (int swapped = 0; swapped < 2 && !(swapped && jg_solvable(board, self->goal)); swapped++) {
        for (int cell = 0; cell < cells; cell++) {
            int tile = (int)(tiles >> 4 * cell & 15);
            tile ^= tile < 2 && swapped;
            board->tiles[cell] = tile == BLANK ? 0 : self->goal->tiles[tile + (tile >= home)];
        }
    }
    return true;
}
