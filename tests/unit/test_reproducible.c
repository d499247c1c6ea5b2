/* On one thread, a search's moves and counts are the same on every run and machine.
 *
 * The pinned figures are not right or wrong in themselves. A change to a search or to
 * base/tuning.h may move them, and a failure prints the new ones.
 *
 * file labels: vectors arm */
#include "support.h"

#include <inttypes.h>
#include <math.h>
#include <stdio.h>
#include <string.h>

typedef struct {
    uint64_t nodes, length;
    uint32_t hash; /* of the moves */
} tally;

/* Each option is a name and a value, and a NULL ends them. */
static jg_solver *solver_for(const char *const *options) {
    jg_solver *solver = jg_solver_new();
    set_option(solver, JG_OPTION_THREADS, 1);
    set_option(solver, JG_OPTION_MEMORY_LIMIT, 1 << 30);
    for (; *options; options += 2)
        assert_int_equal(jg_solver_set_named(solver, options[0], options[1], NULL), JG_OK);
    return solver;
}

#define SOLVER(...) solver_for((const char *[]){__VA_ARGS__, NULL})

static const jg_result *add(tally *sum, jg_solver *solver, const jg_board *start,
                            const jg_board *goal, double step_seconds) {
    jg_code code = jg_solver_begin(solver, start, goal, NULL) ? JG_ERROR_INPUT : JG_AGAIN;
    while (code == JG_AGAIN)
        code = jg_solver_step(solver, step_seconds, NULL);
    assert_int_equal(code, JG_OK);
    const jg_result *result = jg_solver_result(solver);
    assert_non_null(result->moves);
    sum->nodes += result->nodes;
    sum->length += (uint64_t)result->length;
    for (const char *at = result->moves; *at; at++)
        sum->hash = sum->hash * 31 + (uint8_t)*at;
    return result;
}

static void assert_tally(tally found, tally pinned) {
    if (found.nodes != pinned.nodes || found.length != pinned.length || found.hash != pinned.hash)
        fail_msg("found {%" PRIu64 ", %" PRIu64 ", 0x%08" PRIX32 "}, where %" PRIu64
                 " nodes are pinned",
                 found.nodes, found.length, found.hash, pinned.nodes);
}

/* Steps of no time end at every chance, as on an endlessly slow machine. Each run has a new solver.
 */
static void assert_pinned(const char *const *options, const char *board, tally pinned) {
    jg_board *start = board_of(board);
    for (int is_slow = 0; is_slow < 2; is_slow++) {
        jg_solver *solver = solver_for(options);
        tally sum = {0};
        add(&sum, solver, start, NULL, is_slow ? 0 : INFINITY);
        assert_tally(sum, pinned);
        jg_solver_free(solver);
    }
    jg_board_free(start);
}

#define OPTIONS(...) ((const char *[]){__VA_ARGS__, NULL})

static const char BOARD_4X4[] = "14 9 12 11/5 1 15 0/7 10 2 3/8 13 6 4";
static const char BOARD_5X5[] = "10 23 11 14 0/7 16 2 19 5/9 18 24 4 8/15 1 6 21 17/12 3 22 20 13";
static const char BOARD_8X8[] =
    "48 18 3 28 24 17 41 50/57 12 6 15 62 16 45 40/25 37 21 29 10 61 60 55/"
    "56 23 46 49 53 54 13 43/2 27 7 59 52 14 44 58/39 33 47 34 9 0 38 22/"
    "4 30 36 5 8 19 1 32/63 11 35 51 31 42 20 26";

static void assert_korfs_100(jg_solver *solver, tally pinned) {
    jg_board *boards[100], *goal = jg_board_goal(4, 4, JG_GOAL_FIRST, NULL);
    assert_int_equal(read_boards(data_path("benchmarks/korf100.txt"), boards, 100), 100);
    tally sum = {0};
    for (int i = 0; i < 100; i++) {
        add(&sum, solver, boards[i], goal, i % 2 ? 0 : INFINITY);
        jg_board_free(boards[i]);
    }
    assert_tally(sum, pinned);
    jg_solver_free(solver);
    jg_board_free(goal);
}

