/* `auto` on boards of up to 10 cells. */
/* file labels: grows no_wine */
#include "support.h"

/* labels: long */
TEST(every_3x3_start_is_solved_exactly) {
    uint64_t seed = 1;
    jg_solver *solver = jg_solver_new();
    for (int blank = 0; blank < quick_or_slow(5, 9); blank++) {
        jg_board *goal = board_with_blank(&seed, 3, 3, blank);
        oracle known = oracle_new(goal, 200000);
        assert_int_equal(known.count, 181440);
        for (uint32_t n = 0; n < 362880; n++) {
            jg_board *start = nth_board(3, 3, n);
            assert_solves(solver, start, goal, oracle_distance(&known, start));
            jg_board_free(start);
        }
        oracle_free(&known);
        jg_board_free(goal);
    }
    jg_solver_free(solver);
}

TEST(other_shapes_before_and_after_their_table_is_built) {
    static const int shapes[][2] = {{2, 4}, {4, 2}, {2, 5}, {5, 2}};
    uint64_t seed = 2;
    jg_solver *solver = jg_solver_new();
    for (size_t i = 0; i < COUNT(shapes); i++) {
        int rows = shapes[i][0], cols = shapes[i][1];
        for (int blank = 0; blank < rows * cols; blank += rows == 5   ? 7
                                                          : cols == 5 ? quick_or_slow(4, 1)
                                                                      : 1) {
            jg_board *goal = board_with_blank(&seed, rows, cols, blank);
            oracle known = oracle_new(goal, rows * cols == 8 ? 30000 : 1900000);
            for (size_t n = 0; n < 300; n++) {
                jg_board *start =
                    n ? any_board(&seed, rows, cols) : oracle_board(&known, known.count - 1);
                assert_solves(solver, start, goal, oracle_distance(&known, start));
                jg_board_free(start);
            }
            oracle_free(&known);
            jg_board_free(goal);
        }
    }
    jg_solver_free(solver);
}

static uint64_t stored_after(jg_solver *solver, int repeats) {
    jg_board *start = board_of("647850321");
    while (repeats--)
        assert_int_equal(jg_solve(solver, start, NULL, NULL)->length, 31);
    jg_board_free(start);
    return jg_solver_result(solver)->peak_stored;
}

TEST(one_query_builds_no_table_and_a_batch_does) {
    jg_solver *solver = jg_solver_new();
    assert_int_equal(stored_after(solver, 1), 32);
    assert_int_equal(stored_after(solver, 200), 181440);
    set_option(solver, JG_OPTION_LENGTH_ONLY, 1);
    assert_int_equal(stored_after(solver, 1), 181440);
    jg_solver_free(solver);
}

TEST(a_batch_does_without_a_table_that_exceeds_the_memory_limit) {
    jg_solver *solver = jg_solver_new();
    set_option(solver, JG_OPTION_MEMORY_LIMIT, 400000);
    assert_int_equal(stored_after(solver, 200), 32);
    jg_solver_free(solver);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_3x3_start_is_solved_exactly),
        cmocka_unit_test(other_shapes_before_and_after_their_table_is_built),
        cmocka_unit_test(one_query_builds_no_table_and_a_batch_does),
        cmocka_unit_test(a_batch_does_without_a_table_that_exceeds_the_memory_limit),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
