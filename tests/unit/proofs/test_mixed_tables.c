/* A unit that is solved under shallow move pruning may hold no solution that deeper pruning allows.
 * That must cost time at most. These tests reach inside, to make small boards behave like long
 * proofs. */
/* file labels: grows no_wine */
#include "hand_over.h"

enum {
    BOARDS = 250,
    SMALL_TREE = 3000
};

/* On 5x3 the small tables prune runs of 10 moves, and the large ones of 16. */
static jg_solver *solver_within(int mebibytes, const jg_board *goal) {
    jg_solver *solver = weak_solver(1);
    set_option(solver, JG_OPTION_MEMORY_LIMIT, mebibytes << 20);
    solver->longest_turn = 0;
    assert_int_equal(jg_tables_build(solver, goal, NULL), JG_OK);
    return solver;
}

static bool take_small_step(jg_solver *solver) {
    pdb_idastar *proof = solver->task.proof->running;
    if (proof && !proof->tree.is_subtree && proof->tree.count < SMALL_TREE)
        proof->tree.capacity = SMALL_TREE;
    return jg_solver_step(solver, 0, NULL) == JG_AGAIN;
}

static void lend_everything(jg_solver *lender, jg_solver *borrower) {
    pdb_idastar *proof = lender->task.proof->running;
    for (size_t size = 1, reply_size; size && proof && proof->queue.tree;) {
        const void *work, *reply;
        proof->queue.seconds = 1;
        assert_int_equal(jg_solver_lend(lender, &work, &size, NULL), JG_OK);
        if (size) {
            assert_int_equal(jg_solver_work(borrower, work, size, &reply, &reply_size, NULL),
                             JG_OK);
            assert_int_equal(jg_solver_collect(lender, reply, reply_size, NULL), JG_OK);
        }
    }
}

static bool was_misled(const jg_solver *solver) {
    return solver->task.proof->running && solver->task.proof->running->restarted;
}

/* labels: long */
TEST(a_borrower_with_weaker_tables_cannot_lengthen_the_answer) {
    uint64_t seed = 1;
    jg_board *goal = jg_board_goal(5, 3, JG_GOAL_LAST, NULL);
    jg_solver *lender = solver_within(400, goal), *borrower = solver_within(40, goal);
    int restarted = 0, enough = quick_or_slow(1, 3);
    for (int i = 0; i < 8 * BOARDS && restarted < enough; i++) {
        jg_board *start = solvable_board(&seed, goal);
        int length = jg_solve(lender, start, goal, NULL)->length;
        bool this_time = false;
        assert_int_equal(jg_solver_begin(lender, start, goal, NULL), JG_OK);
        while (take_small_step(lender)) {
            lend_everything(lender, borrower);
            this_time |= was_misled(lender);
        }
        assert_shortest(jg_solver_result(lender), start, goal, length);
        restarted += this_time;
        jg_board_free(start);
    }
    assert_int_equal(restarted, enough);
    jg_solver_free(lender);
    jg_solver_free(borrower);
    jg_board_free(goal);
}

TEST(a_solved_unit_saved_under_weaker_tables_cannot_either) {
    uint64_t seed = 2;
    jg_board *goal = jg_board_goal(5, 3, JG_GOAL_LAST, NULL);
    jg_solver *strong = solver_within(400, goal), *weak = solver_within(40, goal);
    buffer units = {0};
    int restarted = 0, enough = quick_or_slow(1, 3);
    for (int i = 0; i < BOARDS && restarted < enough; i++) {
        jg_board *start = solvable_board(&seed, goal);
        int length = jg_solve(strong, start, goal, NULL)->length;
        bool running, this_time = false;
        assert_int_equal(jg_solver_begin(weak, start, goal, NULL), JG_OK);
        while ((running = take_small_step(weak)) &&
               !(weak->task.proof->running && weak->task.proof->running->in_solved_unit)) {
        }
        if (running) {
            hand_over(weak, strong, &units);
            while (jg_solver_step(strong, 0, NULL) == JG_AGAIN)
                this_time |= was_misled(strong);
            assert_shortest(jg_solver_result(strong), start, goal, length);
        }
        restarted += this_time;
        jg_board_free(start);
    }
    assert_int_equal(restarted, enough);
    buffer_free(&units);
    jg_solver_free(strong);
    jg_solver_free(weak);
    jg_board_free(goal);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_borrower_with_weaker_tables_cannot_lengthen_the_answer),
        cmocka_unit_test(a_solved_unit_saved_under_weaker_tables_cannot_either),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
