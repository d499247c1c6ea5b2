/* With four views this loop waits on memory. Other batch sizes, a class-major layout, and looking
 * up some views only for the children that survive the others, are all no faster. */
#include "pdb/lookup/lane_heuristic.h"

#include "pdb/lookup/expand.h"
#include "pdb/lookup/pattern_walk.h"

#include <string.h>

enum {
    SIDE = 4,
    ALL_CELLS = 0xFFFF,
    TWO_VIEW_CHUNK = 16, /* probes, whose entries arrive while the next ones are worked out */
    NODE_SIZE = NARROW_SLOTS_AT + sizeof(four_lanes)
};

/* One move of one parent, in every view. */
typedef struct {
    four_lanes after; /* until the entries are read, it assumes that the distances fell */
    union {
        four_lanes taken; /* at first: the cells of the moving tile's patterns */
        four_lanes bytes; /* then: the entries' addresses */
    };
    four_lanes bits;
    node *parent;
    const lane_step *step;
    const tile_lanes *tile;
    void *unused; /* pads the struct to whole vectors */
} lane_probe;

_Static_assert(DIRECTIONS *(sizeof(lane_probe) + sizeof(void *)) <= sizeof(expand_scratch),
               "it has room");

SPECIALISED four_lanes *lanes_of(const node *at) {
    return (four_lanes *)((char *)at + NARROW_SLOTS_AT);
}

SPECIALISED void set_estimates(node *at, int views) {
    const uint8_t *distances = (const uint8_t *)lanes_of(at) + FIRST_DISTANCE_AT / 8;
    int most = 0, sum = 0;
    for (int view = 0; view < views; view++, distances += sizeof(uint64_t)) {
        int estimate = distances[0] + distances[1];
        most = estimate > most ? estimate : most;
        sum += estimate;
    }
    at->estimates[0] = (uint16_t)most;
    at->estimates[1] = (uint16_t)(sum / views);
}

/* ---- The inner loop, which makes passes over a batch, as in probe.h ---- */

/* A code is a parent's index times 64, plus the index of a lane_step. Returns the list's end. */
SPECIALISED uint16_t *list_steps(const fsm_state *automaton, node *const *parents, int count,
                                 uint16_t *codes) {
    /* For each set of moves: its members, packed in 16 bits each. */
    static const uint64_t members[16] = {
        0, 0,       1,       0x10000,     2,       0x20000,     0x20001,     0x200010000,
        3, 0x30000, 0x30001, 0x300010000, 0x30002, 0x300020000, 0x300020001, 0x3000200010000};
    for (size_t i = 0; i < (size_t)count; i++) {
        size_t moves = parents[i]->moves;
        PREFETCH(automaton + (moves >> 4) * DIRECTIONS);
        uint64_t four = members[moves & FSM_MOVES] +
                        (i * 64 + (size_t)parents[i]->blank * DIRECTIONS) * 0x1000100010001;
        memcpy(codes, &four, sizeof four);
        codes += 0x4332322132212110 >> 4 * (moves & FSM_MOVES) & 15; /* how many there are */
    }
    return codes;
}

/* Volatile, since a load is faster than taking the vector apart. */
SPECIALISED uint64_t lane(const four_lanes *lanes, int view) {
    return ((const volatile uint64_t *)lanes)[view];
}

SPECIALISED const class_word *class_word_of(const view_lanes *self, const lane_probe *at,
                                            int view) {
    return self->classes + lane(&at->taken, view);
}

SPECIALISED void start_lanes(const view_lanes *self, int views, node *parent, const lane_step *step,
                             lane_probe *at) {
    const uint8_t *tiles = parent->tiles;
    const tile_lanes *tile = &self->tiles[tiles[step->from]];
    const four_lanes *passing = self->passing[tiles[step->from]];
    const cell_lanes *blank = &self->cells[step->from];
    const move_lanes *move = &self->moves[step->move];
    four_lanes change = passing[tiles[step->passed[0]]] + passing[tiles[step->passed[1]]] +
                        passing[tiles[step->passed[2]]];
    four_lanes after =
        (*lanes_of(parent) ^ ((blank->bit | self->cells[step->to].bit) & tile->first_cells)) +
        (change & move->forward) - (change & move->backward) - tile->one_move;
    at->taken = ~(after ^ (blank->bit | tile->first_cells)) & ALL_CELLS;
    at->after = after;
    at->parent = parent;
    at->step = step;
    at->tile = tile;
    for (int view = 0; view < views; view++)
        PREFETCH(class_word_of(self, at, view));
}

SPECIALISED void locate_entries(const view_lanes *self, int views, lane_probe *at) {
    const tile_lanes *tile = at->tile;
    const cell_lanes *blank = &self->cells[at->step->from];
    four_lanes words = {*class_word_of(self, at, 0), *class_word_of(self, at, 1),
                        views > 2 ? *class_word_of(self, at, 2) : 0,
                        views > 2 ? *class_word_of(self, at, 3) : 0};
    four_lanes classes =
        (words >> FIRST_CLASS_AT) + (words >> blank->region_at & ((1 << REGION_BITS) - 1));
    /* No table has 4 GiB, and 32-bit lanes multiply faster. */
    four_lanes orders = at->after >> tile->order_at & tile->order_mask;
    at->bytes = tile->table + (four_lanes)((eight_lanes)orders * (eight_lanes)tile->order_bytes) +
                (classes >> 3);
    at->bits = classes & 7;
}

