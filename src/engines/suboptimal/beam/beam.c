/* A layer takes two passes: one scores every child, and one builds those that made the cut. A
 * parent's last child takes over its cells. Any other needs a copy, but only of the rows in which
 * the parent differs from the slot's last board, so a large board costs little more than a small.
 */
#include "engines/suboptimal/beam/beam.h"

enum {
    BATCH = 4096, /* nodes between chances to pause */
    CANDIDATES_PER_BOARD = 3,
    SEEN_PER_BOARD = 8,
    HISTORY_PER_BOARD = 32, /* about the most that pruning leaves room for */
    LOOK_AHEAD = 8
};

static uint32_t *row_versions(const beam *self, uint32_t slot) {
    return (uint32_t *)(beam_cells(self, slot) + self->area.size);
}

/* The part around the blank, and the row versions. */
static void prefetch_board(const beam *self, const beam_node *node) {
    const grid_cell *blank =
        beam_cells(self, node->slot) + grid_index(&self->area, node->blank[0], node->blank[1]);
    PREFETCH(blank);
    PREFETCH(blank - 2 * self->area.stride);
    PREFETCH(blank + 2 * self->area.stride);
    PREFETCH(row_versions(self, node->slot));
}

/* ---- Scoring ---- */

static bool rescore_some(beam *self) {
    for (int work = 0; self->at < self->count && work < BATCH; work += self->area.size / 4) {
        beam_node *node = &self->layer[self->at];
        uint32_t score = self->loops->score(&self->area, beam_cells(self, node->slot), node->blank);
        self->origin = self->at++ ? self->origin : score;
        node->settled = (int32_t)(score - self->origin);
        self->candidates.generated += (unsigned)self->area.size / 4;
    }
    return self->at == self->count;
}

/* The directions that may follow: no step back, and no second slide along one axis. */
static unsigned next_moves(const beam *self, beam_move last) {
    unsigned barred = self->area.net->is_multi ? 3U << (last.move & 2) : 1U << opposite(last.move);
    return last.length ? 15 & ~barred : 15;
}

static bool expand_some(beam *self) {
    candidate_list *list = &self->candidates;
    int longest = self->area.net->is_multi ? JG_MAX_SIDE : 1;
    for (uint64_t end = list->generated + BATCH; self->at < self->count && list->generated < end;
         self->at++) {
        const beam_node *parent = &self->layer[self->at];
        if (self->at + LOOK_AHEAD < self->count)
            prefetch_board(self, parent + LOOK_AHEAD);
        if (list->count > CANDIDATES_PER_BOARD * self->width)
            self->loops->cut(list, self->width);
        self->loops->expand(&self->area, beam_cells(self, parent->slot), parent, self->at,
                            next_moves(self, parent->last), longest, list);
    }
    return self->at == self->count;
}

/* ---- Building ---- */

static uint16_t *seen_entry(const beam *self, uint64_t hash) {
    return &self->seen[(hash >> 32) * self->seen_size >> 32];
}

/* Recent layers are remembered too, which keeps the beam from going in circles. */
static void drop_repeats(beam *self) {
    beam_node *nodes = self->candidates.nodes;
    uint32_t kept = 0;
    for (uint32_t i = 0; i < self->candidates.count; i++) {
        PREFETCH(seen_entry(self, nodes[i + LOOK_AHEAD].hash));
        uint16_t *seen = seen_entry(self, nodes[i].hash);
        uint16_t fingerprint = (uint16_t)(nodes[i].hash >> 16);
        bool is_new = (*seen != fingerprint) | !nodes[i].distance;
        *seen = fingerprint;
        nodes[kept] = nodes[i];
        kept += is_new;
    }
    self->candidates.count = kept;
}

/* Frees the slots of childless boards, last first, so that they are taken again in order: boards
 * that are near in a layer are close relatives, and differ in few rows. */
static void free_childless(beam *self) {
    const beam_node *children = self->candidates.nodes;
    int32_t *has_child = memset(self->candidates.ranks, 0, self->count * sizeof *has_child);
    for (uint32_t i = 0; i < self->candidates.count; i++)
        has_child[children[i].parent] = 1;
    uint32_t free_count = self->free_count;
    for (uint32_t i = self->count; i--;) {
        self->free_slots[free_count] = self->layer[i].slot;
        free_count += !has_child[i];
    }
    self->free_count = free_count;
}

