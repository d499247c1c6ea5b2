/* A layer takes two passes over its boards, both in order: one scores every child, and one
 * builds those that made the cut. Children stay in their parents' order, so the way back needs no
 * pointers, only which moves were kept. */
#include "engines/suboptimal/beam.h"

#include <string.h>

enum {
    STRIDE = 2048, /* boards between chances to pause */
    BINS = 1024,
    SEEN_PER_BOARD = 8,
    LOOK_AHEAD = 16
};

typedef struct candidate {
    uint64_t hash;
    int32_t rank; /* the score with the blank's terms */
    int16_t blank_score;
    uint8_t move;
    uint32_t parent;
} candidate;

typedef const int8_t (*pair_row)[CODES];

static uint64_t hash_of(size_t tile, size_t cell) {
    uint64_t mixed = (tile << 8 | cell) * 0x9E3779B97F4A7C15U + 0x2545F4914F6CDD1DU;
    return (mixed ^ mixed >> 29) * 0xBF58476D1CE4E5B9U;
}

static NEVER_INLINE void work_out(const beam *self, placement *into, size_t tile, size_t cell) {
    const partial_solution *board = self->board;
    tile_features found =
        jg_tile_features(board, board->tiles[self->real_cells[tile]], self->real_cells[cell]);
    int score = SQUARE_WEIGHT * found.squared;
    for (int i = 0; i < found.feature_count; i++)
        score += self->evaluator->weights[self->phase][found.features[i]];
    if (self->jitter && found.distance)
        score += (int)(hash_of(tile + ((size_t)self->jitter << 8), cell) >> 61);
    *into = (placement){score, (uint16_t)found.distance, (uint8_t)found.code, true};
}

static inline const placement *placement_of(const beam *self, size_t tile, size_t cell) {
    placement *found = (placement *)self->placements.data + tile * (size_t)self->cells + cell;
    if (UNLIKELY(!found->known))
        work_out(self, found, tile, cell);
    return found;
}

static inline int pair_sum(pair_row row, const uint8_t *codes, const uint8_t *nearby) {
    int sum = 0;
    UNROLL_16
    for (int near = 0; near < NEARBY; near++)
        sum += row[near][codes[nearby[near]]];
    return sum;
}

static int32_t score_afresh(const beam *self, const beam_state *state) {
    const uint8_t *codes = state->cells, *tiles = codes + self->cells + 1;
    int32_t score = 0;
    for (int cell = 0; cell < self->cells; cell++) {
        if (cell == state->blank)
            continue;
        pair_row row = self->evaluator->pairs[self->phase][codes[cell]];
        const uint8_t *nearby = self->nearby[cell];
        score += placement_of(self, tiles[cell], (size_t)cell)->score;
        for (int near = 0; near < NEARBY; near++)
            if (near < NEARBY / 2 || nearby[near] == self->cells)
                score += row[near][codes[nearby[near]]];
    }
    return score;
}

static void score_children(beam *self, uint32_t first, uint32_t end) {
    const int8_t(*pairs)[NEARBY][CODES] = self->evaluator->pairs[self->phase];
    candidate *next = self->candidates + self->candidate_count;
    int32_t lowest = self->lowest, highest = self->highest;
    for (uint32_t index = first; index < end; index++) {
        beam_state *parent = beam_state_at(self, index);
        if (self->stale)
            parent->score = score_afresh(self, parent);
        uint8_t *codes = parent->cells;
        size_t to = parent->blank;
        unsigned way_back = self->exits[to] & ~(unsigned)parent->moves;
        for (unsigned moves = parent->moves; moves; moves &= moves - 1) {
            int move = lowest_bit(moves);
            size_t from = self->beside[to][move], tile = codes[(size_t)self->cells + 1 + from];
            placement before = *placement_of(self, tile, from),
                      after = *placement_of(self, tile, to);
            int distance = parent->distance + after.distance - before.distance;
            if (distance > self->slack)
                continue;
            int32_t score = parent->score + after.score - before.score -
                            pair_sum(pairs[before.code], codes, self->nearby[from]);
            score += way_back >> opposite(move) & 1 ? 0 : self->bend_cost;
            codes[from] = BLANK_CODE;
            codes[to] = after.code;
            score += pair_sum(pairs[after.code], codes, self->nearby[to]);
            int blank_score = pair_sum(pairs[BLANK_CODE], codes, self->nearby[from]) +
                              placement_of(self, (size_t)self->blank_tile, from)->score;
            codes[from] = before.code;
            codes[to] = BLANK_CODE;
            /* The goal must make the cut, whatever the weights say. */
            int32_t rank =
                distance ? score + blank_score : (lowest < score ? lowest : score) - 4096;
            lowest = rank < lowest ? rank : lowest;
            highest = rank > highest ? rank : highest;
            *next++ = (candidate){parent->hash ^ hash_of(tile, from) ^ hash_of(tile, to), rank,
                                  (int16_t)blank_score, (uint8_t)move, index};
        }
    }
    self->lowest = lowest;
    self->highest = highest;
    self->candidate_count = (uint32_t)(next - self->candidates);
}

