/* What the textbook searches promise beyond their counts. */
#include "../support.h"

#include <math.h>
#include <stdio.h>
#include <string.h>

/* Published for the 8-puzzle assignment of Columbia's AI course. */
TEST(the_columbia_figures) {
    static const struct {
        const char *start;
        jg_algorithm algorithm;
        int length, expanded, max_depth;
    } cases[] = {{"125340678", JG_ALGORITHM_BFS, 3, 10, 4},
                 {"618402735", JG_ALGORITHM_BFS, 20, 54094, 21},
                 {"618402735", JG_ALGORITHM_DFS, 46142, 51015, 46142}};
    jg_board *goal = board_of("012345678");
    for (size_t i = 0; i < COUNT(cases); i++) {
        jg_solver *solver = solver_with(cases[i].algorithm, JG_HEURISTIC_NONE);
        jg_board *start = board_of(cases[i].start);
        set_option(solver, JG_OPTION_GOAL_TEST, JG_GOAL_TEST_LATE);
        const jg_result *result = jg_solve(solver, start, goal, NULL);
        assert_int_equal(result->length, cases[i].length);
        assert_int_equal(result->expanded, cases[i].expanded);
        assert_int_equal(result->max_depth, cases[i].max_depth);
        assert_int_equal(result->status, i < 2 ? JG_STATUS_OPTIMAL : JG_STATUS_SOLVED);
        assert_replays(start, goal, result->moves);
        jg_board_free(start);
        jg_solver_free(solver);
    }
    jg_board_free(goal);
}

TEST(a_weight_keeps_its_factor_with_every_heuristic) {
    uint64_t seed = 6;
    jg_board *goal = any_board(&seed, 3, 3);
    oracle known = oracle_new(goal, 200000);
    int longer = 0;
    for (int i = 0; i < 240; i++) {
        static const jg_heuristic heuristics[] = {JG_HEURISTIC_MANHATTAN, JG_HEURISTIC_TABLES,
                                                  JG_HEURISTIC_LINEAR_CONFLICT};
        jg_solver *solver =
            solver_with(i % 2 ? JG_ALGORITHM_ASTAR : JG_ALGORITHM_IDASTAR, heuristics[i % 3]);
        jg_board *start = solvable_board(&seed, goal);
        double weight = 1 + random_below(&seed, 16) / 10.0;
        set_option(solver, JG_OPTION_WEIGHT, weight);
        set_option(solver, JG_OPTION_GOAL_TEST, 1 + random_below(&seed, 2));
        const jg_result *result = jg_solve(solver, start, goal, NULL);
        int shortest = oracle_distance(&known, start);
        assert_replays(start, goal, result->moves);
        assert_in_range(shortest, result->lower_bound, result->length);
        assert_true(result->length <= weight * shortest && result->estimate <= shortest);
        assert_int_equal(result->proof_required, weight == 1);
        assert_int_equal(result->status == JG_STATUS_OPTIMAL,
                         result->lower_bound == result->length);
        longer += result->length > shortest;
        jg_board_free(start);
        jg_solver_free(solver);
    }
    assert_true(longer > 20);
    oracle_free(&known);
    jg_board_free(goal);
}

typedef struct {
    const oracle *known;
    double factor;
} guess;

/* The true distance, scaled. On half of the boards it is 0, which makes it inconsistent. */
static double guess_distance(void *user, const jg_board *board, const jg_board *goal) {
    const guess *self = user;
    assert_int_equal(oracle_distance(self->known, goal), 0);
    return jg_board_tiles(board)[0] % 2 ? self->factor * oracle_distance(self->known, board) : 0;
}

