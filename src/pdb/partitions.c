#include "pdb/partitions.h"

#include <string.h>

enum {
    UNASKED,
    IF_ASKED
};

/* Each shape's tiers, weakest first. A map describes a partition: one letter per cell, in reading
 * order, names the pattern of the tile that belongs there. It is drawn for a blank in the first
 * cell, and fit_to_home adapts it to others. Spaces are ignored, and bars separate a tier's maps.
 * The maps were chosen by comparing them on random boards. */
static const struct {
    int rows, cols, pruning_depth, when;
    const char *maps;
} tiers[] = {
    {2, 2, 8, UNASKED, ".aaa"},
    {3, 2, 8, UNASKED, ".aaaaa"},
    {4, 2, 8, UNASKED, ".aaa bbbb"},
    {5, 2, 8, UNASKED, ".aaaa bbbbb"},
    {6, 2, 12, UNASKED, ".aaaaa bbbbbb"},
    {6, 2, 20, UNASKED, ".aaa bbbbbbbb"},
    {7, 2, 18, UNASKED, ".aaaaaaa bbbbbb"},
    {8, 2, 12, UNASKED, ".aaa bbbbbb cccccc"},
    {8, 2, 20, UNASKED, ".aaaaaaa bbbbbbbb"},
    {9, 2, 16, UNASKED, ".aaaaa bbbbbb cccccc"},
    {9, 2, 20, IF_ASKED, ".a bbbbbbbb cccccccc"},
    {10, 2, 16, UNASKED, ".aaaaaaa bbbbbb cccccc"},
    {11, 2, 16, UNASKED, ".aaa bbbbbb cccccc dddddd"},
    {12, 2, 16, UNASKED, ".aaaaa bbbbbb cccccc dddddd"},

    {3, 3, 8, UNASKED, ".aaaa bbbb"},
    {4, 3, 10, UNASKED, ".aaaaa bbbbbb"},
    {4, 3, 14, UNASKED, ".aaaaaaaa bbb"},
    {5, 3, 10, UNASKED, ".aa bbbbbb cccccc"},
    {5, 3, 16, UNASKED, ".aaaaaaaa bbbbbb"},
    {6, 3, 14, UNASKED, ".aaaaa bbbbbb cccccc"},
    {6, 3, 16, UNASKED, ".aaa bbbbbbb ccccccc"},
    {7, 3, 14, UNASKED, ".aa aaa bbb bbb ccc ccc ddd"},
    {7, 3, 14, UNASKED,
     ".aa aaa bbb bbb ccc ccc ddd|"
     ".aa bbb bbb ccc ccc ddd ddd|"
     ".aa aaa abb cbb cbb ddd ddd|"
     ".aa aaa bba bbb ccd ccd ccd"},
    {7, 3, 18, IF_ASKED,
     ".aa aaa abb bbb bbc ccc ccc|"
     ".aa aaa baa bbb bbb ccc ccc|"
     ".aa aaa aab bbb cbb ccc ccc"},
    {8, 3, 14, UNASKED, ".aa aaa bbb bbb ccc ccc ddd ddd"},
    {8, 3, 14, UNASKED,
     ".aa aaa bbb bbb ccc ccc ddd ddd|"
     ".aa aaa abb bbb ccb ccc cdd ddd|"
     ".aa aaa bbb bbb ccc ccd cdd ddd|"
     ".aa aaa abb bbb bcc ccc ddd ddd"},
    {8, 3, 18, IF_ASKED,
     ".aa aaa bbb bbb ccc ccc ddd ddd|"
     ".aa aaa abb bbb ccb ccc cdd ddd|"
     ".aa aaa bbb bbb ccc ccd cdd ddd|"
     ".aa aaa abb bbb bcc ccc ddd ddd|"
     ".aa bbb bbb bcc ccc ccd ddd ddd|"
     ".aa aaa aab bbb bbb ccc ccc cdd"},

    {4, 4, 10, UNASKED, ".aaa bbcc bbcc bbcc"},
    {4, 4, 14, UNASKED, ".bbbbbbb aaaaaaaa"},
    {4, 4, 14, IF_ASKED,
     ".aaa aaaa aabb bbbb|"
     ".bbb bbba aaaa aaaa"},
    {5, 4, 14, UNASKED, ".aaa aaaa bbcc bbcc bbcc"},
    {5, 4, 14, UNASKED,
     ".aaa aaaa bbcc bbcc bbcc|"
     ".aab aabb aabb cccb cccc"},
    {6, 4, 14, UNASKED, ".abb aabb aabb ccdd ccdd ccdd"},
    {6, 4, 14, UNASKED,
     ".abb aabb aabb ccdd ccdd ccdd|"
     ".aaa aaab cbbb ccbb ccdd cddd|"
     ".aab aabb aabb ccdb ccdd ccdd|"
     ".abb aabb aacb accc ddcc dddd"},

    {5, 5, 14, UNASKED, ".aabb aaabb ccabb ccddd ccddd"},
    {5, 5, 14, UNASKED,
     ".aabb aaabb ccabb ccddd ccddd|"
     ".aaab aaabb ccdbb ccddb ccddd|"
     ".aabb aaabb accbb cccdd cdddd|"
     ".aaab aaabb ccbbb ccddd ccddd"},
    {5, 5, 14, IF_ASKED,
     ".aabb aaabb ccabb ccddd ccddd|"
     ".aaab aaabb ccdbb ccddb ccddd|"
     ".aabb aaabb accbb cccdd cdddd|"
     ".aaab aaabb ccbbb ccddd ccddd|"
     ".aabb aaaab ccdbb ccddb ccddd|"
     ".aabb aaabb ccadb ccddb ccddd|"
     ".aabb aaabb accbb ccddd ccddd"},
    {5, 5, 16, IF_ASKED,
     ".aabb aaabb ccabb ccddd ccddd|"
     ".aaab aaabb ccdbb ccddb ccddd|"
     ".aabb aaabb accbb cccdd cdddd|"
     ".aaab aaabb ccbbb ccddd ccddd|"
     ".aabb aaabb aacbb ccddd ccddd|"
     ".aabb aaaab ccdbb ccddb ccddd|"
     ".aabb aaabb ccdbb ccddd ccddd|"
     ".aabb aaabb ccadb ccddb ccddd|"
     ".aabb aaabb accbb ccddd ccddd|"
     ".aabb aaabb acbbb cccdd cccdd|"
     ".aabb aaabb acbbb ccddd ccddd"},
};

