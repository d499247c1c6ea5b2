/* A deck deals every board of its range once, and only then repeats. */
#include "../support.h"

#include <stdlib.h>
#include <string.h>

static void count_notes(void *notes, const jg_progress *progress) {
    *(int *)notes += progress->event == JG_EVENT_NOTE && strstr(progress->message, "repeats");
}

static void assert_deals_all(const char *goal_text, jg_metric metric, int least, int most,
                             size_t expected) {
    jg_board *goal = board_of(goal_text);
    oracle known = oracle_new(goal, 200000);
    bool *dealt = calloc(known.count, sizeof *dealt);
    jg_solver *solver = jg_solver_new();
    int notes = 0;
    set_option(solver, JG_OPTION_METRIC, metric);
    jg_solver_on_progress(solver, count_notes, &notes);
    jg_deck *deck = jg_deck_new(solver, goal, least, most, 1, NULL);
    for (size_t i = 0; i < expected + 3; i++) {
        jg_board *board = jg_deck_deal(deck, NULL);
        size_t number = oracle_number(&known, board);
        assert_in_range(metric == JG_METRIC_SINGLE ? known.distances[number]
                                                   : jg_solve(solver, board, goal, NULL)->length,
                        least, most);
        assert_int_equal(dealt[number], i >= expected);
        assert_int_equal(notes, i >= expected);
        dealt[number] = true;
        jg_board_free(board);
    }
    jg_deck_free(deck);
    jg_solver_free(solver);
    free(dealt);
    oracle_free(&known);
    jg_board_free(goal);
}

/* The counts are those of the published censuses. */
TEST(on_boards_that_a_census_can_list) {
    assert_deals_all("123456780", JG_METRIC_SINGLE, 10, 10, 286);
    assert_deals_all("123456780", JG_METRIC_SINGLE, 30, 1000, 221 + 2);
    assert_deals_all("123/450", JG_METRIC_SINGLE, 0, 21, 360);
    assert_deals_all("123/450", JG_METRIC_MULTI, 0, 99, 360);
}

/* labels: long */
TEST(on_larger_boards) {
    assert_deals_all("123456789ABCDEF0", JG_METRIC_SINGLE, 0, 7,
                     1 + 2 + 4 + 10 + 24 + 54 + 107 + 212);
    assert_deals_all("123456789ABCDEF0", JG_METRIC_MULTI, 2, 3, 18 + 54);
}

TEST(a_range_without_boards_is_an_error_and_so_is_a_full_memory) {
    jg_board *goal = board_of("123456780");
    jg_solver *solver = jg_solver_new();
    jg_error error;
    assert_null(jg_deck_new(solver, goal, 5, 4, 1, &error));
    jg_deck *deck = jg_deck_new(solver, goal, 32, 40, 1, NULL);
    assert_null(jg_deck_deal(deck, &error));
    assert_true(error.code == JG_ERROR_INPUT && strstr(error.message, "31"));
    jg_deck_free(deck);
    set_option(solver, JG_OPTION_MEMORY_LIMIT, 10000);
    deck = jg_deck_new(solver, goal, 18, 20, 1, NULL);
    for (jg_board *board; (board = jg_deck_deal(deck, &error));)
        jg_board_free(board);
    assert_true(error.code == JG_ERROR_STOPPED && strstr(error.message, "memory limit"));
    jg_deck_free(deck);
    jg_solver_free(solver);
    jg_board_free(goal);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(on_boards_that_a_census_can_list),
        cmocka_unit_test(on_larger_boards),
        cmocka_unit_test(a_range_without_boards_is_an_error_and_so_is_a_full_memory),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
