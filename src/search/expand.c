/* The inner loop of the exact search. Nearly every table look-up misses the cache, so a batch goes
 * through in passes: one computes addresses and prefetches, and the next reads. No pass branches on
 * the data. The view with the higher estimate goes first, and only its survivors get the other. */
#include "search/expand.h"

#include "os/machine.h"

#include <string.h>

#define SPECIALISED static inline __attribute__((always_inline))

enum {
    MOST_EDGES = MOST_PARENTS * DIRECTIONS
};

/* Constant in each copy of the loop. */
typedef struct {
    int passed, views, slots_at, slots;
} layout;

/* One move of one parent, as one view sees it. */
typedef struct {
    node *parent;
    const step_view *step;
    const tile_view *tile;
    slot after; /* until the entry is read, with the parent's distance */
    union {
        const class_entry *classes;
        const uint8_t *byte;
    };
    uint8_t bit;
    int16_t estimate;  /* the parent's, and once the entry is read the child's */
    const void *first; /* for the second view: the first's probe */
    char unused[8];
} probe;

SPECIALISED slot *slots_of(const node *at, layout form) {
    return (slot *)((char *)at + form.slots_at);
}

SPECIALISED size_t step_number(const guide *tables, const step_view *step) {
    return (size_t)(step - tables->steps[0]);
}

SPECIALISED void aim(const guide *tables, layout form, node *parent, size_t number, probe *at) {
    const step_view *step = tables->steps[0] + number;
    const tile_view *tile = &tables->tiles[(size_t)step->tile_views + parent->tiles[step->from]];
    int64_t change = 0;
    for (int i = 0; i < form.passed; i++)
        change += tile->passing[parent->tiles[step->passed[i]]];
    slot moved = slots_of(parent, form)[tile->slot] ^ step->toggled;
    int low_bits = form.slots_at == NARROW_SLOTS_AT ? NARROW_LOW_BITS : WIDE_LOW_BITS;
    const class_entry *classes = class_entry_of(&tile->classes, low_bits, (cell_set)moved);
    __builtin_prefetch(classes);
    at->estimate = (int16_t)parent->estimates[form.views > 1 ? number % VIEWS : 0];
    at->parent = parent;
    at->step = step;
    at->tile = tile;
    at->after = moved + ((slot)change << SLOT_ORDER);
    at->classes = classes;
}

/* A loop of its own: the shorter it is, the more misses the processor has under way at once. */
SPECIALISED void fetch_entries(probe *probes, int count) {
    for (probe *at = probes; at < probes + count; at++) {
        uint64_t entry = entry_class(at->classes, at->step->blank_after) * at->tile->class_bits +
                         (uint16_t)(at->after >> SLOT_ORDER);
        const uint8_t *byte = at->tile->bits + entry / 8;
        __builtin_prefetch(byte);
        at->byte = byte;
        at->bit = entry % 8;
    }
}

/* Lists the probes whose children are within the bound, as far as their view can tell. */
SPECIALISED int read_entries(probe *probes, int count, int bound, probe **kept) {
    size_t alive = 0;
    for (probe *at = probes; at < probes + count; at++) {
        uint64_t if_down = ((at->after >> SLOT_DISTANCE) - 1) >> 1;
        int64_t change = (int64_t)(((uint64_t)*at->byte >> at->bit ^ if_down) & 1) * 2 - 1;
        int64_t estimate = at->estimate + change;
        kept[alive] = at;
        alive += at->parent->depth + estimate < bound;
        at->after += (slot)change << SLOT_DISTANCE;
        at->estimate = (int16_t)estimate;
    }
    return (int)alive;
}

SPECIALISED void make_child(const guide *tables, layout form, const probe *last, node *child) {
    const node *parent = last->parent;
    size_t number = step_number(tables, last->step), from = last->step->from, to = parent->blank;
    uint8_t tile = parent->tiles[from];
    cursor moves = cursor_after(tables->automaton, parent->moves, number / VIEWS % DIRECTIONS);
    uint16_t depth = (uint16_t)(parent->depth + 1);
    memcpy(child, parent, (size_t)form.slots_at + (size_t)form.slots * sizeof(slot));
    child->moves = moves;
    child->depth = depth;
    child->blank = (uint8_t)from;
    child->tiles[to] = tile;
    child->tiles[from] = (uint8_t)tables->shape.home;
    slots_of(child, form)[last->tile->slot] = last->after;
    child->estimates[form.views > 1 ? number % VIEWS : 0] = (uint16_t)last->estimate;
    if (form.views > 1) {
        const probe *first = last->first;
        slots_of(child, form)[first->tile->slot] = first->after;
        child->estimates[~number % VIEWS] = (uint16_t)first->estimate;
    }
}

