/* The multi-tile search on labelled tables. The smaller shapes, which need none, are in
 * test_paths.c. */
#include "../support.h"

#include "pdb/pdb_set.h"

static jg_solver *multi_solver(const jg_board *goal, int mebibytes) {
    jg_solver *solver = jg_solver_new();
    set_option(solver, JG_OPTION_METRIC, JG_METRIC_MULTI);
    set_option(solver, JG_OPTION_OPTIMAL, 1);
    set_option(solver, JG_OPTION_MEMORY_LIMIT, mebibytes << 20);
    assert_int_equal(jg_tables_build(solver, goal, NULL), JG_OK);
    return solver;
}

static int proven_length(jg_solver *solver, const jg_board *start, const jg_board *goal) {
    const jg_result *result = jg_solve(solver, start, goal, NULL);
    assert_int_equal(result->status, JG_STATUS_OPTIMAL);
    assert_replays(start, goal, result->moves);
    assert_int_equal(count_moves_in(result->moves, JG_METRIC_MULTI), result->length);
    return result->length;
}

/* Boards from the goal itself to the edge of the oracle's reach, and then `farther` ones. */
static void compare_with_oracle(uint64_t *seed, const jg_board *goal, int farther) {
    jg_solver *solver = multi_solver(goal, 100);
    oracle known = oracle_in_metric(goal, 200000, JG_METRIC_MULTI);
    for (size_t number = 0; number < known.count; number += 1 + number / 10) {
        jg_board *start = oracle_board(&known, number);
        assert_int_equal(proven_length(solver, start, goal), known.distances[number]);
        jg_board_free(start);
    }
    while (farther) {
        jg_board *start = walk_from(seed, goal, 20 + (int)random_below(seed, 200));
        int distance = meeting_distance(&known, start, 50000);
        if (distance >= 0) {
            assert_int_equal(proven_length(solver, start, goal), distance);
            farther--;
        }
        jg_board_free(start);
    }
    oracle_free(&known);
    jg_solver_free(solver);
}

/* labels: vectors grows */
TEST(agrees_with_breadth_first_search_on_12_cells_for_any_goal) {
    static const int shapes[][2] = {{3, 4}, {4, 3}, {2, 6}, {6, 2}};
    uint64_t seed = 1;
    for (int number = 0; number < 4 * 12; number += quick_or_slow(5, 1)) {
        jg_board *goal =
            board_with_blank(&seed, shapes[number / 12][0], shapes[number / 12][1], number % 12);
        compare_with_oracle(&seed, goal, quick_or_slow(8, 25));
        jg_board_free(goal);
    }
}

/* labels: long vectors grows */
TEST(agrees_with_it_on_larger_boards) {
    static const int goals[][3] = {{4, 4, 6}, {5, 3, 4}, {2, 7, 3}};
    uint64_t seed = 2;
    size_t count = quick_or_slow(false, true) ? COUNT(goals) : 1;
    for (size_t i = 0; i < count; i++) {
        jg_board *goal = board_with_blank(&seed, goals[i][0], goals[i][1], goals[i][2]);
        compare_with_oracle(&seed, goal, 3);
        jg_board_free(goal);
    }
}

/* labels: long grows */
TEST(distance_is_the_same_both_ways_on_4x4) {
    uint64_t seed = 3;
    jg_board *goal = jg_board_goal(4, 4, JG_GOAL_LAST, NULL);
    jg_solver *solver = multi_solver(goal, quick_or_slow(100, 800));
    for (int i = 0; i < quick_or_slow(6, 60); i++) {
        jg_board *a = any_board(&seed, 4, 4), *b = walk_from(&seed, a, quick_or_slow(90, 9999));
        assert_int_equal(proven_length(solver, a, b), proven_length(solver, b, a));
        jg_board_free(a);
        jg_board_free(b);
    }
    jg_board_free(goal);
    jg_solver_free(solver);
}

static void note_building(void *user, const jg_progress *progress) {
    *(bool *)user |= progress->event == JG_EVENT_BUILDING;
}

/* labels: vectors */
TEST(the_search_without_tables_gives_up_its_memory_to_them) {
    jg_board *start = board_of("8 14 15 1/13 2 4 9/6 5 10 7/3 11 0 12");
    jg_solver *solver = jg_solver_new();
    bool is_building = false;
    set_option(solver, JG_OPTION_METRIC, JG_METRIC_MULTI);
    set_option(solver, JG_OPTION_OPTIMAL, 1);
    set_option(solver, JG_OPTION_NO_CACHE, 1);
    set_option(solver, JG_OPTION_MEMORY_LIMIT, 100 << 20);
    jg_solver_on_progress(solver, note_building, &is_building);
    assert_int_equal(jg_solver_begin(solver, start, NULL, NULL), JG_OK);
    while (!is_building && jg_solver_result(solver)->nodes < 200000000)
        assert_int_equal(jg_solver_step(solver, 0.01, NULL), JG_AGAIN);
    assert_true(is_building);
    jg_solver_free(solver);
    jg_board_free(start);
}

static void count_labels(labelling table, int counts[MOST_LABELS]) {
    labelled_goal goal = jg_labelled_goal(table);
    for (int position = 0; position < goal.positions; position++)
        counts[goal.labels[position]]++;
}

/* The two tables of a tier share one index. */
/* labels: vectors grows */
TEST(every_puzzle_has_matching_labellings_within_the_cache_allowance) {
    static const int shapes[][2] = {{4, 3}, {6, 2}, {7, 2}, {5, 3}, {8, 2}, {4, 4}};
    for (size_t i = 0; i < COUNT(shapes); i++) {
        for (int blank = 0; blank < shapes[i][0] * shapes[i][1]; blank++) {
            jg_board *goal = board_with_blank(&(uint64_t){1}, shapes[i][0], shapes[i][1], blank);
            uint64_t bytes = 0;
            tier_plan plan;
            for (int tier = 0; jg_plan_tier(jg_frame_of(goal).puzzle, JG_METRIC_MULTI, tier, &plan);
                 tier++) {
                int counts[AXES][MOST_LABELS] = {{0}};
                for (int axis = 0; axis < AXES; axis++) {
                    count_labels(plan.labellings[axis], counts[axis]);
                    bytes +=
                        axis < plan.pattern_count ? jg_labelled_bytes(plan.labellings[axis]) : 0;
                }
                assert_memory_equal(counts[0], counts[1], sizeof counts[0]);
            }
            /* The rest is for the automata. */
            assert_in_range(bytes, 1, (unasked_mebibytes(JG_METRIC_MULTI) - 8) << 20);
            jg_board_free(goal);
        }
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(agrees_with_breadth_first_search_on_12_cells_for_any_goal),
        cmocka_unit_test(agrees_with_it_on_larger_boards),
        cmocka_unit_test(distance_is_the_same_both_ways_on_4x4),
        cmocka_unit_test(the_search_without_tables_gives_up_its_memory_to_them),
        cmocka_unit_test(every_puzzle_has_matching_labellings_within_the_cache_allowance),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
