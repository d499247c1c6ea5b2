#include "pdb/lookup/heuristic.h"

#include "pdb/lookup/expand.h"
#include "pdb/lookup/lane_heuristic.h"

#include <string.h>

static step_view describe_step(const pdb_heuristic *heuristic, int view, int blank, int move,
                               int from) {
    int seen_from = in_view(heuristic, view, from), seen_to = in_view(heuristic, view, blank);
    const tile_view *tiles = &heuristic->tiles[first_tile_view(view, seen_to < seen_from)];
    step_view step = {.toggled = cell_bit(seen_from) | cell_bit(seen_to),
                      .tile_views = (uint16_t)((const char *)tiles - (const char *)heuristic),
                      .from = (uint8_t)from,
                      .blank_after = class_place_of(seen_from),
                      .view = (uint8_t)view,
                      .move = (uint8_t)move,
                      .to_other_view = (int8_t)((view ? -1 : 1) * (int)sizeof step)};
    int first = seen_to < seen_from ? seen_to : seen_from, last = seen_from + seen_to - first;
    for (int i = 0; i < MOST_PASSED; i++)
        step.passed[i] =
            (uint8_t)(first + 1 + i < last ? in_view(heuristic, view, first + 1 + i) : blank);
    return step;
}

static void describe_tile(pdb_heuristic *heuristic, int view, bool backward, int nth, int home) {
    const pdb_set *set = heuristic->set;
    int pattern = view_pattern(heuristic, view, nth);
    cell_set homes = set->plan.patterns[pattern];
    tile_view *tile =
        &heuristic->tiles[first_tile_view(view, backward) + in_view(heuristic, view, home)];
    tile->classes = set_classes(set, pattern)->lookup;
    tile->bits = set->tables[pattern].data;
    tile->class_bits = jg_class_bits(count_cells(homes));
    tile->slot = (uint8_t)(nth * heuristic->views + view);
    tile->home = (uint8_t)home;
    for (cell_set others = homes ^ cell_bit(home); others; others &= others - 1) {
        int other = first_cell(others);
        int64_t change =
            rank_change_on_passing(cells_before(homes, home), cells_before(homes, other));
        tile->passing[in_view(heuristic, view, other)] = (int16_t)(backward ? -change : change);
    }
}

pdb_choice jg_default_pdb_choice(const pdb_set *set) {
    return (pdb_choice){
        .partitions = {0, !has_mirror(set->plan.shape) && set->plan.partition_count > 1}};
}

void jg_describe_views(pdb_heuristic *heuristic, const pdb_set *set, pdb_choice choice, int views,
                       int slots_at) {
    const tier_plan *plan = &set->plan;
    puzzle shape = plan->shape;
    assert(choice.partitions[0] < plan->partition_count &&
           choice.partitions[1] < plan->partition_count);
    memset(heuristic, 0, sizeof *heuristic);
    heuristic->set = set;
    heuristic->shape = shape;
    heuristic->choice = choice;
    heuristic->mirrored = has_mirror(shape);
    heuristic->views = views;
    heuristic->slots_at = slots_at;
    heuristic->automaton = set->tables[plan->pattern_count].data;
    for (int view = 0; view < heuristic->views; view++) {
        for (int nth = 0; nth < plan->partition_size; nth++)
            for (cell_set homes = plan->patterns[view_pattern(heuristic, view, nth)]; homes;
                 homes &= homes - 1)
                for (int backward = 0; backward < 2; backward++)
                    describe_tile(heuristic, view, backward, nth, first_cell(homes));
        for (int step = 0; step < puzzle_cells(shape) * DIRECTIONS; step++) {
            int from = neighbour(shape.rows, shape.cols, step / DIRECTIONS, step % DIRECTIONS);
            if (from >= 0)
                heuristic->steps[step * VIEWS + view] =
                    describe_step(heuristic, view, step / DIRECTIONS, step % DIRECTIONS, from);
        }
    }
}

void jg_pdb_heuristic_init(pdb_heuristic *heuristic, const pdb_set *set, pdb_choice choice) {
    puzzle shape = set->plan.shape;
    if (set->plan.has_lanes) {
        jg_lane_heuristic_init(heuristic, set, choice);
        return;
    }
    jg_describe_views(heuristic, set, choice,
                      has_mirror(shape) || set->plan.partition_count > 1 ? 2 : 1,
                      puzzle_cells(shape) <= NARROW_CELLS ? NARROW_SLOTS_AT : WIDE_SLOTS_AT);
    jg_choose_expander(heuristic);
    assert(heuristic->expand && heuristic->node_size <= LARGEST_NODE);
}
