/* Answers that need not be shortest: the constructive method, the improver and their bounds. */
#include "support.h"

#include "engines/suboptimal/line_by_line.h"

#include <math.h>
#include <stdio.h>
#include <string.h>

static void assert_honest(const jg_result *result, const jg_board *start, const jg_board *goal) {
    assert_non_null(result);
    assert_int_equal(strlen(result->moves), result->length);
    assert_replays(start, goal, result->moves);
    assert_in_range(result->lower_bound, 0, result->length);
    assert_int_equal(result->status,
                     result->lower_bound == result->length ? JG_STATUS_OPTIMAL : JG_STATUS_SOLVED);
}

/* Returns the length. */
static int construct(const jg_board *start, const jg_board *goal, jg_metric metric) {
    budget memory = {0};
    partial_solution board = {0};
    outcome closed = jg_partial_begin(&board, start, goal, &memory);
    assert_int_equal(closed, DONE);
    int distance = jg_partial_distance(&board);
    jg_partial_trim(&board);
    do
        closed = jg_close_line(&board, &memory);
    while (closed == MORE);
    assert_int_equal(closed, DONE);
    ((char *)board.moves.data)[board.length] = '\0';
    assert_replays(start, goal, board.moves.data);
    assert_true(board.length <= 8 * (size_t)distance + 30 * (size_t)board_cells(start));
    int length = count_moves_in(board.moves.data, metric);
    jg_partial_free(&board, &memory);
    return length;
}

TEST(the_constructive_method_solves_every_small_pair_and_many_others) {
    for (uint32_t pair = 0; pair < 2 * 720 * 720; pair += 7) {
        int rows = 2 + (int)(pair / 720 / 720);
        jg_board *start = nth_board(rows, 5 - rows, pair % 720);
        jg_board *goal = nth_board(rows, 5 - rows, pair / 720 % 720);
        if (jg_solvable(start, goal))
            construct(start, goal, JG_METRIC_SINGLE);
        jg_board_free(start);
        jg_board_free(goal);
    }
    uint64_t seed = 1;
    for (int trial = 0; trial < 40000; trial++) {
        jg_board *goal = any_board(&seed, 2 + trial % 7, 2 + trial / 7 % 7);
        jg_board *start =
            trial % 3 ? solvable_board(&seed, goal) : walk_from(&seed, goal, trial % 40);
        construct(start, goal, JG_METRIC_SINGLE);
        jg_board_free(start);
        jg_board_free(goal);
    }
}

/* A walk's length is an upper bound on the distance, so no lower bound may exceed it. */
static void check_shape(jg_solver *solver, uint64_t *seed, int rows, int cols) {
    for (int steps = 0; steps <= 120; steps += 60) {
        jg_board *goal = any_board(seed, rows, cols);
        jg_board *start = steps ? walk_from(seed, goal, steps - 40) : solvable_board(seed, goal);
        const jg_result *result = jg_solve(solver, start, goal, NULL);
        assert_honest(result, start, goal);
        assert_true(!steps || result->lower_bound <= steps - 40);
        jg_board_free(start);
        jg_board_free(goal);
    }
}

TEST(every_shape_gets_an_honest_answer) {
    static const int others[][2] = {{2, 256}, {256, 2}, {3, 100}, {40, 7}, {17, 17}, {30, 25}};
    uint64_t seed = 2;
    jg_solver *solver = jg_solver_new();
    set_option(solver, JG_OPTION_TIME_LIMIT, 0.015);
    for (int shape = 0; shape < 11 * 11; shape++)
        check_shape(solver, &seed, 2 + shape / 11, 2 + shape % 11);
    set_option(solver, JG_OPTION_TIME_LIMIT, 0.1);
    for (size_t i = 0; i < COUNT(others); i++)
        check_shape(solver, &seed, others[i][0], others[i][1]);
    jg_solver_free(solver);
}

/* On one thread and within a node limit, so that it is the same on every machine. Small boards are
 * proven. */