/* Keeps the best `width` candidates, to the precision of a histogram. */
static void cut_candidates(beam *self) {
    uint32_t count = self->candidate_count, width = self->width;
    if (count <= width)
        return;
    uint32_t bins = count < BINS ? count : BINS, histogram[BINS], last = 0;
    int shift = 0;
    while ((uint32_t)(self->highest - self->lowest) >> shift >= bins)
        shift++;
    memset(histogram, 0, bins * sizeof *histogram);
    candidate *candidates = self->candidates;
    for (uint32_t i = 0; i < count; i++)
        histogram[(uint32_t)(candidates[i].rank - self->lowest) >> shift]++;
    uint32_t room = width, kept = 0;
    while (histogram[last] < room)
        room -= histogram[last++];
    for (uint32_t i = 0; i < count; i++) {
        uint32_t bin = (uint32_t)(candidates[i].rank - self->lowest) >> shift;
        uint32_t tied = (bin == last) & (room > 0);
        candidates[kept] = candidates[i];
        kept += (bin < last) | tied;
        room -= tied;
    }
    self->candidate_count = kept;
}

static uint16_t *seen_slot(const beam *self, uint64_t hash) {
    return &self->seen[(hash >> 32) * self->seen_size >> 32];
}

static void build_children(beam *self, uint32_t first, uint32_t end) {
    uint8_t *kept = (uint8_t *)self->history.data + self->history_size;
    size_t stride = self->stride, cells = (size_t)self->cells;
    for (const candidate *each = self->candidates + first; each < self->candidates + end; each++) {
        PREFETCH(seen_slot(self, each[LOOK_AHEAD].hash));
        /* Recent layers are remembered too, which keeps the beam from going in circles. */
        uint16_t *seen = seen_slot(self, each->hash), fingerprint = (uint16_t)(each->hash >> 16);
        if (*seen == fingerprint)
            continue;
        *seen = fingerprint;
        const beam_state *parent = beam_state_at(self, each->parent);
        beam_state *child = (beam_state *)(self->next_layer + self->next_count * stride);
        size_t to = parent->blank, from = self->beside[to][each->move];
        uint8_t tile = parent->cells[cells + 1 + from];
        placement before = *placement_of(self, tile, from), after = *placement_of(self, tile, to);
        memcpy(child, parent, stride);
        child->hash = each->hash;
        child->score = each->rank - each->blank_score;
        child->distance = (uint16_t)(parent->distance + after.distance - before.distance);
        child->blank = (uint8_t)from;
        child->moves = (uint8_t)(self->exits[from] & ~(1 << opposite(each->move)));
        child->cells[from] = BLANK_CODE;
        child->cells[to] = after.code;
        child->cells[cells + 1 + from] = (uint8_t)self->blank_tile;
        child->cells[cells + 1 + to] = tile;
        kept[each->parent / 2] |= (uint8_t)(1 << each->move << each->parent % 2 * 4);
        if (each->rank < self->lowest) {
            self->lowest = each->rank;
            self->best = self->next_count;
        }
        self->next_count++;
    }
}

static void set_phase(beam *self, int phase) {
    self->phase = phase;
    self->stale = true;
    memset(self->placements.data, 0, (size_t)self->cells * (size_t)self->cells * sizeof(placement));
}

/* A layer's history ends with its size, so that it can be read from the end. */
static size_t history_bytes(uint32_t count) {
    return (count + 1) / 2 + sizeof count;
}

static void next_layer(beam *self) {
    self->history_size += history_bytes(self->count);
    memcpy((char *)self->history.data + self->history_size - sizeof self->count, &self->count,
           sizeof self->count);
    char *spare = self->layer;
    self->layer = self->next_layer;
    self->next_layer = spare;
    self->count = self->next_count;
    self->depth++;
    self->at = self->next_count = self->candidate_count = 0;
    self->expanded = self->stale = false;
    self->lowest = INT32_MAX;
    self->highest = INT32_MIN;
    int phase = self->count ? jg_phase_of(beam_state_at(self, self->best)->distance, self->cells)
                            : self->phase;
    if (phase < self->phase && self->cells == self->board->open.rows * self->board->open.cols)
        set_phase(self, phase);
}

outcome jg_beam_advance(beam *self, budget *memory) {
    for (;;) {
        uint32_t total = self->expanded ? self->candidate_count : self->count;
        uint32_t end = total - self->at < STRIDE ? total : self->at + STRIDE;
        uint32_t candidates = self->candidate_count;
        (self->expanded ? build_children : score_children)(self, self->at, end);
        self->generated += self->candidate_count - candidates;
        self->at = end;
        if (end < total)
            return MORE;
        if (self->expanded)
            break;
        size_t bytes = history_bytes(self->count);
        TRY(budget_reserve(&self->history, memory, self->history_size + bytes));
        memset((char *)self->history.data + self->history_size, 0, bytes);
        cut_candidates(self);
        self->expanded = true;
        self->at = 0;
        self->lowest = INT32_MAX;
    }
    next_layer(self);
    return DONE;
}