SPECIALISED const uint8_t *entry_byte(const lane_probe *at, int view) {
    /* NOLINTNEXTLINE(performance-no-int-to-ptr) */
    return (const uint8_t *)(uintptr_t)lane(&at->bytes, view);
}

/* Completes the probe, and says whether its child is within the bound. */
SPECIALISED bool read_lanes(lane_probe *at, int views, int bound) {
    const tile_lanes *tile = at->tile;
    four_lanes bytes = {*entry_byte(at, 0), *entry_byte(at, 1), views > 2 ? *entry_byte(at, 2) : 0,
                        views > 2 ? *entry_byte(at, 3) : 0};
    four_lanes entries = bytes >> at->bits;
    /* Had the distance fallen, the entry would equal its bit 1. */
    four_lanes rose = (entries << 1 ^ at->after >> tile->distance_at) & 2;
    four_lanes after = at->after += rose << tile->distance_at;
    /* The top byte becomes the sum of the distances, and 128 or more if that is too high. */
    int moves_left = bound - at->parent->depth;
    uint64_t excess = (uint64_t)(moves_left < 128 ? 128 - moves_left : 0) << SECOND_DISTANCE_AT;
    four_lanes beyond = after + (after >> FIRST_DISTANCE_AT << SECOND_DISTANCE_AT) + excess;
    return !((beyond[0] | beyond[1] | (views > 2 ? beyond[2] | beyond[3] : 0)) >> 63);
}

SPECIALISED void make_lane_child(const pdb_heuristic *heuristic, int views, const lane_probe *at,
                                 node *restrict child) {
    const node *parent = at->parent;
    lane_step step = *at->step;
    *(vector32 *)child = *(const vector32 *)parent;
    *lanes_of(child) = at->after;
    child->moves = fsm_next(heuristic->automaton, parent->moves, step.move);
    child->depth = (uint16_t)(parent->depth + 1);
    child->blank = step.from;
    child->tiles[step.to] = parent->tiles[step.from];
    child->tiles[step.from] = parent->tiles[step.to];
    set_estimates(child, views);
}

SPECIALISED expansion expand(const pdb_heuristic *heuristic, int views, node *const *parents,
                             int count, int bound, bool remove_moves, void *children,
                             expand_scratch *scratch) {
    assert(count <= MOST_PARENTS);
    const view_lanes *self = &heuristic->lanes;
    uint16_t codes[MOST_PARENTS * DIRECTIONS];
    const uint16_t *last = list_steps(heuristic->automaton, parents, count, codes);
    lane_probe *probes = (lane_probe *)scratch, *end = probes;
    lane_probe **kept = (lane_probe **)(probes + (size_t)count * DIRECTIONS);
    ptrdiff_t chunk = views > 2 ? MOST_PARENTS * DIRECTIONS : TWO_VIEW_CHUNK;
    for (const uint16_t *code = codes; code < last;) {
        lane_probe *first = end;
        for (; code < last && end - first < chunk; code++)
            start_lanes(self, views, parents[*code / 64], &self->steps[*code % 64], end++);
        for (lane_probe *at = first; at < end; at++)
            locate_entries(self, views, at);
        for (const lane_probe *at = first; at < end; at++)
            for (int view = 0; view < views; view++)
                PREFETCH(entry_byte(at, view));
    }
    expansion made = {.generated = (int)(end - probes)};
    for (lane_probe *at = probes; at < end; at++) {
        kept[made.children] = at;
        made.children += read_lanes(at, views, bound);
    }
    for (int i = 0; i < made.children; i++) {
        node *child = (node *)((char *)children + (size_t)i * NODE_SIZE);
        make_lane_child(heuristic, views, kept[i], child);
        made.goal = child->estimates[0] ? made.goal : child;
    }
    for (int i = 0; remove_moves && i < made.children; i++)
        kept[i]->parent->moves ^= 1U << kept[i]->step->move;
    return made;
}

DEFINE_EXPANDERS(two_views, 2)
DEFINE_EXPANDERS(four_views, LANES)

/* ---- Preparing ---- */

/* Without a mirror, the odd views repeat the even ones. */
static bool is_transposed(const pdb_heuristic *heuristic, int view) {
    return view % 2 && heuristic->mirrored;
}

static int seen_in_lane(const pdb_heuristic *heuristic, int view, int cell) {
    return is_transposed(heuristic, view) ? transposed(SIDE, cell) : cell;
}

