/* As in pdb/lookup/probe.h, a batch goes through in passes, so that its cache misses overlap; and
 * only the children that the higher view leaves within the bound get the other look-up. */
#include "engines/multi/slide_expand.h"

#include "os/processor.h"

typedef uint32_t (*extractor)(uint32_t, uint32_t);

SPECIALISED void start_look_up(const slide_heuristic *heuristic, extractor extract, slide_probe *at,
                               size_t view) {
    const slide_step *step = at->steps + view;
    uint64_t board = slid(at->parent->boards[view], step),
             entry = packed_entry(heuristic, board, step->tile_cells, extract);
    const uint8_t *byte = step->bits + entry / 8;
    PREFETCH(byte);
    at->boards[view] = board;
    at->byte = byte;
    at->bit = entry % 8;
    at->view = (uint8_t)view;
}

/* Lists the probes whose children are within the bound, as far as their view can tell. */
SPECIALISED size_t finish_look_ups(slide_probe **list, size_t count, int bound) {
    size_t kept = 0;
    for (size_t i = 0; i < count; i++) {
        slide_probe *at = list[i];
        int lower = at->parent->estimates[at->view] - 1;
        /* Had the distance fallen, the entry would equal bit 1 of `lower`. */
        int estimate = lower + ((*at->byte >> at->bit << 1 ^ lower) & 2);
        at->estimates[at->view] = (uint8_t)estimate;
        list[kept] = at;
        kept += at->parent->depth + estimate < bound;
    }
    return kept;
}

SPECIALISED void make_child(const slide_heuristic *heuristic, const slide_probe *at,
                            slide_node *restrict child) {
    const slide_node *parent = at->parent;
    size_t width = (size_t)heuristic->graph.width;
    fsm_state moves = heuristic->automaton[(parent->moves >> width) * width + at->move];
    PREFETCH(heuristic->automaton + (moves >> width) * width);
    *child = (slide_node){
        {at->boards[0], at->boards[1], slid(parent->boards[OWN_TILES], at->steps + OWN_TILES)},
        parent->trail < FULL_TRAIL ? parent->trail << TRAIL_BITS | at->move : parent->trail,
        moves,
        (uint8_t)(parent->depth + 1),
        {at->estimates[0], at->estimates[1]},
        at->steps->line};
}

/* NOLINTBEGIN(clang-analyzer-core.*): it loses count of what finish_look_ups has kept. */
SPECIALISED slide_expansion expand(const slide_heuristic *heuristic, extractor extract,
                                   const slide_node *parents, int count, int bound,
                                   slide_node *children, slide_probe *probes) {
    assert(count <= SLIDE_BATCH);
    slide_probe *list[SLIDE_BATCH * LINE_CELLS];
    size_t listed = 0;
    uint32_t all_moves = cell_bit(heuristic->graph.width) - 1;
    for (const slide_node *parent = parents; parent < parents + count; parent++) {
        size_t view = parent->estimates[1] > parent->estimates[0];
        for (uint32_t moves = parent->moves & all_moves; moves; moves &= moves - 1, listed++) {
            slide_probe *at = list[listed] = probes + listed;
            size_t move = (size_t)lowest_bit(moves);
            at->parent = parent;
            at->move = (uint8_t)move;
            at->steps = heuristic->steps[parent->line][move];
            start_look_up(heuristic, extract, at, view);
        }
    }
    slide_expansion made = {.generated = (int)listed};
    listed = finish_look_ups(list, listed, bound);
    for (size_t i = 0; i < listed; i++)
        start_look_up(heuristic, extract, list[i], list[i]->view ^ 1U);
    listed = finish_look_ups(list, listed, bound);
    for (slide_node *child = children; child < children + listed; child++) {
        make_child(heuristic, list[child - children], child);
        if (UNLIKELY(!child->estimates[0]) &&
            child->boards[OWN_TILES] == heuristic->goals[child->line / MOST_LINES])
            made.goal = child;
    }
    made.children = (int)listed;
    return made;
}
/* NOLINTEND(clang-analyzer-core.*) */

static slide_expansion portable(const slide_heuristic *heuristic, const slide_node *parents,
                                int count, int bound, slide_node *children, slide_probe *probes) {
    return expand(heuristic, extract_bits, parents, count, bound, children, probes);
}

TARGET_AVX2 static slide_expansion tuned(const slide_heuristic *heuristic,
                                         const slide_node *parents, int count, int bound,
                                         slide_node *children, slide_probe *probes) {
    return expand(heuristic, extract_bits_tuned, parents, count, bound, children, probes);
}

slide_expander jg_slide_expander(void) {
    return jg_use_avx2() ? tuned : portable;
}