void jg_beam_path(const beam *self, int depth, uint32_t index, uint8_t *moves) {
    const uint8_t *kept = (const uint8_t *)self->history.data + self->history_size;
    for (int layer = self->depth - 1; layer >= 0; layer--) {
        uint32_t count;
        memcpy(&count, kept - sizeof count, sizeof count);
        kept -= history_bytes(count);
        if (layer >= depth)
            continue;
        /* Board `index` of the next layer is that many set bits in. */
        uint32_t bit = 0;
        for (uint64_t word; bit / 8 + sizeof word <= count / 2; bit += 64) {
            memcpy(&word, kept + bit / 8, sizeof word);
            if ((uint32_t)count_bits(word) > index)
                break;
            index -= (uint32_t)count_bits(word);
        }
        while (!(kept[bit / 8] >> bit % 8 & 1) || index--)
            bit++;
        moves[layer] = bit % DIRECTIONS;
        index = bit / DIRECTIONS;
    }
}

static size_t state_bytes(int cells) {
    return (sizeof(beam_state) + 2 * (size_t)cells + 1 + 7) / 8 * 8;
}

size_t jg_beam_bytes_per_board(int cells) {
    return 2 * state_bytes(cells) + 3 * sizeof(candidate) + SEEN_PER_BOARD * sizeof(uint16_t);
}

static void map_window(beam *self, rectangle window) {
    for (int row = 0, cell = 0; row < window.rows; row++) {
        for (int col = 0; col < window.cols; col++, cell++) {
            self->real_cells[cell] =
                (uint16_t)((window.top + row) * self->board->cols + window.left + col);
            for (int near = 0; near < NEARBY; near++) {
                int r = row + jg_nearby[near][0], c = col + jg_nearby[near][1];
                bool inside = r >= 0 && r < window.rows && c >= 0 && c < window.cols;
                self->nearby[cell][near] = (uint8_t)(inside ? r * window.cols + c : self->cells);
            }
            self->exits[cell] = legal_moves(window.rows, window.cols, cell);
            for (int move = 0; move < DIRECTIONS; move++)
                self->beside[cell][move] = (uint8_t)neighbour(window.rows, window.cols, cell, move);
        }
    }
}

static void place_root(beam *self) {
    beam_state *root = beam_state_at(self, 0);
    const partial_solution *board = self->board;
    *root = (beam_state){.hash = 0x0123456789ABCDEFU};
    for (int cell = 0; cell < self->cells; cell++) {
        tile_features found =
            jg_tile_features(board, board->tiles[self->real_cells[cell]], self->real_cells[cell]);
        root->cells[cell] = (uint8_t)found.code;
        root->cells[self->cells + 1 + cell] = (uint8_t)cell;
        root->distance = (uint16_t)(root->distance + found.distance);
        if (found.code == BLANK_CODE)
            self->blank_tile = root->blank = (uint8_t)cell;
    }
    root->cells[self->cells] = WALL_CODE;
    root->moves = self->exits[root->blank];
    set_phase(self, jg_phase_of(root->distance, self->cells));
    root->score = score_afresh(self, root);
}

outcome jg_beam_begin(beam *self, const partial_solution *board, rectangle window,
                      const evaluation *evaluator, uint32_t capacity, budget *memory) {
    int cells = window.rows * window.cols;
    size_t seen_size = (size_t)capacity * SEEN_PER_BOARD + 1024;
    size_t size = (capacity + 1024) * jg_beam_bytes_per_board(cells);
    if (self->room.size < size) {
        jg_pages_free(&self->room, memory);
        TRY(jg_pages_new(&self->room, memory, size));
    } else {
        memset(self->room.data, 0, seen_size * sizeof(uint16_t));
    }
    TRY(budget_reserve(&self->placements, memory,
                       (size_t)cells * (size_t)cells * sizeof(placement)));
    *self = (beam){.board = board,
                   .evaluator = evaluator,
                   .cells = cells,
                   .jitter = self->jitter,
                   .bend_cost = self->bend_cost,
                   .generated = self->generated,
                   .stride = state_bytes(cells),
                   .width = capacity,
                   .slack = INT32_MAX,
                   .count = 1,
                   .capacity = capacity,
                   .lowest = INT32_MAX,
                   .highest = INT32_MIN,
                   .seen = self->room.data,
                   .seen_size = seen_size,
                   .room = self->room,
                   .placements = self->placements,
                   .history = self->history};
    self->layer = (char *)(self->seen + seen_size);
    self->next_layer = self->layer + capacity * self->stride;
    self->candidates = (candidate *)(self->next_layer + capacity * self->stride);
    map_window(self, window);
    place_root(self);
    return DONE;
}

void jg_beam_free(beam *self, budget *memory) {
    jg_pages_free(&self->room, memory);
    jg_budget_free(&self->placements, memory);
    jg_budget_free(&self->history, memory);
}
