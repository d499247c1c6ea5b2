/* Whole numbers of any size, for counting solutions. A number is `size` limbs of nine decimal
 * digits, the least significant first. */
#ifndef JG_BASE_DECIMAL_H
#define JG_BASE_DECIMAL_H

#include <stdint.h>
#include <stdio.h>

enum {
    LIMB_DIGITS = 9,
    LIMB_BASE = 1000000000
};

static inline void decimal_add(uint32_t *sum, const uint32_t *more, size_t size) {
    for (uint32_t carry = 0; size--; sum++) {
        *sum += *more++ + carry;
        carry = *sum >= LIMB_BASE;
        *sum -= carry * LIMB_BASE;
    }
}

/* `text` has room for size * LIMB_DIGITS + 1. */
static inline void decimal_print(const uint32_t *number, size_t size, char *text) {
    while (size > 1 && !number[size - 1])
        size--;
    for (int width = 1; size--; width = LIMB_DIGITS)
        text +=
            snprintf(text, LIMB_DIGITS + 1, "%0*u", width, (unsigned)(number[size] % LIMB_BASE));
}

#endif
