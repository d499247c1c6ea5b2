/* The search on pattern tables, against other ways to the same length. */
/* file labels: grows */
#include "support.h"

#include <math.h>

static jg_solver *table_solver(void) {
    return solver_with(JG_ALGORITHM_IDASTAR, JG_HEURISTIC_TABLES);
}

/* labels: vectors */
TEST(agrees_with_breadth_first_search_on_2x5) {
    uint64_t seed = 1;
    jg_solver *solver = table_solver();
    for (int blank = 0; blank < 10; blank += quick_or_slow(4, 1)) {
        jg_board *goal = board_with_blank(&seed, 2, 5, blank);
        oracle known = oracle_new(goal, 1900000);
        for (size_t n = 0; n < 300; n++) {
            jg_board *start = n ? any_board(&seed, 2, 5) : oracle_board(&known, known.count - 1);
            assert_solves(solver, start, goal, oracle_distance(&known, start));
            jg_board_free(start);
        }
        oracle_free(&known);
        jg_board_free(goal);
    }
    jg_solver_free(solver);
}

/* labels: vectors */
TEST(agrees_with_breadth_first_search_on_3x4_with_weak_and_strong_tables) {
    uint64_t seed = 2;
    jg_solver *weak = table_solver(), *strong = jg_solver_new();
    for (int blank = 0; blank < 12; blank += quick_or_slow(2, 1)) {
        jg_board *goal = board_with_blank(&seed, 3, 4, blank);
        assert_int_equal(jg_tables_build(strong, goal, NULL), JG_OK);
        oracle known = oracle_new(goal, 1200000);
        for (int checked = 0; checked < 8;) {
            jg_board *start = solvable_board(&seed, goal);
            int distance = meeting_distance(&known, start, 60000);
            if (distance >= 0) {
                assert_solves(weak, start, goal, distance);
                assert_solves(strong, start, goal, distance);
                checked++;
            }
            jg_board_free(start);
        }
        oracle_free(&known);
        jg_board_free(goal);
    }
    jg_solver_free(weak);
    jg_solver_free(strong);
}

static const int LARGER[][2] = {{2, 6}, {7, 2}, {3, 5}, {5, 3}, {4, 4}, {2, 8}};

/* labels: long */
TEST(distance_is_the_same_both_ways) {
    uint64_t seed = 3;
    jg_solver *solver = jg_solver_new();
    size_t per_shape = (size_t)quick_or_slow(2, 6);
    for (size_t i = 0; i < per_shape * COUNT(LARGER); i++) {
        jg_board *a = any_board(&seed, LARGER[i / per_shape][0], LARGER[i / per_shape][1]);
        jg_board *b = solvable_board(&seed, a);
        int length = jg_solve(solver, a, b, NULL)->length;
        assert_shortest(jg_solver_result(solver), a, b, length);
        assert_solves(solver, b, a, length);
        jg_board_free(a);
        jg_board_free(b);
    }
    jg_solver_free(solver);
}

/* labels: vectors */
TEST(agrees_with_linear_conflicts_on_easy_boards_for_every_place_of_the_blank) {
    uint64_t seed = 4;
    jg_solver *solver = table_solver();
    jg_solver *plain = solver_with(JG_ALGORITHM_IDASTAR, JG_HEURISTIC_LINEAR_CONFLICT);
    for (size_t i = 0; i < COUNT(LARGER); i++) {
        int rows = LARGER[i][0], cols = LARGER[i][1];
        for (int n = 0; n < 8 * rows * cols; n++) {
            jg_board *goal = board_with_blank(&seed, rows, cols, n / 8);
            jg_board *start = walk_from(&seed, goal, 1 + n % 8 * 6);
            assert_solves(solver, start, goal, jg_solve(plain, start, goal, NULL)->length);
            jg_board_free(start);
            jg_board_free(goal);
        }
    }
    jg_solver_free(solver);
    jg_solver_free(plain);
}

/* The count changes only when the search does. It is the same on the portable path. */
/* labels: vectors arm */
TEST(one_thread_generates_a_fixed_number_of_nodes) {
    jg_solver *solver = table_solver();
    jg_board *start = board_of("14 13 15 7 11 12 9 5 6 0 2 1 4 8 10 3");
    jg_board *goal = jg_board_goal(4, 4, JG_GOAL_FIRST, NULL);
    set_option(solver, JG_OPTION_THREADS, 1);
    set_option(solver, JG_OPTION_NO_CACHE, 1);
    assert_solves(solver, start, goal, 57);
    assert_int_equal(jg_solver_result(solver)->nodes, 133084);
    jg_board_free(start);
    jg_board_free(goal);
    jg_solver_free(solver);
}

/* labels: vectors */
TEST(building_and_searching_can_be_cancelled_after_any_slice) {
    jg_board *start = board_of("0 3 2 1/8 7 6 5/4 11 10 9");
    jg_board *goal = jg_board_goal(3, 4, JG_GOAL_LAST, NULL);
    for (int slices = 0;; slices += 1 + slices / 4) {
        jg_solver *solver = table_solver();
        set_option(solver, JG_OPTION_NO_CACHE, 1);
        jg_code code = jg_solver_begin(solver, start, goal, NULL);
        for (int i = 0; i <= slices; i++)
            code = jg_solver_step(solver, 0, NULL);
        if (code == JG_AGAIN) {
            jg_solver_cancel(solver);
            assert_int_equal(jg_solver_step(solver, INFINITY, NULL), JG_OK);
            assert_int_equal(jg_solver_result(solver)->stopped_by, JG_STOP_CANCELLED);
            assert_in_range(jg_solver_result(solver)->lower_bound, 1, 53);
        }
        if (slices % 2 || code == JG_OK) /* else it is freed with the work half done */
            assert_solves(solver, start, goal, 53);
        jg_solver_free(solver);
        if (code == JG_OK)
            break;
    }
    jg_board_free(start);
    jg_board_free(goal);
}

/* labels: vectors */
TEST(a_memory_limit_leaves_weaker_tables_or_none) {
    jg_board *start = board_of("2 8 7 11/5 0 4 15/13 9 14 3/1 10 6 12");
    jg_board *goal = jg_board_goal(4, 4, JG_GOAL_LAST, NULL);
    for (int mebibytes = 1; mebibytes <= 64; mebibytes *= 2) {
        jg_solver *solver = jg_solver_new();
        set_option(solver, JG_OPTION_MEMORY_LIMIT, mebibytes << 20);
        set_option(solver, JG_OPTION_NO_CACHE, 1);
        assert_int_equal(jg_tables_build(solver, goal, NULL),
                         mebibytes < 8 ? JG_ERROR_STOPPED : JG_OK);
        assert_solves(solver, start, goal, 42);
        jg_solver_free(solver);
    }
    jg_board_free(start);
    jg_board_free(goal);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(agrees_with_breadth_first_search_on_2x5),
        cmocka_unit_test(agrees_with_breadth_first_search_on_3x4_with_weak_and_strong_tables),
        cmocka_unit_test(distance_is_the_same_both_ways),
        cmocka_unit_test(agrees_with_linear_conflicts_on_easy_boards_for_every_place_of_the_blank),
        cmocka_unit_test(one_thread_generates_a_fixed_number_of_nodes),
        cmocka_unit_test(building_and_searching_can_be_cancelled_after_any_slice),
        cmocka_unit_test(a_memory_limit_leaves_weaker_tables_or_none),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
