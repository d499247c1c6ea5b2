#include "pdb/index.h"

#include <math.h>

double jg_choices(int n, int k) {
    double choices = 1;
    for (int i = 1; i <= k && i <= n - k; i++)
        choices = round(choices * (n + 1 - i) / i);
    return choices;
}

void jg_rank_sets(int cells, int tiles, int low_bits, uint32_t *high, uint16_t *low) {
    uint16_t with_count[WIDE_LOW_BITS + 1] = {0};
    /* Sets are ordered by their high bits first. `low` ranks the low bits among those with as many
     * set; `high` counts the sets that have smaller high bits. */
    for (uint32_t bits = 0; bits < cell_bit(low_bits); bits++)
        low[bits] = with_count[count_cells(bits)]++;
    for (uint32_t bits = 0, rank = 0; bits <= (cell_bit(cells) - 1) >> low_bits; bits++) {
        int rest = tiles - count_cells(bits);
        high[bits] = rank;
        rank += rest >= 0 && rest <= low_bits ? with_count[rest] : 0U;
    }
}

static outcome begin(class_index *index, int cells, int tiles, budget *memory) {
    index->low_bits = cells <= NARROW_CELLS ? NARROW_LOW_BITS : WIDE_LOW_BITS;
    index->sets = (uint32_t)jg_choices(cells, tiles);
    index->next_set = cell_bit(tiles) - 1;
    uint32_t lows = cell_bit(index->low_bits),
             highs = ((cell_bit(cells) - 1) >> index->low_bits) + 1;
    TRY(jg_pages_new(&index->storage, memory,
                     index->sets * sizeof(class_entry) + highs * sizeof(uint32_t) +
                         lows * sizeof(uint16_t)));
    class_entry *entries = index->storage.data;
    uint32_t *high = (uint32_t *)(entries + index->sets);
    uint16_t *low = (uint16_t *)(high + highs);
    jg_rank_sets(cells, tiles, index->low_bits, high, low);
    index->lookup = (class_lookup){high, low, entries};
    return DONE;
}

outcome jg_index_classes(class_index *index, puzzle shape, int tiles, time_slice *slice) {
    if (!index->storage.data)
        TRY(begin(index, puzzle_cells(shape), tiles, slice->memory));
    assert(index->storage.data);
    geometry board = geometry_of(shape);
    while (index->sets_done < index->sets) {
        class_entry *entry = (class_entry *)index->storage.data + index->sets_done;
        entry->words[3] = index->classes << 4;
        cell_set left = board.all & ~index->next_set;
        for (uint32_t number = 0; left; number++, index->classes++) {
            cell_set region = region_of(&board, index->next_set, first_cell(left));
            left &= ~region;
            assert(number < 16);
            for (; number && region; region &= region - 1)
                entry->words[first_cell(region) / 8] |= number << first_cell(region) % 8 * 4;
        }
        index->next_set = next_set(index->next_set);
        if (++index->sets_done % 8192 == 0 && slice_over(slice))
            return MORE;
    }
    return DONE;
}