/* Writes, for every move to be made, its parent's index times 256 plus its step's number. */
SPECIALISED int list_moves(const guide *tables, layout form, node *const *parents, int count,
                           uint16_t *codes) {
    /* For each set of moves, its members in 16 bits each. */
    static const uint64_t members[16] = {
        0, 0,       1,       0x10000,     2,       0x20000,     0x20001,     0x200010000,
        3, 0x30000, 0x30001, 0x300010000, 0x30002, 0x300020000, 0x300020001, 0x3000200010000};
    size_t total = 0;
    for (size_t i = 0; i < (size_t)count; i++) {
        const node *parent = parents[i];
        size_t moves = parent->moves & CURSOR_MOVES;
        __builtin_prefetch(tables->automaton + (parent->moves >> 4) * DIRECTIONS);
        size_t view = form.views > 1 && parent->estimates[1] > parent->estimates[0];
        uint64_t first = i * 256 + (size_t)parent->blank * DIRECTIONS * VIEWS + view;
        uint64_t four = members[moves] * VIEWS + first * 0x0001000100010001U;
        memcpy(codes + total, &four, sizeof four);
        total += 0x4332322132212110U >> 4 * moves & 7;
    }
    return (int)total;
}

SPECIALISED expansion expand(const guide *tables, layout form, node *const *parents, int count,
                             int bound, void *children) {
    _Alignas(64) probe probes[VIEWS][MOST_EDGES];
    probe *kept[MOST_EDGES];
    uint16_t codes[MOST_EDGES + DIRECTIONS];
    expansion made = {.generated = list_moves(tables, form, parents, count, codes)};
    /* NOLINTBEGIN(clang-analyzer-core.*): it loses count of what read_entries has kept. */
    /* Two halves take turns, so that each has work to do while the other's entries arrive. */
    int starts[2] = {0, made.generated / 2}, counts[2] = {starts[1], made.generated - starts[1]};
    for (int half = 0; half < 2; half++) {
        for (int i = starts[half]; i < starts[half] + counts[half]; i++)
            aim(tables, form, parents[codes[i] / 256], codes[i] % 256, &probes[0][i]);
        fetch_entries(probes[0] + starts[half], counts[half]);
    }
    for (int half = 0; half < 2 && form.views > 1; half++) {
        probe *seconds = probes[1] + starts[half];
        counts[half] = read_entries(probes[0] + starts[half], counts[half], bound, kept);
        for (int i = 0; i < counts[half]; i++) {
            aim(tables, form, kept[i]->parent, step_number(tables, kept[i]->step) ^ 1, &seconds[i]);
            seconds[i].first = kept[i];
        }
        fetch_entries(seconds, counts[half]);
    }
    size_t node_size = (size_t)form.slots_at + (size_t)form.slots * sizeof(slot);
    for (int half = 0; half < 2; half++) {
        int i = made.children;
        made.children +=
            read_entries(probes[form.views - 1] + starts[half], counts[half], bound, kept + i);
        for (; i < made.children; i++) {
            node *child = (node *)((char *)children + (size_t)i * node_size);
            make_child(tables, form, kept[i], child);
            if (!kept[i]->estimate)
                made.goal = child;
        }
    }
    /* A pass of its own: copying a parent just after changing it would stall. */
    for (int i = 0; i < made.children; i++)
        kept[i]->parent->moves ^= 1U << step_number(tables, kept[i]->step) / VIEWS % DIRECTIONS;
    /* NOLINTEND(clang-analyzer-core.*) */
    return made;
}

/* Name, cells passed by a vertical move, views, and slots. The first that suffices is used. */
#define LAYOUTS(X)                                                                                 \
    X(two_wide, 1, 1, NARROW_SLOTS_AT, 4)                                                          \
    X(three_wide, 2, 1, NARROW_SLOTS_AT, 4)                                                        \
    X(four_wide, 3, 1, NARROW_SLOTS_AT, 4)                                                         \
    X(four_mirrored, 3, 2, NARROW_SLOTS_AT, 4)                                                     \
    X(four_mirrored_in_three, 3, 2, NARROW_SLOTS_AT, 6)                                            \
    X(large, 4, 1, WIDE_SLOTS_AT, 4)                                                               \
    X(large_two_views, 4, 2, WIDE_SLOTS_AT, 8)

#if defined(__x86_64__)
#define TUNED __attribute__((target("avx2,bmi,bmi2")))
#else
#define TUNED
#endif

#define DEFINE_EXPANDER(name, ...)                                                                 \
    static expansion name(const guide *tables, node *const *parents, int count, int bound,         \
                          void *children) {                                                        \
        return expand(tables, (layout){__VA_ARGS__}, parents, count, bound, children);             \
    }
#define DEFINE_BOTH(name, ...)                                                                     \
    DEFINE_EXPANDER(name, __VA_ARGS__) TUNED DEFINE_EXPANDER(name##_tuned, __VA_ARGS__)
#define LIST_BOTH(name, ...) {{__VA_ARGS__}, name, name##_tuned},

LAYOUTS(DEFINE_BOTH)

void jg_choose_expander(guide *tables) {
    static const struct {
        layout form;
        expander portable, tuned;
    } versions[] = {LAYOUTS(LIST_BOTH)};
    for (size_t i = 0; !tables->expand && i < sizeof versions / sizeof *versions; i++) {
        layout form = versions[i].form;
        if (form.passed < tables->shape.cols - 1 || form.views != tables->views ||
            form.slots_at != tables->slots_at ||
            form.slots < tables->views * tables->set->plan.partition_size)
            continue;
        tables->expand = jg_use_avx2() ? versions[i].tuned : versions[i].portable;
        tables->node_size = (size_t)form.slots_at + (size_t)form.slots * sizeof(slot);
    }
}