static uint32_t copy_of(beam *self, uint32_t original) {
    if (!self->free_count) {
        memcpy(beam_cells(self, self->slots_used), beam_cells(self, original), self->slot_size);
        return self->slots_used++;
    }
    uint32_t copy = self->free_slots[--self->free_count];
    if (self->free_count >= LOOK_AHEAD)
        PREFETCH(row_versions(self, self->free_slots[self->free_count - LOOK_AHEAD]));
    uint32_t *from = row_versions(self, original), *to = row_versions(self, copy);
    int first = 0, end = self->area.sides[0];
    while (first < end && from[first] == to[first])
        first++;
    while (first < end && from[end - 1] == to[end - 1])
        end--;
    int start = grid_index(&self->area, first, 0);
    memcpy(to + first, from + first, (size_t)(end - first) * sizeof *to);
    memcpy(beam_cells(self, copy) + start, beam_cells(self, original) + start,
           (size_t)((end - first) * self->area.stride) * sizeof(grid_cell));
    return copy;
}

static bool build_some(beam *self) {
    beam_node *children = self->candidates.nodes;
    uint32_t count = self->candidates.count;
    uint32_t end = count - self->at < BATCH / 4 ? count : self->at + BATCH / 4;
    for (uint32_t i = self->at; i < end; i++) {
        beam_node *child = &children[i];
        const beam_node *parent = &self->layer[child->parent];
        if (i + LOOK_AHEAD < count)
            prefetch_board(self, &self->layer[child[LOOK_AHEAD].parent]);
        bool is_last = i + 1 == count || child[1].parent != child->parent;
        child->slot = is_last ? parent->slot : copy_of(self, parent->slot);
        memcpy(child->blank, parent->blank, sizeof child->blank);
        grid_slide(&self->area, beam_cells(self, child->slot), child->blank, child->last);
        uint32_t *versions = row_versions(self, child->slot), version = ++self->version;
        int from = parent->blank[0], to = child->blank[0];
        versions[from] = versions[to] = version;
        for (int row = (from < to ? from : to) + 1; row < (from < to ? to : from); row++)
            versions[row] = version;
        *history_at(&self->paths, self->paths.count + i) =
            (history_entry){self->paths.layer + child->parent, child->last};
    }
    self->at = end;
    return end == count;
}

/* ---- Layers ---- */

static void begin_layer(beam *self) {
    grid *area = &self->area;
    const beam_node *best = &self->layer[self->best];
    int phase = jg_grid_phase(area, best->distance);
    self->stage = phase < area->phase ? BEAM_RESCORING : BEAM_EXPANDING;
    self->at = self->candidates.count = 0;
    self->candidates.cutoff = INT32_MAX;
    if (self->stage == BEAM_RESCORING)
        jg_grid_set_phase(area, phase);
    if (self->stage == BEAM_RESCORING || !(self->depth % (area->size / 16 + 1)))
        jg_grid_score_blanks(area, beam_cells(self, best->slot), best->blank);
}

static void end_layer(beam *self) {
    self->count = self->candidates.count;
    self->paths.layer = self->paths.count;
    self->paths.count += self->count;
    self->depth++;
    const beam_node *children = self->candidates.nodes;
    int32_t origin = children[0].settled, lowest = INT32_MAX;
    for (uint32_t i = 0; i < self->count; i++) {
        self->layer[i] = children[i];
        self->layer[i].settled -= origin;
        self->best = children[i].rank < lowest ? i : self->best;
        lowest = children[i].rank < lowest ? children[i].rank : lowest;
    }
    if (self->count)
        begin_layer(self);
}

