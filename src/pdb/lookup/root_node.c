#include "pdb/lookup/root_node.h"

#include "pdb/lookup/lane_heuristic.h"
#include "pdb/lookup/pattern_walk.h"

#include <string.h>

static outcome fill_slots(const pdb_heuristic *heuristic, node *root) {
    pattern_place places[MOST_WALKS];
    int views = heuristic->views, count = views * heuristic->set->plan.partition_size;
    for (int i = 0; i < count; i++)
        places[i] = (pattern_place){.pattern = view_pattern(heuristic, i % views, i / views),
                                    .is_transposed = i % views && heuristic->mirrored};
    TRY(jg_place_patterns(heuristic->set, root->tiles, places, count));
    slot *slots = (slot *)((char *)root + heuristic->slots_at);
    for (int i = 0; i < count; i++) {
        slots[i] = places[i].taken | (slot)places[i].order << SLOT_ORDER |
                   (slot)places[i].distance << SLOT_DISTANCE;
        root->estimates[i % views] += (uint16_t)places[i].distance;
    }
    return DONE;
}

outcome jg_root_node(const pdb_heuristic *heuristic, const uint16_t *homes, node *root) {
    puzzle shape = heuristic->shape;
    memset(root, 0, heuristic->node_size);
    for (int cell = 0; cell < puzzle_cells(shape); cell++) {
        root->tiles[cell] = (uint8_t)homes[cell];
        if (homes[cell] == shape.home)
            root->blank = (uint8_t)cell;
    }
    root->moves = fsm_start(shape, root->blank);
    return heuristic->set->plan.has_lanes ? jg_fill_lanes(heuristic, root)
                                          : fill_slots(heuristic, root);
}

outcome jg_root_of_boards(const pdb_heuristic *heuristic, const jg_board *start,
                          const jg_board *goal, frame *view, node *root) {
    uint16_t homes[TABLE_CELLS], scratch[TABLE_CELLS];
    const jg_board *from = heuristic->choice.backward ? goal : start,
                   *to = heuristic->choice.backward ? start : goal;
    *view = jg_frame_of(to);
    if (heuristic->root) {
        memcpy(root, heuristic->root, heuristic->node_size);
        return DONE;
    }
    jg_frame_tiles(view, from, to, homes, scratch);
    return jg_root_node(heuristic, homes, root);
}
