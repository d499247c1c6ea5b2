/* An abstraction of a custom puzzle, and the index of its table.
 *
 * It follows a few groups of interchangeable tiles, with the blanks as the last group, and treats
 * all other tiles as filler. A state is a set of places for each group, where the places are the
 * cells that are not walls. A group's rank is that of its set among the places that the earlier
 * groups leave, in the combinatorial number system. The index has those ranks as its digits, so it
 * has no gaps, and states that differ only in their blanks lie together, in one "row". */
#ifndef JG_PDB_CUSTOM_ABSTRACTION_H
#define JG_PDB_CUSTOM_ABSTRACTION_H

#include "board/board.h"

enum {
    TABLE_PLACES = 64,
    MOST_GROUPS = 16,
    OFF_TABLE = 0xFF,
    /* An entry is one more than its distance, but at most 255; or else this. */
    UNREACHABLE_ENTRY = 0,
    LONGEST_ROW = 1 << 16
};

typedef uint64_t place_set;

/* A table file's contents begin with this, byte for byte, and go on with the entries. */
typedef struct {
    place_set homes[MOST_GROUPS];           /* that the group must fill */
    place_set allowed[MOST_GROUPS];         /* where it may end */
    uint8_t next[TABLE_PLACES][DIRECTIONS]; /* or OFF_TABLE */
    uint8_t counts[MOST_GROUPS];
    uint8_t places, groups, is_multi;
    uint8_t is_additive; /* the filler moves at no cost, so that disjoint tables can be added */
    uint8_t padding[44];
} abstraction;

_Static_assert(sizeof(abstraction) == 576, "an abstraction has no hidden padding");

typedef struct {
    abstraction of;
    uint32_t ranks[MOST_GROUPS];                     /* how many each group has */
    uint32_t choose[TABLE_PLACES + 1][TABLE_PLACES]; /* [k][n] is n choose k, where that fits */
} abstract_index;

static inline place_set place_bit(int number) {
    return (place_set)1 << number;
}

double jg_abstract_states(const abstraction *self);

/* Whether these bytes, from a file, describe a table of `size` bytes that could be built. */
bool jg_is_abstraction(const void *contents, size_t size);

uint64_t jg_abstraction_hash(const abstraction *self);

/* For fewer than 2^32 states. */
void jg_abstract_index(abstract_index *into, const abstraction *of);

SPECIALISED uint32_t group_rank(const abstract_index *index, place_set group, place_set taken) {
    uint32_t rank = 0;
    for (int k = 1; group; group &= group - 1, k++)
        rank += index->choose[k][count_bits(~taken & ~group & (group - 1))];
    return rank;
}

SPECIALISED uint32_t abstract_rank(const abstract_index *index, const place_set *groups) {
    uint32_t rank = 0;
    place_set taken = 0;
    for (int group = 0; group < index->of.groups; taken |= groups[group++])
        rank = rank * index->ranks[group] + group_rank(index, groups[group], taken);
    return rank;
}

#endif
