#include "engines/suboptimal/beam/expand.h"

#include "os/processor.h"

#if defined(__x86_64__)
#include <immintrin.h>
#elif defined(__wasm_simd128__)
#include <wasm_simd128.h>
#endif

/* ---- Vectors ---- */

/* A window's hidden layer before its ReLU. The bytes are signed, but sums of them may wrap. */
typedef uint8_t hidden __attribute__((vector_size(CHANNELS), aligned(1), may_alias));
/* Windows' outputs, with each two neighbouring channels in one lane. */
typedef int16_t output_sum __attribute__((vector_size(CHANNELS)));
typedef uint16_t byte_pairs __attribute__((vector_size(CHANNELS), aligned(1), may_alias));

typedef struct {
    int32_t first, second;
} two_totals;

#if defined(__x86_64__)
TARGET_AVX2 static inline void add_output_avx2(output_sum *sum, const hidden *layer,
                                               const int8_t *weights) {
    __m256i active = _mm256_max_epi8((__m256i)*layer, _mm256_setzero_si256());
    *sum += (output_sum)_mm256_maddubs_epi16(active, (__m256i) * (const hidden *)weights);
}

TARGET_AVX2 static inline two_totals totals_avx2(const output_sum *first,
                                                 const output_sum *second) {
    __m256i ones = _mm256_set1_epi16(1);
    __m256i both = _mm256_hadd_epi32(_mm256_madd_epi16((__m256i)*first, ones),
                                     _mm256_madd_epi16((__m256i)*second, ones));
    __m128i half = _mm_add_epi32(_mm256_castsi256_si128(both), _mm256_extracti128_si256(both, 1));
    half = _mm_hadd_epi32(half, half);
    return (two_totals){_mm_cvtsi128_si32(half), _mm_extract_epi32(half, 1)};
}
#endif

#if defined(__wasm_simd128__)
/* These pair other channels in a lane, but only the total matters. */
SPECIALISED void add_output(output_sum *sum, const hidden *layer, const int8_t *weights,
                            bool avx2) {
    (void)avx2;
    UNROLL_FULLY
    for (int half = 0; half < 2; half++) {
        v128_t active =
            wasm_i8x16_max(wasm_v128_load((const v128_t *)layer + half), wasm_i8x16_splat(0));
        v128_t factors = wasm_v128_load((const v128_t *)weights + half);
        v128_t products = wasm_i16x8_add(wasm_i16x8_extmul_low_i8x16(active, factors),
                                         wasm_i16x8_extmul_high_i8x16(active, factors));
        wasm_v128_store((v128_t *)sum + half,
                        wasm_i16x8_add(wasm_v128_load((v128_t *)sum + half), products));
    }
}

SPECIALISED int32_t total_of(const output_sum *sum) {
    v128_t four =
        wasm_i32x4_add(wasm_i32x4_extadd_pairwise_i16x8(wasm_v128_load(sum)),
                       wasm_i32x4_extadd_pairwise_i16x8(wasm_v128_load((const v128_t *)sum + 1)));
    v128_t two = wasm_i32x4_add(four, wasm_i64x2_shuffle(four, four, 1, 0));
    return wasm_i32x4_extract_lane(two, 0) + wasm_i32x4_extract_lane(two, 1);
}
#else
SPECIALISED void add_output(output_sum *sum, const hidden *layer, const int8_t *weights,
                            bool avx2) {
#if defined(__x86_64__)
    if (avx2) {
        add_output_avx2(sum, layer, weights);
        return;
    }
#endif
    (void)avx2;
    byte_pairs values = (byte_pairs)*layer, factors = *(const byte_pairs *)weights;
    output_sum even = (output_sum)(values << 8) >> 8, odd = (output_sum)values >> 8;
    *sum += (even & ~(even >> 15)) * ((output_sum)(factors << 8) >> 8) +
            (odd & ~(odd >> 15)) * ((output_sum)factors >> 8);
}

SPECIALISED int32_t total_of(const output_sum *sum) {
    int32_t total = 0;
    for (int lane = 0; lane < CHANNELS / 2; lane++)
        total += (*sum)[lane];
    return total;
}
#endif

SPECIALISED two_totals totals_of(const output_sum *first, const output_sum *second, bool avx2) {
#if defined(__x86_64__)
    if (avx2)
        return totals_avx2(first, second);
#endif
    (void)avx2;
    return (two_totals){total_of(first), total_of(second)};
}

/* The embedding of a code that lies that far from a window's middle. */
SPECIALISED const hidden *embedding(const network *net, int down, int across, size_t code) {
    return (const hidden *)net->embeddings[3 * down + across + 4][code];
}

/* The hidden layer of the window around `middle`, without the cell that is that far from it. */
SPECIALISED void sum_window(hidden *layer, const grid *area, const network *net,
                            const grid_cell *middle, ptrdiff_t stride, int skip_down,
                            int skip_across) {
    *layer = *(const hidden *)area->bias;
    UNROLL_FULLY
    for (int cell = 0; cell < WINDOW_CELLS; cell++) {
        int down = cell / 3 - 1, across = cell % 3 - 1;
        if (down != skip_down || across != skip_across)
            *layer += *embedding(net, down, across, middle[down * stride + across].code);
    }
}

