/* The table builder against a plain breadth-first search, and the file format. */
#include "support.h"

#include "pdb/pdb_set.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static budget memory;
static thread_pool *pool;

typedef struct {
    class_index index;
    pages bits;
    int depth;
} built;

static time_slice whole(int threads) {
    return (time_slice){.memory = &memory, .pool = &pool, .threads = threads, .deadline = INFINITY};
}

static built build(puzzle shape, cell_set homes, int threads) {
    built table = {0};
    time_slice slice = whole(threads);
    depth_sweep *builder = NULL;
    assert_int_equal(jg_index_classes(&table.index, shape, count_cells(homes), &slice), DONE);
    assert_int_equal(jg_build_pattern(&builder, shape, homes, &table.index, &table.bits, &slice),
                     DONE);
    table.depth = jg_pattern_depth(builder);
    jg_depth_sweep_free(builder, &memory);
    return table;
}

static void discard(built *table) {
    jg_pages_free(&table->bits, &memory);
    jg_pages_free(&table->index.storage, &memory);
}

/* A state is a number in base `cells`: the blank's cell, then each tile's. */
static void check_entry(const built *table, const int *places, int tiles, int distance) {
    uint8_t order[PATTERN_TILES] = {0};
    cell_set taken = 0;
    for (int tile = 0; tile < tiles; tile++)
        taken |= cell_bit(places[tile + 1]);
    for (int tile = 0; tile < tiles; tile++)
        order[count_cells(taken & (cell_bit(places[tile + 1]) - 1))] = (uint8_t)tile;
    uint64_t entry = (uint64_t)class_of(&table->index, taken, places[0]) * jg_class_bits(tiles) +
                     order_rank(order, tiles);
    assert_int_equal(((const uint8_t *)table->bits.data)[entry / 8] >> entry % 8 & 1,
                     distance >> 1 & 1);
}

static void compare_with_plain_search(puzzle shape, cell_set homes) {
    built table = build(shape, homes, 2);
    int cells = puzzle_cells(shape), tiles = count_cells(homes), weights[PATTERN_TILES + 2] = {1};
    int goal = shape.home, deepest = 0;
    for (int i = 1; i <= tiles + 1; i++)
        weights[i] = weights[i - 1] * cells;
    for (int i = 1, rest = (int)homes; rest; rest &= rest - 1, i++)
        goal += first_cell((cell_set)rest) * weights[i];
    size_t states = (size_t)weights[tiles + 1], count = 1, next_count = 0;
    uint8_t *done = calloc(states, 1);
    int *layer = calloc(4 * states, sizeof(int)), *next = calloc(4 * states, sizeof(int));
    if (!done || !layer || !next)
        abort();
    layer[0] = goal;
    for (int distance = 0; count; distance++, count = next_count, next_count = 0) {
        for (size_t at = 0; at < count; at++) {
            int state = layer[at], places[PATTERN_TILES + 1] = {0};
            if (done[state])
                continue;
            done[state] = 1;
            deepest = distance;
            for (int i = 0; i <= tiles; i++)
                places[i] = state / weights[i] % cells;
            check_entry(&table, places, tiles, distance);
            for (int move = 0; move < DIRECTIONS; move++) {
                int cell = neighbour(shape.rows, shape.cols, places[0], move), tile = tiles;
                while (tile && places[tile] != cell)
                    tile--;
                if (cell >= 0 && tile)
                    next[next_count++] = state + (cell - places[0]) * (1 - weights[tile]);
                else if (cell >= 0)
                    layer[count++] = state + cell - places[0]; /* other tiles move for free */
            }
        }
        memcpy(layer, next, next_count * sizeof(int));
    }
    assert_int_equal(table.depth, deepest);
    free(done);
    free(layer);
    free(next);
    discard(&table);
}

TEST(every_entry_matches_a_plain_search) {
    compare_with_plain_search((puzzle){4, 4, 0}, 0x0002);
    compare_with_plain_search((puzzle){4, 4, 5}, 0x0033 ^ 0x0020 ^ 0x8000);
    compare_with_plain_search((puzzle){4, 3, 1}, 0x003D);
    compare_with_plain_search((puzzle){3, 3, 4}, 0x016D);
    compare_with_plain_search((puzzle){6, 2, 2}, 0x0F01);
    compare_with_plain_search((puzzle){5, 5, 0}, 0x0062);
}

TEST(sizes_and_depths_match_the_known_figures) {
    built seven = build((puzzle){4, 4, 0}, 0x00FE, 2);
    assert_int_equal(seven.index.classes, 27748);
    assert_int_equal(seven.bits.size * 8, 139849920);
    assert_int_equal(seven.depth, 34);
    discard(&seven);
    built six = build((puzzle){5, 5, 0}, 0x10E6, 2);
    assert_int_equal(six.index.classes, 251400);
    assert_int_equal(six.depth, 35);
    discard(&six);
}