TEST(a_callers_heuristic_guides_the_search_but_proves_nothing) {
    static const jg_algorithm algorithms[] = {JG_ALGORITHM_ASTAR, JG_ALGORITHM_IDASTAR,
                                              JG_ALGORITHM_GREEDY};
    uint64_t seed = 7;
    jg_board *goal = any_board(&seed, 2, 3);
    oracle known = oracle_new(goal, 360);
    int proven = 0, unproven = 0, longer = 0;
    for (int i = 0; i < 600; i++) {
        guess how = {&known, i % 2 ? 1 : 3.5};
        jg_solver *solver = solver_with(algorithms[i % 3], JG_HEURISTIC_TABLES);
        jg_board *start = solvable_board(&seed, goal);
        jg_solver_set_heuristic(solver, guess_distance, &how);
        const jg_result *result = jg_solve(solver, start, goal, NULL);
        int shortest = oracle_distance(&known, start);
        assert_replays(start, goal, result->moves);
        assert_in_range(shortest, result->lower_bound, result->length);
        assert_true(result->estimate == guess_distance(&how, start, goal));
        assert_true(how.factor > 1 || i % 3 == 2 || result->length == shortest);
        proven += result->status == JG_STATUS_OPTIMAL;
        unproven += result->status == JG_STATUS_SOLVED && result->length == shortest;
        longer += result->length > shortest;
        jg_board_free(start);
        jg_solver_free(solver);
    }
    assert_true(proven > 20 && unproven > 20 && longer > 20);
    oracle_free(&known);
    jg_board_free(goal);
}

static double fail_in_time(void *calls_left, const jg_board *board, const jg_board *goal) {
    (void)board;
    (void)goal;
    return --*(int *)calls_left ? 1 : NAN;
}

TEST(a_search_refuses_a_proof_that_it_cannot_give_and_an_estimate_that_is_none) {
    jg_board *start = board_of("724506831");
    jg_solver *solver = solver_with(JG_ALGORITHM_GREEDY, JG_HEURISTIC_MANHATTAN);
    jg_error error;
    assert_null(jg_hint(solver, start, NULL, &error));
    assert_non_null(strstr(error.message, "greedy cannot prove"));
    assert_int_equal(jg_solver_set(solver, JG_OPTION_WEIGHT, 0.5, NULL), JG_ERROR_INPUT);
    set_option(solver, JG_OPTION_ALGORITHM, JG_ALGORITHM_ASTAR);
    for (int calls = 1; calls < 100; calls *= 7) {
        jg_solver_set_heuristic(solver, fail_in_time, &(int){calls});
        assert_null(jg_solve(solver, start, NULL, &error));
        assert_true(error.code == JG_ERROR_INPUT && strstr(error.message, "from 0 to"));
    }
    set_option(solver, JG_OPTION_OPTIMAL, 1);
    assert_null(jg_solve(solver, start, NULL, &error));
    assert_non_null(strstr(error.message, "caller's heuristic cannot prove"));
    jg_solver_set_heuristic(solver, NULL, NULL);
    assert_solves(solver, start, NULL, 20);
    jg_solver_free(solver);
    jg_board_free(start);
}

enum {
    WATCHED = 40
};

typedef struct {
    int64_t count;
    jg_board *boards[WATCHED + 1];
} watcher;

static bool follow_tree(void *user, const jg_expansion *at) {
    watcher *self = user;
    assert_int_equal(at->step, ++self->count);
    assert_true(at->parent < at->step && !at->parent == !at->g && !at->parent == !at->move);
    self->boards[at->step] = jg_board_copy(at->board, NULL);
    jg_board *reached = jg_board_copy(at->parent ? self->boards[at->parent] : at->board, NULL);
    assert_int_equal(jg_board_apply(reached, &at->move, 1), at->parent != 0);
    assert_true(jg_board_equal(reached, at->board));
    jg_board_free(reached);
    return at->step < WATCHED;
}

