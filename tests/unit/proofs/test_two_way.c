/* Two-way search: its two passes by themselves on small boards, and then whole proofs. */
/* file labels: vectors */
#include "hand_over.h"

#include "pdb/lookup/expand.h"
#include "pdb/lookup/heuristic.h"
#include "search/pdb_store.h"

#include <math.h>

static budget memory;
static thread_pool *pool;
static pdb_set sets[TABLE_CELLS]; /* by the blank's home, for one shape */

static chosen_tables tables_for(const jg_board *goal, bool backward) {
    puzzle shape = jg_frame_of(goal).puzzle;
    pdb_set *set = &sets[shape.home];
    if (!set->fetched) {
        time_slice slice = {.memory = &memory, .pool = &pool, .threads = 1, .deadline = INFINITY};
        assert_true(jg_plan_tier(shape, JG_METRIC_SINGLE, 0, &set->plan));
        assert_int_equal(jg_pdb_set_fetch(set, &(table_cache){.disabled = true}, &slice), DONE);
    }
    return (chosen_tables){set, {.backward = backward}};
}

/* Searches the whole tree, since a marking pass must, and counts the times that it meets the goal.
 */
static int count_goals(const pdb_heuristic *heuristic, node *parent, int bound) {
    node_room children[DIRECTIONS];
    expansion made = expand_one(heuristic, parent, bound, children);
    int goals = made.goal != NULL;
    for (int i = 0; i < made.children; i++)
        goals += count_goals(heuristic, (node *)&children[i], bound);
    return goals;
}

/* With no words, nothing is marked. */
static bool finds_solution(const search_plan *plan, const search_problem *problem, uint32_t words) {
    static two_way_heuristic heuristic;
    static _Atomic uint32_t bits[1 << 12];
    int goals = 0;
    memset(bits, 0, (words ? words : 1) * sizeof *bits);
    for (int pass = MARKING_PASS; pass <= FINDING_PASS; pass++) {
        assert_int_equal(jg_plan_heuristic(plan, (two_way_pass)pass, problem, &heuristic), DONE);
        heuristic.marks = (mark_set){bits, words};
        if (pass == MARKING_PASS && words)
            mark(heuristic.marks, tail_of(heuristic.ahead.root)->hash);
        goals = count_goals(&heuristic.ahead, (node *)&heuristic.root, plan->bound);
    }
    return goals > 0;
}

static int root_estimate(const search_plan *plan, two_way_pass pass,
                         const search_problem *problem) {
    static two_way_heuristic heuristic;
    assert_int_equal(jg_plan_heuristic(plan, pass, problem, &heuristic), DONE);
    return node_estimate(heuristic.ahead.root);
}

/* Beyond these cuts, one tree or the other is only its root. Returns how often the marks were
 * needed. */
static int try_every_cut(uint64_t *seed, search_plan plan, const search_problem *problem,
                         int length) {
    static const uint32_t sizes[] = {1, 8, 1 << 12};
    int first = root_estimate(&plan, FINDING_PASS, problem) - 2, needed = 0;
    int last = 2 * plan.bound - root_estimate(&plan, MARKING_PASS, problem);
    for (plan.cut = first; plan.cut <= last; plan.cut += 2) {
        assert_int_equal(finds_solution(&plan, problem, sizes[random_below(seed, COUNT(sizes))]),
                         plan.bound >= length);
        needed += plan.bound == length && plan.cut == first && !finds_solution(&plan, problem, 0);
    }
    return needed;
}

/* labels: grows */
TEST(agrees_with_one_way_search_for_every_cut_and_any_size_of_marks) {
    static const int shapes[][3] = {{3, 3, 450}, {2, 4, 400}, {5, 2, 100},
                                    {3, 4, 50},  {6, 2, 5},   {4, 4, 5}};
    uint64_t seed = 1;
    jg_solver *one_way = weak_solver(1);
    for (size_t i = 0; i < COUNT(shapes); i++) {
        int boards = shapes[i][2] * quick_or_slow(1, 10), needed = 0;
        for (int number = 0; number < boards; number++) {
            jg_board *goal = any_board(&seed, shapes[i][0], shapes[i][1]);
            jg_board *start =
                board_cells(goal) < 16 ? solvable_board(&seed, goal) : walk_from(&seed, goal, 60);
            int length = jg_solve(one_way, start, goal, NULL)->length;
            search_plan plan = {{tables_for(goal, false), tables_for(start, true)},
                                number % 2 ? FROM_GOAL : FROM_START,
                                .is_two_way = true};
            for (plan.bound = length - 2;
                 length && plan.bound <= length + (number % 16 < 2 ? 2 : 0); plan.bound += 2)
                needed += try_every_cut(&seed, plan,
                                        &(search_problem){.start = start, .goal = goal}, length);
            jg_board_free(start);
            jg_board_free(goal);
        }
        assert_true(needed > boards / 2);
        for (size_t home = 0; home < COUNT(sets); home++)
            jg_pdb_set_empty(&sets[home], &memory);
    }
    jg_solver_free(one_way);
}

/* 84 moves. On the small tables, a two-way search of its last iteration is a third cheaper. */
static const char TWO_WAY_BOARD[] = "16 13 10/0 12 11/14 5 8/15 2 3/17 1 7/6 9 4";

static jg_solver *wide_solver(int threads, int mebibytes) {
    jg_solver *solver = weak_solver(threads);
    set_option(solver, JG_OPTION_MEMORY_LIMIT, mebibytes << 20);
    return solver;
}