/* Files of every released format must keep opening, and a build must keep matching them. */
/* labels: arm */
TEST(golden_files_load_and_equal_a_fresh_build) {
    static const table_id golden[] = {{PATTERN_TABLE, {3, 3, 0}, 0x01E},
                                      {AUTOMATON_TABLE, {3, 3, 0}, 8}};
    char folder[PATH_SIZE];
    snprintf(folder, sizeof folder, "%s/tests/release/1.0.0/cache", getenv("SOURCE_DIR"));
    for (size_t i = 0; i < COUNT(golden); i++) {
        char path[PATH_SIZE];
        assert_true(jg_cache_path(&(table_cache){.folder = folder}, golden[i], path));
        transfer *reading = NULL;
        fetch progress = {0};
        pages stored = {0}, fresh = {0};
        class_index index = {0};
        const char *fault = NULL;
        time_slice slice = whole(1);
        assert_int_equal(jg_read_table(&reading, path, golden[i], i > 0, &stored, &fault, &slice),
                         DONE);
        assert_null(fault);
        assert_int_equal(jg_index_classes(&index, golden[i].shape, 4, &slice), DONE);
        assert_int_equal(jg_fetch_table(&progress, &(table_cache){.disabled = true}, golden[i],
                                        &index, &fresh, &slice),
                         DONE);
        assert_int_equal(stored.size, fresh.size);
        assert_memory_equal(stored.data, fresh.data, fresh.size);
        jg_close_transfer(&reading);
        jg_fetch_end(&progress, &memory);
        jg_pages_free(&stored, &memory);
        jg_pages_free(&fresh, &memory);
        jg_pages_free(&index.storage, &memory);
    }
    assert_int_equal(memory.used, 0);
}

static void assert_partitions_cover(const tier_plan *plan) {
    assert_in_range(plan->partition_count, 1, TIER_PARTITIONS);
    for (int number = 0; number < plan->partition_count; number++) {
        cell_set covered = cell_bit(plan->shape.home);
        for (int i = 0; i < plan->partition_size; i++) {
            cell_set pattern = plan->patterns[plan->partitions[number][i]];
            assert_in_range(count_cells(pattern), 1, PATTERN_TILES);
            assert_int_equal(covered & pattern, 0);
            covered |= pattern;
        }
        assert_int_equal(covered, cell_bit(puzzle_cells(plan->shape)) - 1);
    }
}

static uint64_t pattern_bytes(puzzle shape, int tiles) {
    static class_index known[TABLE_CELLS][WIDEST + 1][PATTERN_TILES + 1];
    class_index *index = &known[shape.rows][shape.cols][tiles];
    time_slice slice = whole(1);
    if (!index->classes)
        assert_int_equal(jg_index_classes(index, shape, tiles, &slice), DONE);
    jg_pages_free(&index->storage, &memory);
    return jg_pattern_bytes(index, tiles);
}

/* Tiers that have a pattern in common have one file for it. */
static uint64_t bytes_unasked(const tier_plan *plans, int tiers) {
    cell_set files[TIERS * TIER_PATTERNS];
    uint64_t bytes = 0;
    int count = 0;
    for (const tier_plan *plan = plans; plan < plans + tiers && !plan->only_if_asked; plan++) {
        for (int i = 0; i < plan->pattern_count; i++) {
            int first = 0;
            files[count] = plan->patterns[i];
            while (files[first] != files[count])
                first++;
            if (first == count)
                bytes += pattern_bytes(plan->shape, count_cells(files[count++]));
        }
    }
    return bytes;
}

TEST(every_puzzle_has_partitions_that_cover_it_within_the_cache_allowance) {
    for (int cols = 2; cols <= WIDEST; cols++) {
        for (int rows = cols; rows * cols <= TABLE_CELLS; rows++) {
            for (int blank = 0; blank < rows * cols; blank++) {
                jg_board *goal = board_with_blank(&(uint64_t){1}, rows, cols, blank);
                puzzle shape = jg_frame_of(goal).puzzle;
                jg_board_free(goal);
                tier_plan plans[TIERS + 1];
                int tiers = 0;
                for (; jg_plan_tier(shape, JG_METRIC_SINGLE, tiers, &plans[tiers]); tiers++) {
                    assert_true(tiers < TIERS);
                    assert_partitions_cover(&plans[tiers]);
                }
                assert_true(tiers > 0);
                /* The rest is for the automata. */
                assert_in_range(bytes_unasked(plans, tiers), 1, 250 << 20);
            }
        }
    }
}

TEST(patterns_stay_compact_around_a_blank_in_the_middle) {
    tier_plan plan;
    assert_true(jg_plan_tier((puzzle){5, 5, 12}, JG_METRIC_SINGLE, 0, &plan));
    assert_int_equal(plan.patterns[0], 0x00000E7); /* the corner, and no stray cell */
    assert_int_equal(plan.patterns[1], 0x0006318);
    assert_int_equal(plan.patterns[2], 0x0318C00);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_entry_matches_a_plain_search),
        cmocka_unit_test(sizes_and_depths_match_the_known_figures),
        cmocka_unit_test(golden_files_load_and_equal_a_fresh_build),
        cmocka_unit_test(every_puzzle_has_partitions_that_cover_it_within_the_cache_allowance),
        cmocka_unit_test(patterns_stay_compact_around_a_blank_in_the_middle),
    };
    int failed = cmocka_run_group_tests(tests, NULL, NULL);
    jg_thread_pool_free(pool, &memory);
    return failed;
}