static int length_within(double nodes, const jg_board *start, const jg_board *goal,
                         jg_metric metric, bool *is_proven) {
    jg_solver *solver = jg_solver_new();
    set_option(solver, JG_OPTION_THREADS, 1);
    set_option(solver, JG_OPTION_NO_CACHE, 1);
    if (board_cells(start) <= 16)
        set_option(solver, JG_OPTION_OPTIMAL, 1);
    else
        set_option(solver, JG_OPTION_NODE_LIMIT, nodes);
    set_option(solver, JG_OPTION_METRIC, metric);
    const jg_result *result = jg_solve(solver, start, goal, NULL);
    assert_replays(start, goal, result->moves);
    int length = count_moves_in(result->moves, metric);
    assert_int_equal(result->length, length);
    assert_in_range(result->lower_bound, 0, length);
    *is_proven = result->status == JG_STATUS_OPTIMAL;
    jg_solver_free(solver);
    return length;
}

/* labels: long no_wine */
TEST(no_shape_or_goal_is_left_near_its_constructive_length) {
    static const int shapes[][2] = {{2, 9},   {30, 2}, {3, 9},   {40, 3},  {4, 30},
                                    {5, 5},   {6, 9},  {7, 13},  {12, 12}, {13, 13},
                                    {16, 16}, {35, 8}, {19, 24}, {31, 29}, {40, 40}};
    uint64_t seed = 7;
    for (size_t i = 0; i < 2 * COUNT(shapes) * (size_t)quick_or_slow(1, 10); i++) {
        const int *shape = shapes[i / 2 % COUNT(shapes)];
        jg_metric metric = i % 2 ? JG_METRIC_MULTI : JG_METRIC_SINGLE;
        jg_board *goal = any_board(&seed, shape[0], shape[1]), *start = solvable_board(&seed, goal);
        bool is_proven;
        int length =
            length_within(2e5 + 3000 * shape[0] * shape[1], start, goal, metric, &is_proven);
        /* The constructive method is at its best on the thinnest boards. */
        double share = shape[0] == 2 || shape[1] == 2 ? 0.85 : 0.55;
        assert_in_range(length, 1, share * construct(start, goal, metric));
        jg_board_free(start);
        jg_board_free(goal);
    }
}

/* labels: long no_wine */
TEST(it_beats_every_human_solve_that_is_not_shortest) {
    static char line[1 << 16];
    FILE *solves = fopen(data_path("benchmarks/human-solves.tsv"), "r");
    assert_non_null(fgets(line, sizeof line, solves));
    int count = 0;
    for (; fgets(line, sizeof line, solves); count++) {
        jg_board *start = board_of(strtok(line, "\t"));
        strtok(NULL, "\t"); /* the moves */
        strtok(NULL, "\t"); /* their notation */
        for (int metric = JG_METRIC_SINGLE; metric <= JG_METRIC_MULTI; metric++) {
            bool is_proven;
            int length = length_within(1e6, start, NULL, (jg_metric)metric, &is_proven);
            assert_in_range(length, 1, strtol(strtok(NULL, "\t"), NULL, 10) - !is_proven);
        }
        jg_board_free(start);
    }
    assert_int_equal(count, 26);
    fclose(solves);
}

TEST(bounds_enclose_the_true_distance_at_any_limit) {
    uint64_t seed = 3;
    jg_solver *exact = jg_solver_new();
    for (int trial = 0; trial < 60; trial++) {
        jg_board *goal = any_board(&seed, 2 + trial % 3, 4 + (trial % 3 < 2));
        jg_board *start = solvable_board(&seed, goal);
        jg_solver *hurried = jg_solver_new();
        set_option(hurried, JG_OPTION_TIME_LIMIT, 1e-6 * (1 << trial / 4));
        set_option(hurried, JG_OPTION_NO_CACHE, 1);
        const jg_result *result = jg_solve(hurried, start, goal, NULL);
        assert_honest(result, start, goal);
        assert_in_range(jg_solve(exact, start, goal, NULL)->length, result->lower_bound,
                        result->length);
        jg_solver_free(hurried);
        jg_board_free(start);
        jg_board_free(goal);
    }
    jg_solver_free(exact);
}

