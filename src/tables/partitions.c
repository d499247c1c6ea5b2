#include "tables/partitions.h"

enum {
    ANY_HOME = -1
};

/* A map gives each cell in reading order a letter, its pattern, skipping the blank's home; a dot
 * may mark that. The first row that fits is used. Rival maps were compared on random boards. */
static const struct {
    int rows, cols, home, tier, run_length;
    const char *map;
} partitions[] = {
    {2, 2, ANY_HOME, 0, 8, "aaa"},
    {3, 2, ANY_HOME, 0, 8, "aaaaa"},
    {4, 2, ANY_HOME, 0, 8, "aaa bbbb"},
    {5, 2, ANY_HOME, 0, 8, "aaaa bbbbb"},
    {3, 3, ANY_HOME, 0, 8, "aaaa bbbb"},
    {6, 2, ANY_HOME, 0, 12, "aaaaa bbbbbb"},
    {6, 2, ANY_HOME, 1, 20, "aaa bbbbbbbb"},
    {7, 2, ANY_HOME, 0, 18, "aaaaaaa bbbbbb"},
    {8, 2, ANY_HOME, 0, 12, "aaa bbbbbb cccccc"},
    {8, 2, ANY_HOME, 1, 20, "aaaaaaa bbbbbbbb"},
    {4, 3, ANY_HOME, 0, 10, "aaaaa bbbbbb"},
    {4, 3, ANY_HOME, 1, 14, "aaaaaaaa bbb"},
    {5, 3, ANY_HOME, 0, 10, "aa bbbbbb cccccc"},
    {5, 3, ANY_HOME, 1, 16, "aaaaaaaa bbbbbb"},
    {4, 4, ANY_HOME, 0, 10, "aaa bbcc bbcc bbcc"},
    {4, 4, ANY_HOME, 1, 14, "aaaaaaa bbbbbbbb"},
    {9, 2, ANY_HOME, 0, 16, "aaaaa bbbbbb cccccc"},
    {10, 2, ANY_HOME, 0, 16, "a bbbbbb cccccc dddddd"},
    {11, 2, ANY_HOME, 0, 16, "aaa bbbbbb cccccc dddddd"},
    {12, 2, ANY_HOME, 0, 16, "aaaaa bbbbbb cccccc dddddd"},
    {6, 3, ANY_HOME, 0, 14, "aaaaa bbbbbb cccccc"},
    {7, 3, ANY_HOME, 0, 14, "aa bbbbbb cccccc dddddd"},
    {8, 3, ANY_HOME, 0, 14, "aaaaa bbbbbb cccccc dddddd"},
    {5, 4, ANY_HOME, 0, 14, "abb aabb ccdd ccdd ccdd"},
    {6, 4, ANY_HOME, 0, 14, "abb aabb aabb ccdd ccdd ccdd"},
    {5, 5, ANY_HOME, 0, 14, "aabb aaabb ccabb ccddd ccddd"},
};

static void read_map(const char *map, partition *into) {
    for (int cell = 0; *map; map++) {
        if (*map == ' ' || *map == '.')
            continue;
        cell += cell == into->shape.home;
        int pattern = *map - 'a';
        into->patterns[pattern] |= cell_bit(cell++);
        if (into->pattern_count <= pattern)
            into->pattern_count = pattern + 1;
    }
}

bool jg_partition_of(puzzle shape, int tier, partition *into) {
    for (size_t i = 0; i < sizeof partitions / sizeof *partitions; i++) {
        if (partitions[i].rows != shape.rows || partitions[i].cols != shape.cols ||
            (partitions[i].home != ANY_HOME && partitions[i].home != shape.home) ||
            partitions[i].tier != tier)
            continue;
        *into = (partition){.shape = shape,
                            .run_length = partitions[i].run_length,
                            .only_if_asked = tier == TIERS - 1};
        read_map(partitions[i].map, into);
        return true;
    }
    return false;
}