static void describe_pattern(pdb_heuristic *heuristic, int view, bool is_first) {
    const pdb_set *set = heuristic->set;
    int pattern = set->plan.partitions[view / 2][!is_first];
    int order_at = is_first ? FIRST_ORDER_AT : SECOND_ORDER_AT,
        order_end = is_first ? SECOND_ORDER_AT : FIRST_DISTANCE_AT;
    cell_set homes = set->plan.patterns[pattern];
    assert(jg_class_bits(count_cells(homes)) <= 1U << (order_end - order_at));
    for (cell_set left = homes; left; left &= left - 1) {
        int number = seen_in_lane(heuristic, view, first_cell(left));
        tile_lanes *tile = &heuristic->lanes.tiles[number];
        tile->first_cells[view] = is_first ? ALL_CELLS : 0;
        tile->order_at[view] = (uint64_t)order_at;
        tile->order_mask[view] = (1U << (order_end - order_at)) - 1;
        tile->distance_at[view] = is_first ? FIRST_DISTANCE_AT : SECOND_DISTANCE_AT;
        tile->one_move[view] = UINT64_C(1) << tile->distance_at[view];
        tile->table[view] = (uintptr_t)set->tables[pattern].data;
        tile->order_bytes[view] = order_bits(set_classes(set, pattern)) / 8;
        for (cell_set others = homes; others; others &= others - 1) {
            int64_t change = rank_change_on_passing(cells_before(homes, first_cell(left)),
                                                    cells_before(homes, first_cell(others)));
            heuristic->lanes
                .passing[number][seen_in_lane(heuristic, view, first_cell(others))][view] =
                (uint64_t)change << order_at;
        }
    }
}

static void describe_lane(pdb_heuristic *heuristic, int view) {
    view_lanes *self = &heuristic->lanes;
    describe_pattern(heuristic, view, true);
    describe_pattern(heuristic, view, false);
    for (int cell = 0; cell < NARROW_CELLS; cell++) {
        self->cells[cell].bit[view] = cell_bit(seen_in_lane(heuristic, view, cell));
        self->cells[cell].region_at[view] =
            (uint64_t)REGION_BITS * (uint64_t)seen_in_lane(heuristic, view, cell);
    }
    self->moves[is_transposed(heuristic, view) ? LEFT : UP].forward[view] = UINT64_MAX;
    self->moves[is_transposed(heuristic, view) ? RIGHT : DOWN].backward[view] = UINT64_MAX;
}

/* A horizontal move passes tiles only in the transposed views. */
static lane_step describe_lane_step(int blank, int move, int from) {
    lane_step step = {.from = (uint8_t)from, .to = (uint8_t)blank, .move = (uint8_t)move};
    int first = from < blank ? from : blank;
    for (int i = 0; i < SIDE - 1; i++)
        step.passed[i] = (uint8_t)(move < LEFT ? first + 1 + i
                                               : transposed(SIDE, transposed(SIDE, first) + 1 + i));
    return step;
}

void jg_lane_heuristic_init(pdb_heuristic *heuristic, const pdb_set *set, pdb_choice choice) {
    memset(heuristic, 0, sizeof *heuristic);
    heuristic->set = set;
    heuristic->shape = set->plan.shape;
    heuristic->choice = choice;
    heuristic->mirrored = has_mirror(set->plan.shape);
    heuristic->views = 2 * set->plan.partition_count;
    heuristic->automaton = set->tables[set->plan.pattern_count].data;
    heuristic->node_size = NODE_SIZE;
    heuristic->expand =
        heuristic->views == LANES ? BEST_EXPANDER(four_views) : BEST_EXPANDER(two_views);
    heuristic->lanes.classes = set->class_words.data;
    for (int view = 0; view < heuristic->views; view++)
        describe_lane(heuristic, view);
    for (int step = 0; step < NARROW_CELLS * DIRECTIONS; step++) {
        int from = neighbour(SIDE, SIDE, step / DIRECTIONS, step % DIRECTIONS);
        if (from >= 0)
            heuristic->lanes.steps[step] =
                describe_lane_step(step / DIRECTIONS, step % DIRECTIONS, from);
    }
}

outcome jg_fill_lanes(const pdb_heuristic *heuristic, node *root) {
    pattern_place places[2 * LANES];
    for (int i = 0; i < 2 * heuristic->views; i++)
        places[i] = (pattern_place){.pattern = heuristic->set->plan.partitions[i / 4][i % 2],
                                    .is_transposed = is_transposed(heuristic, i / 2)};
    TRY(jg_place_patterns(heuristic->set, root->tiles, places, 2 * heuristic->views));
    for (size_t view = 0; view < (size_t)heuristic->views; view++) {
        pattern_place first = places[2 * view], second = places[2 * view + 1];
        (*lanes_of(root))[view] = first.taken | (uint64_t)first.order << FIRST_ORDER_AT |
                                  (uint64_t)second.order << SECOND_ORDER_AT |
                                  (uint64_t)first.distance << FIRST_DISTANCE_AT |
                                  (uint64_t)second.distance << SECOND_DISTANCE_AT;
    }
    set_estimates(root, heuristic->views);
    return DONE;
}
