/* Proofs above 16 cells, checkpoints, and lending work between solvers. */
/* file labels: grows */
#include "support.h"

#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

/* 74 moves: fifteen million nodes on the small tables, to which a memory limit keeps it. */
static const char HARD[] = "0 15 14 13/10 11 8 12/2 6 5 9/3 7 4 1";

/* The later shapes' tables take too long to build for every run. */
TEST(every_shape_agrees_with_linear_conflicts) {
    static const int shapes[][3] = {{3, 6, 7}, {2, 9, 7}, {7, 3, 7}, {5, 5, 24}, {4, 5, 7},
                                    {3, 8, 7}, {6, 4, 7}, {5, 5, 7}, {12, 2, 7}};
    uint64_t seed = 1;
    jg_solver *plain = solver_with(JG_ALGORITHM_IDASTAR, JG_HEURISTIC_LINEAR_CONFLICT);
    for (int i = 0; i < quick_or_slow(2, COUNT(shapes)); i++) {
        jg_solver *solver = solver_with(JG_ALGORITHM_IDASTAR, JG_HEURISTIC_TABLES);
        jg_board *goal = board_with_blank(&seed, shapes[i][0], shapes[i][1], shapes[i][2]);
        for (int steps = 1; steps < 46; steps += 2) {
            jg_board *start = walk_from(&seed, goal, steps);
            assert_solves(solver, start, goal, jg_solve(plain, start, goal, NULL)->length);
            jg_board_free(start);
        }
        jg_board_free(goal);
        jg_solver_free(solver);
    }
    jg_solver_free(plain);
}

/* These boards are hard enough for sampling to choose among the second tier's partitions. */
/* labels: slow */
TEST(slow_more_partitions_give_the_same_lengths_in_fewer_nodes) {
    uint64_t seed = 2, nodes[2] = {0, 0};
    jg_solver *solvers[2];
    jg_board *goal = board_with_blank(&seed, 7, 3, 7);
    for (int tier = 0; tier < 2; tier++) {
        solvers[tier] = solver_with(JG_ALGORITHM_IDASTAR, JG_HEURISTIC_TABLES);
        set_option(solvers[tier], JG_OPTION_MEMORY_LIMIT, (tier ? 300 : 110) << 20);
        set_option(solvers[tier], JG_OPTION_THREADS, 1);
    }
    assert_int_equal(jg_tables_build(solvers[1], goal, NULL), JG_OK);
    for (int i = 0; i < 4; i++) {
        jg_board *start = walk_from(&seed, goal, 150);
        assert_solves(solvers[1], start, goal, jg_solve(solvers[0], start, goal, NULL)->length);
        for (int tier = 0; tier < 2; tier++)
            nodes[tier] += jg_solver_result(solvers[tier])->nodes;
        jg_board_free(start);
    }
    assert_true(nodes[1] < nodes[0]);
    jg_solver_free(solvers[0]);
    jg_solver_free(solvers[1]);
    jg_board_free(goal);
}

/* Number 40 of their 50 boards (2002). */
/* labels: slow */
TEST(slow_the_quickest_of_korf_and_felners_boards_has_its_published_length) {
    jg_board *start = board_of("2 17 4 13 7/12 10 3 0 16/21 24 8 5 18/20 15 19 14 9/22 11 6 1 23");
    jg_board *goal = jg_board_goal(5, 5, JG_GOAL_FIRST, NULL);
    jg_solver *solver = solver_with(JG_ALGORITHM_IDASTAR, JG_HEURISTIC_TABLES);
    assert_solves(solver, start, goal, 82);
    jg_solver_free(solver);
    jg_board_free(start);
    jg_board_free(goal);
}

typedef struct {
    jg_solver *solver;
    uint64_t allowance;
    jg_result last;
    bool estimated;
} session;

static void stop_after_allowance(void *user, const jg_progress *progress) {
    session *self = user;
    self->estimated |= progress->seconds_left >= 0 && progress->fraction > 0;
    if (progress->best->nodes >= self->allowance)
        jg_solver_cancel(self->solver);
}

static bool keep_last(void *user, size_t index, const jg_result *result) {
    assert_true(index || result->length == 1);
    ((session *)user)->last = *result;
    return true;
}

TEST(a_proof_survives_being_stopped_again_and_again) {
    char path[64];
    snprintf(path, sizeof path, "checkpoint-%ld", (long)getpid());
    jg_board *goal = jg_board_goal(4, 4, JG_GOAL_FIRST, NULL);
    jg_board *easy = board_of("1023456789ABCDEF"), *hard = board_of(HARD);
    const jg_board *starts[] = {easy, hard}, *goals[] = {goal, goal};
    session self = {.allowance = 1000000};
    int runs = 0, bound = 0;
    for (jg_code code = JG_ERROR_STOPPED; code; runs++) {
        self.solver = weak_solver(1 + runs % 3);
        jg_solver_on_progress(self.solver, stop_after_allowance, &self);
        code = jg_solve_resumable(self.solver, path, 2, starts, goals, keep_last, &self, NULL);
        assert_true(code == JG_OK || code == JG_ERROR_STOPPED);
        assert_in_range(self.last.lower_bound, bound, 74);
        assert_true(runs < 200);
        bound = self.last.lower_bound;
        jg_solver_free(self.solver);
    }
    assert_int_equal(self.last.status, JG_STATUS_OPTIMAL);
    assert_int_equal(self.last.length, 74);
    assert_true(runs >= 3 && self.estimated);
    remove(path);
    jg_board_free(goal);
    jg_board_free(easy);
    jg_board_free(hard);
}

/* The lender takes the smallest steps, so that the borrower does nearly everything. */
TEST(a_borrower_can_do_the_work) {
    jg_board *goal = jg_board_goal(4, 4, JG_GOAL_FIRST, NULL), *start = board_of(HARD);
    jg_solver *lender = weak_solver(1), *borrower = weak_solver(2);
    const void *work, *reply;
    size_t size, reply_size = 0;
    int loans = 0;
    assert_int_equal(jg_solver_begin(lender, start, goal, NULL), JG_OK);
    while (jg_solver_step(lender, 0, NULL) == JG_AGAIN) {
        assert_int_equal(jg_solver_lend(lender, &work, &size, NULL), JG_OK);
        if (!size)
            continue;
        assert_int_equal(jg_solver_work(borrower, work, 10, &reply, &reply_size, NULL),
                         JG_ERROR_INPUT);
        assert_int_equal(jg_solver_work(borrower, work, size, &reply, &reply_size, NULL), JG_OK);
        assert_int_equal(jg_solver_collect(lender, reply, reply_size - 1, NULL), JG_ERROR_INPUT);
        for (int twice = 0; twice < 2; twice++)
            assert_int_equal(jg_solver_collect(lender, reply, reply_size, NULL), JG_OK);
        loans++;
    }
    assert_shortest(jg_solver_result(lender), start, goal, 74);
    assert_true(loans > 0);
    jg_solver_free(lender);
    jg_solver_free(borrower);
    jg_board_free(goal);
    jg_board_free(start);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_shape_agrees_with_linear_conflicts),
        cmocka_unit_test(slow_more_partitions_give_the_same_lengths_in_fewer_nodes),
        cmocka_unit_test(slow_the_quickest_of_korf_and_felners_boards_has_its_published_length),
        cmocka_unit_test(a_proof_survives_being_stopped_again_and_again),
        cmocka_unit_test(a_borrower_can_do_the_work),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
