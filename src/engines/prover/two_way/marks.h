/* The boards that a marking pass has met, as a Bloom filter with two bits per board, both in one
 * word. It may hold boards that were never marked, which costs only time. */
#ifndef JG_PROVER_TWO_WAY_MARKS_H
#define JG_PROVER_TWO_WAY_MARKS_H

#include <stdatomic.h>
#include <stdbool.h>
#include <stdint.h>

typedef struct {
    _Atomic uint32_t *words;
    uint32_t count;
} mark_set;

/* `hash` needs only good high bits. */
static inline _Atomic uint32_t *mark_word(mark_set marks, uint64_t hash) {
    return marks.words + ((hash >> 32) * marks.count >> 32);
}

static inline uint32_t mark_bits(uint64_t hash) {
    return UINT32_C(1) << (hash >> 27 & 31) | UINT32_C(1) << (hash >> 22 & 31);
}

static inline bool is_marked(mark_set marks, uint64_t hash) {
    return !(mark_bits(hash) & ~atomic_load_explicit(mark_word(marks, hash), memory_order_relaxed));
}

static inline void mark(mark_set marks, uint64_t hash) {
    atomic_fetch_or_explicit(mark_word(marks, hash), mark_bits(hash), memory_order_relaxed);
}

#endif