/* labels: long */
TEST(korfs_100_as_they_pay_for_tables) {
    data_path("");
    assert_korfs_100(SOLVER("no-cache", "true"), (tally){20104796, 5305, 0xF1F40F3E});
}

/* labels: long */
TEST(a_5x5_proof) {
    assert_pinned(OPTIONS("optimal", "true", "tables", "small"), BOARD_5X5,
                  (tally){35417896, 92, 0xF533666D});
}

/* labels: long */
TEST(a_two_way_proof) {
    assert_pinned(OPTIONS("algorithm", "idastar", "heuristic", "tables", "no-cache", "true"),
                  "16 13 10/0 12 11/14 5 8/15 2 3/17 1 7/6 9 4", (tally){34074773, 84, 0x5D2C9C6A});
}

TEST(a_multi_tile_proof) {
    assert_pinned(OPTIONS("metric", "multi", "optimal", "true", "no-cache", "true"),
                  "8 0 3 9 2 1/7 10 5 11 4 6", (tally){243020, 27, 0x7C18E7D8});
}

TEST(a_custom_puzzle) {
    assert_pinned(OPTIONS("label", "rows", "no-cache", "true"), BOARD_4X4,
                  (tally){548350, 46, 0xDC37FB81});
}

TEST(a_beam_under_a_node_limit) {
    assert_pinned(OPTIONS("node-limit", "2e6"), BOARD_8X8, (tally){2009434, 462, 0xBB9C987F});
}

TEST(a_multi_tile_beam_under_a_node_limit) {
    assert_pinned(OPTIONS("node-limit", "1e6", "metric", "multi"), BOARD_8X8,
                  (tally){993413, 185, 0x16A9A4F0});
}

/* Large enough for sweeps, the leash and stalls. */
TEST(large_boards_under_a_node_limit) {
    uint64_t seed = 1;
    jg_board *goal = any_board(&seed, 36, 40), *start = solvable_board(&seed, goal);
    tally sum = {0};
    for (int i = 0; i < 2; i++) {
        jg_solver *solver = SOLVER("node-limit", "1e6", "metric", i ? "multi" : "single");
        add(&sum, solver, start, goal, INFINITY);
        jg_solver_free(solver);
    }
    assert_tally(sum, (tally){1935161, 72415, 0xD1841CC0});
    jg_board_free(start);
    jg_board_free(goal);
}

TEST(a_custom_beam_under_a_node_limit) {
    assert_pinned(OPTIONS("node-limit", "1e6", "label", "rows", "no-cache", "true"), BOARD_8X8,
                  (tally){1000000, 342, 0x4393C15B});
}

TEST(a_named_set_gives_the_same_counts_whatever_came_before) {
    jg_board *start = board_of("9 8 7 5/11 0 6 10/4 1 3 2");
    jg_solver *fresh = SOLVER("tables", "small", "no-cache", "true"),
              *used = SOLVER("tables", "strongest");
    tally strong = {0}, first = {0}, second = {0};
    assert_string_equal(add(&strong, used, start, NULL, INFINITY)->tables, "strongest");
    set_option(used, JG_OPTION_TABLES, JG_SET_SMALL);
    assert_string_equal(add(&first, fresh, start, NULL, INFINITY)->tables, "small");
    add(&second, used, start, NULL, INFINITY);
    assert_tally(second, first);
    assert_true(strong.nodes < first.nodes);
    jg_solver_free(fresh);
    jg_solver_free(used);
    jg_board_free(start);
}

