/* Everything that uses more than one thread, small enough for ThreadSanitizer. */
/* file labels: threads arm */
#include "support.h"

#include <pthread.h>
#include <stdatomic.h>

enum {
    BOARDS = 120
};

typedef struct {
    jg_board *starts[BOARDS], *goals[BOARDS];
    int lengths[BOARDS];
    size_t answered, cancel_at;
    jg_solver *solver;
} list;

static jg_solver *solver_on(int threads) {
    jg_solver *solver = jg_solver_new();
    set_option(solver, JG_OPTION_THREADS, threads);
    set_option(solver, JG_OPTION_NO_CACHE, 1);
    return solver;
}

static bool check_answer(void *user, size_t index, const jg_result *result) {
    list *self = user;
    assert_int_equal(index, self->answered++);
    if (result->stopped_by != JG_STOP_CANCELLED)
        assert_shortest(result, self->starts[index], self->goals[index], self->lengths[index]);
    if (self->answered == self->cancel_at)
        jg_solver_cancel(self->solver);
    return true;
}

static jg_code solve_list(list *self) {
    self->answered = 0;
    return jg_solve_many(self->solver, BOARDS, (const jg_board *const *)self->starts,
                         (const jg_board *const *)self->goals, check_answer, self, NULL);
}

TEST(a_mixed_batch_is_answered_in_order) {
    uint64_t seed = 1;
    list boards = {.solver = solver_on(1)};
    for (size_t i = 0; i < BOARDS; i++) {
        int rows = i % 50 == 9 || i % 2 ? 3 : 2, cols = i % 50 == 9 ? 3 : 12 / rows;
        boards.goals[i] = any_board(&seed, rows, cols);
        boards.starts[i] = any_board(&seed, rows, cols);
        boards.lengths[i] =
            jg_solve(boards.solver, boards.starts[i], boards.goals[i], NULL)->length;
    }
    for (int threads = 2; threads <= 5; threads += 3) {
        jg_solver_free(boards.solver);
        boards.solver = solver_on(threads);
        boards.cancel_at = 3;
        assert_int_equal(solve_list(&boards), JG_ERROR_STOPPED);
        assert_in_range(boards.answered, 3, BOARDS - 1);
        boards.cancel_at = 0;
        assert_int_equal(solve_list(&boards), JG_OK);
        assert_int_equal(boards.answered, BOARDS);
    }
    for (size_t i = 0; i < BOARDS; i++) {
        jg_board_free(boards.starts[i]);
        jg_board_free(boards.goals[i]);
    }
    jg_solver_free(boards.solver);
}

static bool check_hint(void *user, size_t index, const jg_result *result) {
    list *self = user;
    const jg_result *alone = jg_hint(self->solver, self->starts[index], self->goals[index], NULL);
    assert_int_equal(index, self->answered++);
    assert_int_equal(result->length, alone->length);
    assert_string_equal(result->next, alone->next);
    assert_string_equal(result->solutions, alone->solutions);
    return true;
}

TEST(a_batch_has_the_hints_and_counts_of_single_boards) {
    uint64_t seed = 5;
    list boards = {.solver = solver_on(1)};
    jg_solver *team = solver_on(3);
    set_option(team, JG_OPTION_NEXT_MOVES, 1);
    set_option(team, JG_OPTION_COUNT_SOLUTIONS, 1);
    set_option(boards.solver, JG_OPTION_COUNT_SOLUTIONS, 1);
    for (size_t i = 0; i < BOARDS; i++)
        boards.starts[i] =
            solvable_board(&seed, boards.goals[i] = jg_board_goal(3, 4, JG_GOAL_LAST, NULL));
    assert_int_equal(jg_solve_many(team, BOARDS, (const jg_board *const *)boards.starts, NULL,
                                   check_hint, &boards, NULL),
                     JG_OK);
    assert_int_equal(boards.answered, BOARDS);
    for (size_t i = 0; i < BOARDS; i++) {
        jg_board_free(boards.starts[i]);
        jg_board_free(boards.goals[i]);
    }
    jg_solver_free(boards.solver);
    jg_solver_free(team);
}

TEST(threads_share_one_hard_board) {
    jg_board *start = board_of("14 13 15 7 11 12 9 5 6 0 2 1 4 8 10 3");
    jg_board *goal = jg_board_goal(4, 4, JG_GOAL_FIRST, NULL);
    jg_solver *solver = solver_on(3);
    for (int threads = 3; threads >= 2; threads--) {
        set_option(solver, JG_OPTION_THREADS, threads);
        assert_solves(solver, start, goal, 57);
    }
    jg_solver_free(solver);
    jg_board_free(start);
    jg_board_free(goal);
}

TEST(threads_improve_a_large_board) {
    uint64_t seed = 2;
    jg_solver *solver = solver_on(3);
    for (int side = 6; side <= 17; side += 11) {
        jg_board *goal = any_board(&seed, side, side), *start = solvable_board(&seed, goal);
        set_option(solver, JG_OPTION_NODE_LIMIT, 1);
        int constructed = jg_solve(solver, start, goal, NULL)->length;
        set_option(solver, JG_OPTION_NODE_LIMIT, 5e6);
        const jg_result *result = jg_solve(solver, start, goal, NULL);
        assert_replays(start, goal, result->moves);
        assert_in_range(result->length, result->lower_bound, constructed * 2 / 3);
        jg_board_free(start);
        jg_board_free(goal);
    }
    jg_solver_free(solver);
}

TEST(threads_take_a_census) {
    jg_solver *solver = solver_on(3);
    jg_board *goal = jg_board_goal(3, 3, JG_GOAL_LAST, NULL);
    int farthest;
    assert_int_equal(jg_census(solver, goal, &farthest, NULL)[24], 24047);
    jg_solver_free(solver);
    jg_board_free(goal);
}

static atomic_bool building;

static void note_building(void *user, const jg_progress *progress) {
    (void)user;
    if (progress->event == JG_EVENT_BUILDING)
        building = true;
}

static void *cancel_once_building(void *solver) {
    while (!building)
        sched_yield();
    jg_solver_cancel(solver);
    return NULL;
}

TEST(another_thread_cancels_a_build) {
    jg_solver *solver = solver_on(2);
    jg_board *goal = jg_board_goal(4, 4, JG_GOAL_LAST, NULL);
    pthread_t other;
    jg_solver_on_progress(solver, note_building, NULL);
    assert_int_equal(pthread_create(&other, NULL, cancel_once_building, solver), 0);
    assert_int_equal(jg_tables_build(solver, goal, NULL), JG_ERROR_STOPPED);
    pthread_join(other, NULL);
    jg_solver_free(solver);
    jg_board_free(goal);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_mixed_batch_is_answered_in_order),
        cmocka_unit_test(a_batch_has_the_hints_and_counts_of_single_boards),
        cmocka_unit_test(threads_share_one_hard_board),
        cmocka_unit_test(threads_improve_a_large_board),
        cmocka_unit_test(threads_take_a_census),
        cmocka_unit_test(another_thread_cancels_a_build),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
