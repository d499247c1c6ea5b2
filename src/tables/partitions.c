#include "tables/partitions.h"

enum {
    UNASKED,
    IF_ASKED
};

/* A shape's tiers, weakest first. A map gives each cell in reading order a letter, its pattern,
 * skipping the blank's home; spaces are for the eye. Rival maps were compared on random boards. */
static const struct {
    int rows, cols, run_length, when;
    const char *map;
} partitions[] = {
    {2, 2, 8, UNASKED, "aaa"},
    {3, 2, 8, UNASKED, "aaaaa"},
    {4, 2, 8, UNASKED, "aaa bbbb"},
    {5, 2, 8, UNASKED, "aaaa bbbbb"},
    {6, 2, 12, UNASKED, "aaaaa bbbbbb"},
    {6, 2, 20, UNASKED, "aaa bbbbbbbb"},
    {7, 2, 18, UNASKED, "aaaaaaa bbbbbb"},
    {8, 2, 12, UNASKED, "aaa bbbbbb cccccc"},
    {8, 2, 20, UNASKED, "aaaaaaa bbbbbbbb"},
    {9, 2, 16, UNASKED, "aaaaa bbbbbb cccccc"},
    {9, 2, 20, IF_ASKED, "a bbbbbbbb cccccccc"},
    {10, 2, 16, UNASKED, "aaaaaaa bbbbbb cccccc"},
    {11, 2, 16, UNASKED, "aaa bbbbbb cccccc dddddd"},
    {12, 2, 16, UNASKED, "aaaaa bbbbbb cccccc dddddd"},

    {3, 3, 8, UNASKED, "aaaa bbbb"},
    {4, 3, 10, UNASKED, "aaaaa bbbbbb"},
    {4, 3, 14, UNASKED, "aaaaaaaa bbb"},
    {5, 3, 10, UNASKED, "aa bbbbbb cccccc"},
    {5, 3, 16, UNASKED, "aaaaaaaa bbbbbb"},
    {6, 3, 14, UNASKED, "aaaaa bbbbbb cccccc"},
    {6, 3, 16, UNASKED, "aaa bbbbbbb ccccccc"},
    {7, 3, 14, UNASKED, "aa bbbbbb cccccc dddddd"},
    {7, 3, 18, IF_ASKED, "aaaaaa bbbbbbb ccccccc"},
    {8, 3, 14, UNASKED, "aaaaa bbbbbb cccccc dddddd"},
    {8, 3, 18, IF_ASKED, "aa bbbbbbb ccccccc ddddddd"},

    {4, 4, 10, UNASKED, "aaa bbcc bbcc bbcc"},
    {4, 4, 14, UNASKED, "aaaaaaa bbbbbbbb"},
    {5, 4, 14, UNASKED, "aaa aaaa bbcc bbcc bbcc"},
    {6, 4, 14, UNASKED, "abb aabb aabb ccdd ccdd ccdd"},

    {5, 5, 14, UNASKED, "aabb aaabb ccabb ccddd ccddd"},
    {5, 5, 16, IF_ASKED, "aabb aaabb ccbbb ccddd ccddd"},
};

static void read_map(const char *map, partition *into) {
    for (int cell = 0; *map; map++) {
        if (*map == ' ')
            continue;
        cell += cell == into->shape.home;
        int pattern = *map - 'a';
        into->patterns[pattern] |= cell_bit(cell++);
        if (into->pattern_count <= pattern)
            into->pattern_count = pattern + 1;
    }
}

bool jg_partition_of(puzzle shape, int tier, partition *into) {
    int passed = 0;
    for (size_t i = 0; i < sizeof partitions / sizeof *partitions; i++) {
        if (partitions[i].rows != shape.rows || partitions[i].cols != shape.cols || passed++ < tier)
            continue;
        *into = (partition){.shape = shape,
                            .tier = tier,
                            .run_length = partitions[i].run_length,
                            .only_if_asked = partitions[i].when == IF_ASKED};
        read_map(partitions[i].map, into);
        return true;
    }
    return false;
}