/* Slides the blank from the first cell to its home, taking the row or the column first. */
static void slide_blank(char *letters, puzzle shape, bool row_first) {
    int corner = row_first ? shape.home % shape.cols : shape.home / shape.cols * shape.cols;
    for (int cell = 0, next; cell != shape.home; cell = next) {
        next = cell + ((cell < corner) == row_first ? 1 : shape.cols);
        letters[cell] = letters[next];
    }
    letters[shape.home] = '.';
}

static int count_like_neighbours(const char *letters, puzzle shape) {
    int count = 0;
    for (int cell = 0; cell < puzzle_cells(shape); cell++)
        count += (cell % shape.cols && letters[cell] == letters[cell - 1]) +
                 (cell >= shape.cols && letters[cell] == letters[cell - shape.cols]);
    return count;
}

/* Keeps the patterns as compact as it can around the blank's real home. */
static void fit_to_home(char letters[TABLE_CELLS], puzzle shape) {
    char other[TABLE_CELLS];
    memcpy(other, letters, TABLE_CELLS);
    slide_blank(letters, shape, false);
    slide_blank(other, shape, true);
    if (count_like_neighbours(other, shape) > count_like_neighbours(letters, shape))
        memcpy(letters, other, TABLE_CELLS);
}

static uint8_t number_pattern(tier_plan *plan, cell_set pattern) {
    int number = 0;
    while (number < plan->pattern_count && plan->patterns[number] != pattern)
        number++;
    plan->patterns[number] = pattern;
    plan->pattern_count += number == plan->pattern_count;
    return (uint8_t)number;
}

/* Returns the end of the map. */
static const char *add_partition(tier_plan *plan, const char *map) {
    char letters[TABLE_CELLS] = {0};
    for (int cell = 0; *map && *map != '|'; map++)
        if (*map != ' ')
            letters[cell++] = *map;
    fit_to_home(letters, plan->shape);
    cell_set patterns[PATTERNS] = {0};
    for (int cell = 0; cell < TABLE_CELLS; cell++)
        if (letters[cell] >= 'a')
            patterns[letters[cell] - 'a'] |= cell_bit(cell);
    int size = 0;
    for (; size < PATTERNS && patterns[size]; size++)
        plan->partitions[plan->partition_count][size] = number_pattern(plan, patterns[size]);
    plan->partition_size = size;
    plan->partition_count++;
    return map;
}

static bool plan_multi_tier(puzzle shape, int tier, tier_plan *into) {
    *into = (tier_plan){.shape = shape, .metric = JG_METRIC_MULTI, .tier = tier};
    const labelling *tables = into->labellings;
    bool exists = jg_labellings_of_tier(shape, tier, into->labellings, &into->pruning_depth);
    into->pattern_count =
        same_puzzle(tables[0].shape, tables[1].shape) && tables[0].labels == tables[1].labels
            ? 1
            : AXES;
    return exists;
}

bool jg_plan_tier(puzzle shape, jg_metric metric, int tier, tier_plan *into) {
    if (metric == JG_METRIC_MULTI)
        return plan_multi_tier(shape, tier, into);
    int passed = 0;
    for (size_t i = 0; i < sizeof tiers / sizeof *tiers; i++) {
        if (tiers[i].rows != shape.rows || tiers[i].cols != shape.cols || passed++ < tier)
            continue;
        *into = (tier_plan){.shape = shape,
                            .tier = tier,
                            .pruning_depth = tiers[i].pruning_depth,
                            .only_if_asked = tiers[i].when == IF_ASKED};
        for (const char *map = tiers[i].maps; *map; map += *map == '|')
            map = add_partition(into, map);
        into->has_lanes = shape.rows == 4 && shape.cols == 4 && into->partition_size == 2 &&
                          (has_mirror(shape) || into->partition_count == 2);
        return true;
    }
    return false;
}
