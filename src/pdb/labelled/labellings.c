#include "pdb/labelled/labellings.h"

/* Each shape's tiers, weakest first, for the board upright and transposed. A map has a letter for
 * each tile's label, in reading order. It is drawn for a blank in the first cell, and for another
 * column the blank slides along the first row. The labels a and b are the index's word part, and
 * there are at most five. The maps were chosen by comparing them on random boards. */
static const struct {
    int rows, cols, pruning_depth;
    const char *maps[AXES];
} tiers[] = {
    {4, 3, 10, {".aa bbc ddc eee", ".aab ddcb eeec"}},
    {6, 2, 12, {".a ab bc cd de ee", ".acbde acbdee"}},
    {5, 3, 10, {".aa abb bcc cdd eee", ".abcd aabcd eeebc"}},
    {7, 2, 12, {".a ab bc cd de ee ec", ".acbdee acbdeec"}},
    {8, 2, 12, {".d dc cc cb bb aa aa ee", ".dccbaae dccbbaae"}},
    {4, 4, 8, {".aaa bbcc bbcc dddd", ".aaa bbcc bbcc dddd"}},
    {4, 4, 12, {".aaa ccdd ccdb eebb", ".aaa ccdd ccdb eebb"}},
};

static labelling labelling_of(int rows, int cols, int blank_col, const char *map) {
    labelling made = {{rows, cols, blank_col}, 0};
    for (int position = 0; *map; map++)
        if (*map >= 'a')
            made.labels |= (uint64_t)(*map - 'a') << 4 * position++;
    return made;
}

bool jg_labellings_of_tier(puzzle shape, int tier, labelling into[AXES], int *pruning_depth) {
    for (size_t i = 0; i < sizeof tiers / sizeof *tiers; i++) {
        if (tiers[i].rows != shape.rows || tiers[i].cols != shape.cols || tier-- > 0)
            continue;
        into[0] = labelling_of(shape.rows, shape.cols, shape.home % shape.cols, tiers[i].maps[0]);
        into[1] = labelling_of(shape.cols, shape.rows, shape.home / shape.cols, tiers[i].maps[1]);
        *pruning_depth = tiers[i].pruning_depth;
        return true;
    }
    return false;
}

bool jg_is_labelling(labelling wanted) {
    puzzle shape = wanted.shape;
    for (size_t i = 0; i < AXES * (sizeof tiers / sizeof *tiers); i++) {
        int sides[] = {tiers[i / AXES].rows, tiers[i / AXES].cols};
        labelling known = labelling_of(sides[i % AXES], sides[!(i % AXES)], shape.home,
                                       tiers[i / AXES].maps[i % AXES]);
        if (same_puzzle(known.shape, shape) && known.labels == wanted.labels &&
            shape.home < shape.cols)
            return true;
    }
    return false;
}

labelled_goal jg_labelled_goal(labelling table) {
    labelled_goal goal = {jg_move_graph(table.shape, JG_METRIC_MULTI),
                          table.shape.home,
                          puzzle_cells(table.shape) - 1,
                          {0}};
    for (int position = 0; position < goal.positions; position++)
        goal.labels[position] = table.labels >> 4 * position & 15;
    return goal;
}

uint64_t jg_labelled_bytes(labelling table) {
    labelled_goal goal = jg_labelled_goal(table);
    return (uint64_t)goal.graph.places * jg_label_place_bits(goal.labels, goal.positions) / 8;
}