outcome jg_beam_advance(beam *self, budget *memory) {
    self->candidates.most_distance = self->most_distance;
    if (self->stage == BEAM_RESCORING) {
        if (!rescore_some(self))
            return MORE;
        self->stage = BEAM_EXPANDING;
        self->at = 0;
    }
    if (self->stage == BEAM_EXPANDING) {
        if (!expand_some(self))
            return MORE;
        TRY(budget_reserve(&self->paths.entries, memory,
                           ((size_t)self->paths.count + self->width) * sizeof(history_entry)));
        self->loops->cut(&self->candidates, self->width);
        drop_repeats(self);
        free_childless(self);
        self->stage = BEAM_BUILDING;
        self->at = 0;
    }
    if (!build_some(self))
        return MORE;
    end_layer(self);
    return DONE;
}

/* ---- Memory ---- */

static size_t slot_size(rectangle open) {
    return (size_t)(grid_size(open) + (open.rows > open.cols ? open.rows : open.cols)) * 4;
}

double jg_beam_capacity_within(rectangle open, size_t bytes) {
    size_t per_board = slot_size(open) + sizeof(beam_node) + sizeof(uint32_t) +
                       CANDIDATES_PER_BOARD * (sizeof(beam_node) + sizeof(int32_t)) +
                       SEEN_PER_BOARD * sizeof(uint16_t) +
                       HISTORY_PER_BOARD * sizeof(history_entry);
    return ((double)bytes - grid_size(open) * GRID_BYTES_PER_CELL) / (double)per_board;
}

/* Takes `size` bytes, on a cache line's boundary. With no `room`, it only counts them. */
static void *take(char *room, size_t *used, size_t size) {
    void *taken = room ? room + *used : NULL;
    *used += (size + 63) / 64 * 64;
    return taken;
}

/* Returns the room's size. The grid's tables come first. */
static size_t divide_room(beam *self, rectangle open, char *room) {
    size_t used = 0, boards = self->capacity;
    /* A list is cut when it is over its size, so it may have one more board's children. */
    size_t candidates = CANDIDATES_PER_BOARD * boards + 2 * JG_MAX_SIDE + LOOK_AHEAD;
    take(room, &used, (size_t)grid_size(open) * GRID_BYTES_PER_CELL);
    self->seen = take(room, &used, self->seen_size * sizeof *self->seen);
    self->layer = take(room, &used, boards * sizeof(beam_node));
    self->candidates.nodes = take(room, &used, candidates * sizeof(beam_node));
    self->candidates.ranks = take(room, &used, candidates * sizeof(int32_t));
    self->free_slots = take(room, &used, (boards + 1) * sizeof(uint32_t));
    self->slots = take(room, &used, boards * self->slot_size);
    return used;
}

outcome jg_beam_begin(beam *self, const partial_solution *board, beam_style style,
                      uint32_t capacity, budget *memory) {
    *self = (beam){.width = capacity,
                   .most_distance = INT32_MAX,
                   .count = 1,
                   .paths = {self->paths.entries, self->paths.marks, .count = 1},
                   .loops = jg_beam_loops(),
                   .capacity = capacity,
                   .candidates.generated = self->candidates.generated,
                   .seen_size = (size_t)capacity * SEEN_PER_BOARD + 1024,
                   .slot_size = slot_size(board->open),
                   .slots_used = 1,
                   .room = self->room};
    size_t size = divide_room(self, board->open, NULL);
    if (self->room.size < size) {
        jg_pages_free(&self->room, memory);
        TRY(jg_pages_new(&self->room, memory, size));
    }
    TRY(budget_reserve(&self->paths.entries, memory, sizeof(history_entry)));
    *history_at(&self->paths, 0) = (history_entry){0};
    divide_room(self, board->open, self->room.data);
    memset(self->seen, 0, self->seen_size * sizeof *self->seen);
    beam_node *root = self->layer;
    *root = (beam_node){.hash = 0x0123456789ABCDEFU, .distance = jg_partial_distance(board)};
    jg_grid_begin(&self->area, board, style.net, style.variation, self->room.data,
                  beam_cells(self, 0), root->blank);
    memset(row_versions(self, 0), 0, (size_t)self->area.sides[0] * sizeof(uint32_t));
    self->area.phase = PHASES;
    begin_layer(self);
    return DONE;
}

void jg_beam_free(beam *self, budget *memory) {
    jg_pages_free(&self->room, memory);
    FREE_BUFFERS(memory, &self->paths.entries, &self->paths.marks);
}
