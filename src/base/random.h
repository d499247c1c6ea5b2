/* SplitMix64. What a seed gives is part of the compatibility promise, so none of this may change.
 */
#ifndef JG_BASE_RANDOM_H
#define JG_BASE_RANDOM_H

#include <stdint.h>

static inline uint64_t random_word(uint64_t *state) {
    uint64_t mixed = *state += 0x9E3779B97F4A7C15U;
    mixed = (mixed ^ mixed >> 30) * 0xBF58476D1CE4E5B9U;
    mixed = (mixed ^ mixed >> 27) * 0x94D049BB133111EBU;
    return mixed ^ mixed >> 31;
}

/* Exactly uniform: the few products that would favour some values are drawn again. */
static inline uint32_t random_under(uint64_t *state, uint32_t limit) {
    uint64_t product;
    do
        product = (random_word(state) >> 32) * limit;
    while ((uint32_t)product < limit && (uint32_t)product < -limit % limit);
    return (uint32_t)(product >> 32);
}

#endif