TEST(expansions_form_a_tree_and_the_search_goes_on_without_its_watcher) {
    jg_board *start = board_of("724506831");
    for (jg_algorithm each = 0; jg_choice_at(JG_ENUM_ALGORITHM, (int)each); each++) {
        jg_solver *solver = solver_with(each, JG_HEURISTIC_HAMMING);
        watcher seen = {0};
        jg_solver_on_expansion(solver, follow_tree, &seen);
        const jg_result *result = jg_solve(solver, start, NULL, NULL);
        assert_replays(start, NULL, result->moves);
        assert_int_equal(seen.count, each == JG_ALGORITHM_AUTO ? 0 : WATCHED);
        assert_true(each == JG_ALGORITHM_AUTO ? result->expanded == -1
                                              : result->expanded > WATCHED);
        assert_null(result->trace);
        for (; seen.count; seen.count--)
            jg_board_free(seen.boards[seen.count]);
        jg_solver_free(solver);
    }
    jg_board_free(start);
}

TEST(a_search_that_outgrows_memory_stops_with_its_counts_and_a_true_bound) {
    jg_board *start = board_of("287B504FD9E31A6C"); /* 42 moves */
    for (jg_algorithm each = JG_ALGORITHM_BFS; jg_choice_at(JG_ENUM_ALGORITHM, (int)each); each++) {
        jg_solver *solver = solver_with(each, JG_HEURISTIC_NONE);
        set_option(solver, JG_OPTION_MEMORY_LIMIT, 1 << 20);
        set_option(solver, JG_OPTION_TRACE_LIMIT,
                   each == JG_ALGORITHM_IDDFS || each == JG_ALGORITHM_IDASTAR ? 1e9 : 0);
        const jg_result *result = jg_solve(solver, start, NULL, NULL);
        assert_true(result->status == JG_STATUS_UNKNOWN && result->stopped_by == JG_STOP_MEMORY);
        assert_true(result->expanded > 1000 && result->max_depth > 5);
        assert_in_range(result->lower_bound, 6, 42);
        jg_solver_free(solver);
    }
    jg_board_free(start);
}

static bool keep_result(void *kept, size_t index, const jg_result *result) {
    ((jg_result *)kept)[index] = *result;
    return true;
}

TEST(a_checkpoint_keeps_the_counts_and_is_tied_to_an_unproven_search) {
    const char *folder = new_folder();
    char path[64];
    snprintf(path, sizeof path, "%s/checkpoint", folder);
    jg_board *starts[] = {board_of("724506831"), board_of("213456780"), board_of("123456780")};
    const jg_board *const *list = (const jg_board *const *)starts;
    jg_solver *solver = solver_with(JG_ALGORITHM_GREEDY, JG_HEURISTIC_EUCLIDEAN);
    jg_result runs[2][3];
    for (int run = 0; run < 2; run++)
        assert_int_equal(
            jg_solve_resumable(solver, path, 3, list, NULL, keep_result, runs[run], NULL), JG_OK);
    assert_true(runs[0][0].expanded > 0 && runs[0][1].estimate == 2 && runs[0][1].max_depth == -1);
    for (int i = 0; i < 3; i++) {
        const jg_result *first = &runs[0][i], *again = &runs[1][i];
        assert_true(first->seconds == again->seconds && first->estimate == again->estimate);
        assert_true(first->expanded == again->expanded && first->max_depth == again->max_depth);
        assert_int_equal(first->peak_frontier, again->peak_frontier);
    }
    set_option(solver, JG_OPTION_ALGORITHM, JG_ALGORITHM_AUTO);
    assert_int_equal(jg_solve_resumable(solver, path, 3, list, NULL, keep_result, runs[1], NULL),
                     JG_ERROR_INPUT);
    for (int i = 0; i < 3; i++)
        jg_board_free(starts[i]);
    jg_solver_free(solver);
    remove_folder(folder);
}

