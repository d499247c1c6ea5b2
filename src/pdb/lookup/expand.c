/* Each parent's view with the higher estimate is looked up first, and only the children that it
 * leaves within the bound get the other look-up. */
#include "pdb/lookup/expand.h"

#include "pdb/lookup/probe.h"

/* NOLINTBEGIN(clang-analyzer-core.*): it loses count of what read_entries has kept. */
SPECIALISED expansion expand(const pdb_heuristic *heuristic, node_format format,
                             node *const *parents, int count, int bound, bool remove_moves,
                             void *children, expand_scratch *scratch) {
    assert(count <= MOST_PARENTS);
    size_t edges = (size_t)count * DIRECTIONS;
    probe *probes = (probe *)scratch, **kept = (probe **)(probes + VIEWS * edges);
    probe *starts[GROUPS + 1] = {probes};
    move_list lists[GROUPS];
    list_moves(heuristic, format, parents, count, lists);
    starts[1] = probe_first_view(heuristic, format, true, parents, &lists[VERTICAL], starts[0]);
    starts[2] = probe_first_view(heuristic, format, false, parents, &lists[HORIZONTAL], starts[1]);
    expansion made = {.generated = (int)(starts[GROUPS] - starts[0])};
    if (format.views > 1) {
        probe *seconds[GROUPS + 1] = {probes + edges};
        for (int group = 0; group < GROUPS; group++) {
            probe **end = read_entries(format, starts[group], starts[group + 1], bound, kept);
            seconds[group + 1] =
                group == (heuristic->mirrored ? HORIZONTAL : VERTICAL)
                    ? probe_second_view(heuristic, format, true, kept, end, seconds[group])
                    : probe_second_view(heuristic, format, false, kept, end, seconds[group]);
        }
        memcpy(starts, seconds, sizeof starts);
    }
    const fsm_state *automaton = heuristic->automaton;
    uint8_t home = (uint8_t)heuristic->shape.home;
    char *child = children;
    probe **next = kept;
    for (int group = 0; group < GROUPS; group++) {
        probe **end = read_entries(format, starts[group], starts[group + 1], bound, next);
        for (; next < end; next++, child += size_of(format)) {
            make_child(automaton, home, format, *next, (node *)child);
            made.goal = (*next)->estimate ? made.goal : (node *)child;
        }
    }
    made.children = (int)(next - kept);
    /* A pass of its own: copying a parent just after changing it would stall. */
    for (int i = 0; remove_moves && i < made.children; i++)
        kept[i]->parent->moves ^= 1U << kept[i]->step->move;
    return made;
}
/* NOLINTEND(clang-analyzer-core.*) */

/* A name, and a node_format: the cells that a vertical move passes, the views, where the slots
 * begin, how many there are, and the index's low bits. The first format that suffices is used. */
#define LAYOUTS(X)                                                                                 \
    X(two_wide, 1, 1, NARROW_SLOTS_AT, 4, NARROW_LOW_BITS)                                         \
    X(three_wide, 2, 1, NARROW_SLOTS_AT, 4, NARROW_LOW_BITS)                                       \
    X(four_wide, 3, 1, NARROW_SLOTS_AT, 4, NARROW_LOW_BITS)                                        \
    X(four_mirrored, 3, 2, NARROW_SLOTS_AT, 6, NARROW_LOW_BITS)                                    \
    X(large, 4, 1, WIDE_SLOTS_AT, 4, WIDE_LOW_BITS)                                                \
    X(large_two_views, 4, 2, WIDE_SLOTS_AT, 8, WIDE_LOW_BITS)

#define DEFINE_BOTH(name, ...) DEFINE_EXPANDERS(name, (node_format){__VA_ARGS__})
#define LIST_BOTH(name, ...) {{__VA_ARGS__}, name, name##_tuned},

LAYOUTS(DEFINE_BOTH)

void jg_choose_expander(pdb_heuristic *heuristic) {
    static const struct {
        node_format format;
        expander portable, tuned;
    } versions[] = {LAYOUTS(LIST_BOTH)};
    for (size_t i = 0; !heuristic->expand && i < sizeof versions / sizeof *versions; i++) {
        node_format format = versions[i].format;
        if (format.passed < heuristic->shape.cols - 1 || format.views != heuristic->views ||
            format.slots_at != heuristic->slots_at ||
            format.slots < heuristic->views * heuristic->set->plan.partition_size)
            continue;
        heuristic->expand = jg_use_avx2() ? versions[i].tuned : versions[i].portable;
        heuristic->node_size = size_of(format);
    }
}