TEST(a_named_set_gives_the_first_board_the_counts_of_the_rest) {
    static const char *const boards[] = {"647850321", "1 11 8 7/10 4 0 3/5 6 2 9",
                                         "1 2 3 4/6 0 7 8/5 10 11 12/9 13 14 15"};
    for (int i = 0; i < 6; i++) {
        jg_board *start = board_of(boards[i / 2]);
        jg_solver *solver = SOLVER("tables", "small", "node-limit", i % 2 ? "100" : "1e9");
        tally first = {0};
        add(&first, solver, start, NULL, INFINITY);
        for (int again = 0; again < 3; again++) {
            tally later = {0};
            add(&later, solver, start, NULL, INFINITY);
            assert_tally(later, first);
        }
        jg_solver_free(solver);
        jg_board_free(start);
    }
}

TEST(building_the_distance_table_uses_no_board_s_node_limit) {
    jg_solver *solver = SOLVER("node-limit", "1e5");
    jg_board *goal = jg_board_goal(3, 3, JG_GOAL_LAST, NULL);
    uint64_t seed = 1;
    const jg_result *result = NULL;
    for (int boards = 0; boards < 3000; boards++) {
        jg_board *start = solvable_board(&seed, goal);
        result = jg_solve(solver, start, goal, NULL);
        assert_int_equal(result->status, JG_STATUS_OPTIMAL);
        jg_board_free(start);
    }
    assert_int_equal(result->nodes, result->length); /* it was looked up */
    jg_solver_free(solver);
    jg_board_free(goal);
}

TEST(every_search_stops_near_its_node_limit) {
    jg_board *start = board_of("647850321");
    for (int algorithm = 0; jg_choice_at(JG_ENUM_ALGORITHM, algorithm); algorithm++) {
        jg_solver *solver = SOLVER("node-limit", "300", "heuristic", "none");
        set_option(solver, JG_OPTION_ALGORITHM, algorithm);
        const jg_result *result = jg_solve(solver, start, NULL, NULL);
        assert_int_equal(result->stopped_by, JG_STOP_NODES);
        assert_in_range(result->nodes, 200, 450);
        assert_true(algorithm != JG_ALGORITHM_AUTO || result->status == JG_STATUS_SOLVED);
        jg_solver_free(solver);
    }
    jg_board_free(start);
}

/* labels: long */
TEST(a_textbook_search_pays_for_stronger_tables) {
    jg_solver *solver = SOLVER("algorithm", "astar", "heuristic", "tables", "no-cache", "true");
    jg_board *goal = jg_board_goal(3, 4, JG_GOAL_LAST, NULL);
    uint64_t seed = 1;
    const char *set = "small";
    for (int boards = 0; strcmp(set, "default") != 0; boards++) {
        assert_in_range(boards, 0, 1000);
        jg_board *start = solvable_board(&seed, goal);
        const jg_result *result = jg_solve(solver, start, goal, NULL);
        assert_shortest(result, start, goal, result->length);
        set = result->tables;
        assert_true(boards || strcmp(set, "small") == 0);
        jg_board_free(start);
    }
    jg_solver_free(solver);
    jg_board_free(goal);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(korfs_100_as_they_pay_for_tables),
        cmocka_unit_test(a_5x5_proof),
        cmocka_unit_test(a_two_way_proof),
        cmocka_unit_test(a_multi_tile_proof),
        cmocka_unit_test(a_custom_puzzle),
        cmocka_unit_test(a_beam_under_a_node_limit),
        cmocka_unit_test(a_multi_tile_beam_under_a_node_limit),
        cmocka_unit_test(large_boards_under_a_node_limit),
        cmocka_unit_test(a_custom_beam_under_a_node_limit),
        cmocka_unit_test(a_named_set_gives_the_same_counts_whatever_came_before),
        cmocka_unit_test(a_named_set_gives_the_first_board_the_counts_of_the_rest),
        cmocka_unit_test(building_the_distance_table_uses_no_board_s_node_limit),
        cmocka_unit_test(every_search_stops_near_its_node_limit),
        cmocka_unit_test(a_textbook_search_pays_for_stronger_tables),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