TEST(estimates_follow_changes_of_goal_and_heuristic) {
    jg_solver *kept = jg_solver_new();
    uint64_t seed = 3;
    jg_board *goals[] = {any_board(&seed, 3, 4), any_board(&seed, 3, 4), any_board(&seed, 4, 3)};
    for (int i = 0; i < 300; i++) {
        jg_heuristic heuristic = i / 7 % 2 ? JG_HEURISTIC_MANHATTAN : JG_HEURISTIC_EUCLIDEAN;
        jg_solver *fresh = solver_with(JG_ALGORITHM_AUTO, heuristic);
        jg_board *goal = goals[random_below(&seed, 3)], *start = any_board(&seed, 3, 4);
        double expected, found;
        set_option(kept, JG_OPTION_HEURISTIC, heuristic);
        jg_code code = goal == goals[2] ? JG_ERROR_INPUT : JG_OK;
        assert_int_equal(jg_solver_estimate(fresh, start, goal, &expected, NULL), code);
        assert_int_equal(jg_solver_estimate(kept, start, goal, &found, NULL), code);
        assert_true(found == expected);
        jg_board_free(start);
        jg_solver_free(fresh);
    }
    for (size_t i = 0; i < COUNT(goals); i++)
        jg_board_free(goals[i]);
    jg_solver_free(kept);
}

TEST(an_estimate_needs_no_search_and_is_the_one_that_a_search_starts_from) {
    uint64_t seed = 1;
    for (int heuristic = 0; jg_choice_at(JG_ENUM_HEURISTIC, heuristic); heuristic++) {
        jg_solver *solver = solver_with(JG_ALGORITHM_ASTAR, (jg_heuristic)heuristic);
        jg_board *goal = any_board(&seed, 2, 4), *start = walk_from(&seed, goal, 15);
        double estimate = -1;
        assert_int_equal(jg_solver_estimate(solver, start, goal, &estimate, NULL), JG_OK);
        assert_int_equal(jg_solver_result(solver)->nodes, 0);
        assert_true(estimate == jg_solve(solver, start, goal, NULL)->estimate);
        jg_board_free(start);
        jg_board_free(goal);
        jg_solver_free(solver);
    }
    assert_in_range(1e6 * jg_branching_factor(2 + 4 + 8, 3), 1999999, 2000000);
    assert_true(jg_branching_factor(0, 0) == -1 && jg_branching_factor(2, 3) == -1);
}

/* Two tiles a diagonal step from home, and one that is two such steps away. */
TEST(euclidean_estimates_that_are_equal_in_theory_tie) {
    jg_solver *solver = solver_with(JG_ALGORITHM_ASTAR, JG_HEURISTIC_EUCLIDEAN);
    jg_board *two_steps = board_of("5 2 3/4 1 6/7 8 0"), *one_leap = board_of("0 2 3/4 5 6/7 8 1");
    double steps, leap;
    assert_int_equal(jg_solver_estimate(solver, two_steps, NULL, &steps, NULL), JG_OK);
    assert_int_equal(jg_solver_estimate(solver, one_leap, NULL, &leap, NULL), JG_OK);
    assert_true(steps == leap && leap > 2.828427 && leap < 2.828428);
    jg_board_free(two_steps);
    jg_board_free(one_leap);
    jg_solver_free(solver);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(estimates_follow_changes_of_goal_and_heuristic),
        cmocka_unit_test(the_columbia_figures),
        cmocka_unit_test(a_weight_keeps_its_factor_with_every_heuristic),
        cmocka_unit_test(a_callers_heuristic_guides_the_search_but_proves_nothing),
        cmocka_unit_test(a_search_refuses_a_proof_that_it_cannot_give_and_an_estimate_that_is_none),
        cmocka_unit_test(expansions_form_a_tree_and_the_search_goes_on_without_its_watcher),
        cmocka_unit_test(a_search_that_outgrows_memory_stops_with_its_counts_and_a_true_bound),
        cmocka_unit_test(a_checkpoint_keeps_the_counts_and_is_tied_to_an_unproven_search),
        cmocka_unit_test(an_estimate_needs_no_search_and_is_the_one_that_a_search_starts_from),
        cmocka_unit_test(euclidean_estimates_that_are_equal_in_theory_tie),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