/* ---- Children ---- */

/* The hidden layers of the nine windows that hold the blank, without the blank's own embedding. */
typedef struct {
    hidden layers[3][3];
} blank_windows;

/* Offsets in a slide's own terms, `ahead` of the blank and `aside` from its line, as the two
 * arguments `down, across`. */
#define TURNED(ahead, aside) vertical ? sign *(ahead) : (aside), vertical ? (aside) : sign *(ahead)

SPECIALISED hidden *window_at(blank_windows *windows, int down, int across) {
    return &windows->layers[down + 1][across + 1];
}

/* Moves the blank from `blank` by one cell, over a tile whose code changes from `before` to
 * `after`. The cells are not written: nothing behind the blank is read again. In each of three
 * lines, the blank leaves one window and enters another. Returns the change in the settled windows'
 * score, and the score of the windows that now hold the blank. */
SPECIALISED two_totals step_windows(blank_windows *windows, const grid *area, const network *net,
                                    const grid_cell *cells, ptrdiff_t stride, ptrdiff_t blank,
                                    size_t before, size_t after, int move, bool avx2) {
    const bool vertical = move < LEFT;
    const int sign = move & 1 ? 1 : -1;
    ptrdiff_t step = sign * (vertical ? stride : 1);
    output_sum gained = {0}, lost = {0}, around = {0};
    UNROLL_FULLY
    for (int aside = -1; aside <= 1; aside++) {
        ptrdiff_t line = blank + aside * (vertical ? 1 : stride);
        int8_t(*outputs)[CHANNELS] = area->outputs + line;
        hidden *behind = window_at(windows, TURNED(-1, aside)),
               *level = window_at(windows, TURNED(0, aside)),
               *ahead = window_at(windows, TURNED(1, aside));
        hidden layer = *behind + *embedding(net, TURNED(1, -aside), after);
        add_output(&gained, &layer, outputs[-step], avx2);
        *behind = *level + *embedding(net, TURNED(0, -aside), after) -
                  *embedding(net, TURNED(1, -aside), before);
        *level = *ahead + *embedding(net, TURNED(-1, -aside), after) -
                 *embedding(net, TURNED(0, -aside), before);
        sum_window(ahead, area, net, cells + line + 2 * step, stride, TURNED(-1, -aside));
        layer = *ahead + *embedding(net, TURNED(-1, -aside), before);
        add_output(&lost, &layer, outputs[2 * step], avx2);
        UNROLL_FULLY
        for (int place = -1; place <= 1; place++) {
            layer = *window_at(windows, TURNED(place, aside)) +
                    *embedding(net, TURNED(-place, -aside), BLANK_CODE + (size_t)move);
            add_output(&around, &layer, outputs[(place + 1) * step], avx2);
        }
    }
    gained -= lost;
    return totals_of(&gained, &around, avx2);
}

/* Each slide is the last one and a step more, so it costs one update. */
SPECIALISED void add_slides(const grid *area, const grid_cell *cells, const beam_node *parent,
                            uint32_t index, const blank_windows *at_parent, int move, int longest,
                            candidate_list *into, bool avx2) {
    const int axis = move >> 1, sign = move & 1 ? 1 : -1;
    const network *net = area->net;
    const phase_weights *weights = area->weights;
    int at[2] = {parent->blank[0], parent->blank[1]};
    int reach = sign > 0 ? area->sides[axis] - 1 - at[axis] : at[axis];
    ptrdiff_t stride = area->stride, step = sign * (axis ? 1 : stride);
    ptrdiff_t blank = grid_index(area, at[0], at[1]);
    blank_windows windows = *at_parent;
    uint64_t hash = parent->hash;
    int32_t settled = parent->settled, distance = parent->distance;
    reach = reach < longest ? reach : longest;
    into->generated += (unsigned)reach;
    for (int length = 1; length <= reach; length++, blank += step) {
        grid_cell tile = cells[blank + step];
        int way[2] = {tile.home[0] - at[0], tile.home[1] - at[1]};
        uint8_t code = grid_code(area, way[0], way[1]);
        settled += tile_score(weights, tile.home_ring, code, way[0], way[1]);
        distance += sign * way[axis] > 0 ? 1 : -1;
        way[axis] -= sign;
        at[axis] += sign;
        settled -= tile_score(weights, tile.home_ring, tile.code, way[0], way[1]);
        hash += (uint64_t)(tile.home[0] + (tile.home[1] << 8) + 1) *
                (area->keys[blank] - area->keys[blank + step]);
        two_totals change =
            step_windows(&windows, area, net, cells, stride, blank, tile.code, code, move, avx2);
        settled += change.first;
        int32_t rank =
            settled + change.second + area->blank_scores[0][at[0]] + area->blank_scores[1][at[1]];
        rank = distance ? rank : GOAL_RANK;
        uint32_t count = into->count;
        into->nodes[count] = (beam_node){.hash = hash,
                                         .rank = rank,
                                         .settled = settled,
                                         .distance = distance,
                                         .parent = index,
                                         .last = {(uint8_t)move, (uint8_t)length}};
        into->ranks[count] = rank;
        into->count = count + ((rank < into->cutoff) & (distance <= into->most_distance));
    }
}

