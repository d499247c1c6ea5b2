#include "pdb/labelled/index.h"

#include <string.h>

static uint32_t power(int base, int exponent) {
    return exponent ? (uint32_t)base * power(base, exponent - 1) : 1;
}

/* All but its tables. `counts` has the number of each digit. */
static part_index describe_part(const int *counts, int base) {
    part_index part = {.base = base, .orders = 1};
    for (int digit = 0; digit < base; digit++)
        part.orders *= (uint32_t)jg_choices(part.positions += counts[digit], counts[digit]);
    part.low_digits = part.positions / 2;
    part.low_codes = power(base, part.low_digits);
    part.high_codes = power(base, part.positions - part.low_digits);
    return part;
}

static label_index describe_index(const uint8_t *labels, int positions, int counts[MOST_LABELS]) {
    int used = 0;
    for (int i = 0; i < positions; i++) {
        counts[labels[i]]++;
        used = labels[i] < used ? used : labels[i] + 1;
    }
    label_index index = {.positions = positions,
                         .word = describe_part(counts, WORD_LABELS),
                         .outer = describe_part(counts + WORD_LABELS, used - WORD_LABELS)};
    assert(used > WORD_LABELS && index.word.orders <= MOST_WORD_ORDERS &&
           index.outer.orders <= UINT16_MAX);
    index.sets = (uint32_t)jg_choices(positions, index.word.positions);
    index.class_bits = ((uint64_t)index.word.orders * index.outer.orders + 63) / 64 * 64;
    return index;
}

uint64_t jg_label_place_bits(const uint8_t *labels, int positions) {
    label_index index = describe_index(labels, positions, (int[MOST_LABELS]){0});
    return index.sets * index.class_bits;
}

/* Lists in order the codes that begin with the digits chosen so far, the highest first. */
static void list_codes(part_index *part, int *counts, int digits_left, uint32_t code,
                       uint16_t *listed) {
    if (!digits_left) {
        part->codes[*listed] =
            (split_code){(uint16_t)(code % part->low_codes), (uint16_t)(code / part->low_codes)};
        part->order_of_code[code] = (*listed)++;
    }
    for (int digit = 0; digit < part->base; digit++) {
        if (!counts[digit])
            continue;
        counts[digit]--;
        list_codes(part, counts, digits_left - 1, code * (uint32_t)part->base + (uint32_t)digit,
                   listed);
        counts[digit]++;
    }
}

/* In 16-bit items. */
static size_t part_size(const part_index *part) {
    return 2 * (size_t)part->orders + (size_t)part->low_codes * part->high_codes;
}

static void fill_part(part_index *part, int *counts, uint16_t *storage) {
    part->codes = (split_code *)storage;
    part->order_of_code = storage + 2 * part->orders;
    list_codes(part, counts, part->positions, 0, &(uint16_t){0});
}

outcome jg_label_index_new(label_index *index, const uint8_t *labels, int positions,
                           budget *memory) {
    int counts[MOST_LABELS] = {0};
    label_index made = describe_index(labels, positions, counts);
    size_t highs = (cell_bit(positions) >> SET_LOW_BITS) + 1, lows = cell_bit(SET_LOW_BITS);
    TRY(jg_budget_allocate(&made.storage, memory,
                           2 * highs + lows + part_size(&made.word) + part_size(&made.outer),
                           sizeof(uint16_t)));
    made.set_high = made.storage.data;
    made.set_low = (uint16_t *)(made.set_high + highs);
    jg_rank_sets(positions, made.word.positions, SET_LOW_BITS, made.set_high, made.set_low);
    fill_part(&made.word, counts, made.set_low + lows);
    fill_part(&made.outer, counts + WORD_LABELS, made.set_low + lows + part_size(&made.word));
    *index = made;
    return DONE;
}

uint64_t jg_label_entry(const label_index *index, const uint8_t *labels) {
    cell_set set = 0;
    uint32_t word = 0, outer = 0;
    for (int i = index->positions; i--;) {
        if (labels[i] < WORD_LABELS) {
            set |= cell_bit(i);
            word = word * WORD_LABELS + labels[i];
        } else {
            outer = outer * (uint32_t)index->outer.base + labels[i] - WORD_LABELS;
        }
    }
    return set_rank(index, set) * index->class_bits +
           (uint64_t)index->outer.order_of_code[outer] * index->word.orders +
           index->word.order_of_code[word];
}