TEST(the_largest_board_is_answered_even_if_cancelled_at_once_and_proven_if_barely_shuffled) {
    uint64_t seed = 4;
    jg_solver *solver = jg_solver_new();
    jg_board *goal = any_board(&seed, 256, 256);
    jg_board *far = solvable_board(&seed, goal), *near = walk_from(&seed, goal, 25);
    set_option(solver, JG_OPTION_TIME_LIMIT, 0.001); /* both are overdue once it has an answer */
    jg_solver_cancel(solver);
    assert_honest(jg_solve(solver, far, goal, NULL), far, goal);
    assert_int_equal(jg_solver_result(solver)->stopped_by, JG_STOP_CANCELLED);
    set_option(solver, JG_OPTION_TIME_LIMIT, 60);
    assert_honest(jg_solve(solver, near, goal, NULL), near, goal);
    assert_int_equal(jg_solver_result(solver)->status, JG_STATUS_OPTIMAL);
    jg_solver_free(solver);
    jg_board_free(goal);
    jg_board_free(far);
    jg_board_free(near);
}

typedef struct {
    jg_solver *solver;
    const jg_board *start, *goal;
    int last_length, improvements;
    double good_enough; /* times the lower bound */
} watcher;

static void watch(void *user, const jg_progress *progress) {
    watcher *self = user;
    assert_true(progress->best->nodes < 10000000000);
    if (progress->event != JG_EVENT_IMPROVED)
        return;
    assert_honest(progress->best, self->start, self->goal);
    assert_true(!self->improvements++ || progress->best->length < self->last_length);
    self->last_length = progress->best->length;
    if (self->last_length < self->good_enough * progress->best->lower_bound)
        jg_solver_cancel(self->solver);
}

/* With no time limit this takes as long as it must, so it tests quality without timing anything. */
TEST(each_improvement_is_reported_until_the_answer_is_short) {
    static const struct {
        int side;
        double good_enough;
    } cases[] = {{6, 1.5}, {10, 1.6}, {30, 2.4}};
    uint64_t seed = 5;
    for (size_t i = 0; i < COUNT(cases); i++) {
        jg_board *goal = any_board(&seed, cases[i].side, cases[i].side);
        jg_board *start = solvable_board(&seed, goal);
        watcher self = {jg_solver_new(), start, goal, 0, 0, cases[i].good_enough};
        set_option(self.solver, JG_OPTION_TIME_LIMIT, INFINITY);
        set_option(self.solver, JG_OPTION_THREADS, 1 + (double)i);
        jg_solver_on_progress(self.solver, watch, &self);
        const jg_result *result = jg_solve(self.solver, start, goal, NULL);
        assert_int_equal(result->length, self.last_length);
        assert_true(self.improvements >= 2);
        jg_solver_free(self.solver);
        jg_board_free(start);
        jg_board_free(goal);
    }
}

TEST(a_small_memory_limit_still_gives_an_answer) {
    uint64_t seed = 6;
    jg_board *goal = any_board(&seed, 8, 8), *start = solvable_board(&seed, goal);
    for (int kibibytes = 16; kibibytes <= 4096; kibibytes *= 4) {
        jg_solver *solver = jg_solver_new();
        set_option(solver, JG_OPTION_MEMORY_LIMIT, kibibytes << 10);
        set_option(solver, JG_OPTION_TIME_LIMIT, 0.05);
        assert_honest(jg_solve(solver, start, goal, NULL), start, goal);
        jg_solver_free(solver);
    }
    jg_board_free(start);
    jg_board_free(goal);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_constructive_method_solves_every_small_pair_and_many_others),
        cmocka_unit_test(every_shape_gets_an_honest_answer),
        cmocka_unit_test(no_shape_or_goal_is_left_near_its_constructive_length),
        cmocka_unit_test(it_beats_every_human_solve_that_is_not_shortest),
        cmocka_unit_test(bounds_enclose_the_true_distance_at_any_limit),
        cmocka_unit_test(
            the_largest_board_is_answered_even_if_cancelled_at_once_and_proven_if_barely_shuffled),
        cmocka_unit_test(each_improvement_is_reported_until_the_answer_is_short),
        cmocka_unit_test(a_small_memory_limit_still_gives_an_answer),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