SPECIALISED void expand(const grid *area, const grid_cell *cells, const beam_node *parent,
                        uint32_t index, unsigned moves, int longest, candidate_list *into,
                        bool avx2) {
    const grid_cell *blank = cells + grid_index(area, parent->blank[0], parent->blank[1]);
    ptrdiff_t stride = area->stride;
    blank_windows windows;
    UNROLL_FULLY
    for (int window = 0; window < WINDOW_CELLS; window++) {
        int down = window / 3 - 1, across = window % 3 - 1;
        sum_window(window_at(&windows, down, across), area, area->net,
                   blank + down * stride + across, stride, -down, -across);
    }
    UNROLL_FULLY
    for (int move = 0; move < DIRECTIONS; move++)
        if (moves >> move & 1)
            add_slides(area, cells, parent, index, &windows, move, longest, into, avx2);
}

/* ---- The cut ---- */

SPECIALISED uint32_t count_below(const candidate_list *list, int32_t cutoff) {
    uint32_t count = 0;
    for (uint32_t i = 0; i < list->count; i++)
        count += list->ranks[i] < cutoff;
    return count;
}

/* Bisects for the cutoff. Each probe is a pass over all ranks, but a vectorised one. */
SPECIALISED void cut(candidate_list *list, uint32_t width) {
    if (list->count <= width)
        return;
    int32_t low = INT32_MAX, high = INT32_MIN;
    for (uint32_t i = 0; i < list->count; i++) {
        low = list->ranks[i] < low ? list->ranks[i] : low;
        high = list->ranks[i] > high ? list->ranks[i] : high;
    }
    /* At most `width` rank below `low`, and more than that at or below `high`. */
    uint32_t below = 0;
    while (low < high && below < width - width / 32) {
        int32_t middle = high - (high - low) / 2;
        uint32_t count = count_below(list, middle);
        high = count > width ? middle - 1 : high;
        low = count > width ? low : middle;
        below = count > width ? below : count;
    }
    uint32_t ties = width - below, kept = 0;
    for (uint32_t i = 0; i < list->count; i++) {
        int32_t rank = list->ranks[i];
        uint32_t tied = (rank == low) & (ties > 0);
        list->nodes[kept] = list->nodes[i];
        list->ranks[kept] = rank;
        kept += (rank < low) | tied;
        ties -= tied;
    }
    list->count = kept;
    list->cutoff = low;
}

/* ---- A whole board ---- */

SPECIALISED uint32_t score(const grid *area, const grid_cell *cells, const uint8_t blank[2],
                           bool avx2) {
    uint32_t total = 0;
    for (int row = -1; row <= area->sides[0]; row++) {
        for (int col = -1; col <= area->sides[1]; col++) {
            int middle = grid_index(area, row, col);
            grid_cell tile = cells[middle];
            if (tile.code < WAYS)
                total += (uint32_t)tile_score(area->weights, tile.home_ring, tile.code,
                                              tile.home[0] - row, tile.home[1] - col);
            if (abs(row - blank[0]) <= 1 && abs(col - blank[1]) <= 1)
                continue;
            hidden layer;
            output_sum sum = {0};
            sum_window(&layer, area, area->net, cells + middle, area->stride, 2, 2);
            add_output(&sum, &layer, area->outputs[middle], avx2);
            total += (uint32_t)totals_of(&sum, &sum, avx2).first;
        }
    }
    return total;
}

/* NOLINTBEGIN(bugprone-macro-parentheses): `target` is an attribute */
#define DEFINE_LOOPS(name, target, avx2)                                                           \
    target static void name##_expand(const grid *area, const grid_cell *cells,                     \
                                     const beam_node *parent, uint32_t index, unsigned moves,      \
                                     int longest, candidate_list *into) {                          \
        if (longest == 1)                                                                          \
            expand(area, cells, parent, index, moves, 1, into, avx2);                              \
        else                                                                                       \
            expand(area, cells, parent, index, moves, longest, into, avx2);                        \
    }                                                                                              \
    target static void name##_cut(candidate_list *list, uint32_t width) {                          \
        cut(list, width);                                                                          \
    }                                                                                              \
    target static uint32_t name##_score(const grid *area, const grid_cell *cells,                  \
                                        const uint8_t blank[2]) {                                  \
        return score(area, cells, blank, avx2);                                                    \
    }                                                                                              \
    static const beam_loops name = {name##_expand, name##_cut, name##_score};
/* NOLINTEND(bugprone-macro-parentheses) */

DEFINE_LOOPS(portable, , false)
DEFINE_LOOPS(tuned, TARGET_AVX2, true)

const beam_loops *jg_beam_loops(void) {
    return jg_use_avx2() ? &tuned : &portable;
}