/* Its plans are the same in every run, since they depend on neither threads nor the cache. */
static jg_solver *predictable_solver(const jg_board *start, const jg_board *goal) {
    jg_solver *solver = wide_solver(1, 200);
    solver->longest_turn = 0;
    set_option(solver, JG_OPTION_NO_CACHE, 1);
    assert_int_equal(jg_solver_begin(solver, start, goal, NULL), JG_OK);
    const jg_board *ends[] = {goal, start};
    for (size_t i = 0; i < COUNT(ends); i++) {
        pdb_store *store;
        solver->context.slice.deadline = INFINITY;
        solver->context.slice.threads = 1;
        assert_int_equal(jg_pdb_store_find(ends[i], &solver->task, &store), DONE);
        outcome fetched;
        while ((fetched = jg_pdb_store_fetch(store, 0, false, &solver->task)) == MORE)
            continue;
        assert_int_equal(fetched, DONE);
    }
    return solver;
}

static bool is_in_pass(const jg_solver *solver, two_way_pass pass) {
    const struct proof_link *link = solver->task.proof;
    if (!link->planned || !link->planned->plan.is_two_way)
        return false;
    return pass == MARKING_PASS ? link->planned->stage == MARKING
                                : link->running && link->running->queue.tree;
}

/* labels: grows */
TEST(the_size_of_the_marks_is_never_0_and_does_not_wrap) {
    search_plan plan = {.nodes = {[MARKING_PASS] = 1e12}};
    assert_int_equal(jg_plan_mark_bytes(&plan, 0), 4);
    assert_int_equal(jg_plan_mark_bytes(&plan, 4000), 4004);
    assert_int_equal(jg_plan_mark_bytes(&plan, 1e15), 4 * (uint64_t)UINT32_MAX);
}

static void stop_in_each_pass(const char *board, int length, int steps) {
    jg_board *start = board_of(board), *goal = jg_board_goal(6, 3, JG_GOAL_LAST, NULL);
    jg_solver *first = predictable_solver(start, goal);
    jg_solver *resumers[] = {
        [MARKING_PASS] = wide_solver(2, 200), [FINDING_PASS] = wide_solver(3, 100)};
    buffer units = {0};
    for (int pass = MARKING_PASS; pass <= FINDING_PASS; pass++) {
        for (int steps_in_pass = 0; steps_in_pass < steps;
             steps_in_pass += is_in_pass(first, (two_way_pass)pass))
            assert_int_equal(jg_solver_step(first, 0, NULL), JG_AGAIN);
        hand_over(first, resumers[pass], &units);
        while (jg_solver_step(resumers[pass], 1, NULL) == JG_AGAIN) {
        }
        assert_shortest(jg_solver_result(resumers[pass]), start, goal, length);
        jg_solver_free(resumers[pass]);
    }
    assert_true(units.size > 0);
    jg_solver_free(first);
    buffer_free(&units);
    jg_board_free(start);
    jg_board_free(goal);
}

TEST(a_stop_in_either_pass_resumes_with_other_threads_and_no_room_for_marks) {
    stop_in_each_pass(TWO_WAY_BOARD, 84, 1); /* its finding pass soon meets the goal */
}

/* labels: grows slow */
TEST(slow_so_does_a_stop_in_an_iteration_that_finds_nothing) {
    /* This board's two-way iteration refutes 74, and so runs to its end. */
    stop_in_each_pass("15 1 13/5 4 2/11 14 9/17 12 16/10 0 8/6 3 7", 76, 20);
}

/* labels: grows slow */
TEST(slow_a_borrower_makes_marks_of_its_own) {
    jg_board *start = board_of(TWO_WAY_BOARD), *goal = jg_board_goal(6, 3, JG_GOAL_LAST, NULL);
    jg_solver *lender = predictable_solver(start, goal), *borrower = wide_solver(2, 200);
    int lent[2] = {0, 0};
    while (jg_solver_step(lender, 0, NULL) == JG_AGAIN) {
        const void *work, *reply;
        size_t size = 0, reply_size;
        if (is_in_pass(lender, MARKING_PASS) || is_in_pass(lender, FINDING_PASS))
            assert_int_equal(jg_solver_lend(lender, &work, &size, NULL), JG_OK);
        if (!size)
            continue;
        lent[is_in_pass(lender, FINDING_PASS)]++;
        assert_int_equal(jg_solver_work(borrower, work, size, &reply, &reply_size, NULL), JG_OK);
        assert_non_null(borrower->task.proof->borrowed.planned.marks.data);
        assert_int_equal(jg_solver_collect(lender, reply, reply_size, NULL), JG_OK);
    }
    assert_true(lent[MARKING_PASS] && lent[FINDING_PASS]);
    assert_shortest(jg_solver_result(lender), start, goal, 84);
    jg_solver_free(lender);
    jg_solver_free(borrower);
    jg_board_free(start);
    jg_board_free(goal);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(agrees_with_one_way_search_for_every_cut_and_any_size_of_marks),
        cmocka_unit_test(the_size_of_the_marks_is_never_0_and_does_not_wrap),
        cmocka_unit_test(a_stop_in_either_pass_resumes_with_other_threads_and_no_room_for_marks),
        cmocka_unit_test(slow_so_does_a_stop_in_an_iteration_that_finds_nothing),
        cmocka_unit_test(slow_a_borrower_makes_marks_of_its_own),
    };
    int failed = cmocka_run_group_tests(tests, NULL, NULL);
    jg_thread_pool_free(pool, &memory);
    return failed;
}
