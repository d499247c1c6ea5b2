/* Every compiler extension that the library uses. These are the gcc and clang spellings. */
#ifndef JG_BASE_COMPILER_H
#define JG_BASE_COMPILER_H

#include <stdint.h>
#include <stdio.h>

/* For a function that must be compiled anew for each constant argument that it is given. */
#define SPECIALISED static inline __attribute__((always_inline))

#define NEVER_INLINE __attribute__((noinline))
#define UNLIKELY(condition) __builtin_expect(!!(condition), 0)
#define PREFETCH(address) __builtin_prefetch(address)
#define UNROLL_16 _Pragma("GCC unroll 16")

/* For a loop of at most 16 turns, whose count is a constant once it is inlined. */
#ifdef __clang__
#define UNROLL_FULLY _Pragma("clang loop unroll(full)")
#else
#define UNROLL_FULLY UNROLL_16
#endif

/* Has the compiler check a function's arguments against its format. To MinGW, plain `printf` means
 * Microsoft's dialect. */
#ifdef __MINGW32__
#define PRINTF_LIKE(format_at, first_at)                                                           \
    __attribute__((format(__MINGW_PRINTF_FORMAT, format_at, first_at)))
#else
#define PRINTF_LIKE(format_at, first_at) __attribute__((format(printf, format_at, first_at)))
#endif

/* For a function whose result is a format with the same conversions as its first argument. */
#define KEEPS_FORMAT __attribute__((format_arg(1)))

/* For a function that is called only if jg_use_avx2() is true. */
#if defined(__x86_64__)
#define TARGET_AVX2 __attribute__((target("avx2,bmi,bmi2")))
#else
#define TARGET_AVX2
#endif

/* 32 bytes of any type and alignment, which are copied as one vector. */
typedef char vector32 __attribute__((vector_size(32), aligned(1), may_alias));

/* Four numbers, on which C's operators work lane by lane, and the same bytes as eight. */
typedef uint64_t four_lanes __attribute__((vector_size(32), aligned(8), may_alias));
typedef uint32_t eight_lanes __attribute__((vector_size(32), aligned(8), may_alias));

/* The position of the lowest or highest set bit. `bits` must not be 0. */
static inline int lowest_bit(uint32_t bits) {
    return __builtin_ctz(bits);
}

static inline int lowest_bit64(uint64_t bits) {
    return __builtin_ctzll(bits);
}

static inline int highest_bit(uint64_t bits) {
    return 63 - __builtin_clzll(bits);
}

/* The bits of `value` that `mask` selects, packed together. */
static inline uint32_t extract_bits(uint32_t value, uint32_t mask) {
    uint32_t extracted = 0;
    for (int count = 0; mask; mask &= mask - 1, count++)
        extracted |= (value >> lowest_bit(mask) & 1) << count;
    return extracted;
}

/* The same, for a function that is TARGET_AVX2. */
TARGET_AVX2 static inline uint32_t extract_bits_tuned(uint32_t value, uint32_t mask) {
#if defined(__x86_64__)
    return __builtin_ia32_pext_si(value, mask);
#else
    return extract_bits(value, mask);
#endif
}

static inline int count_bits(uint64_t bits) {
    return __builtin_popcountll(bits);
}

#endif
