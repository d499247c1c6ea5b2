/* Sampling a tree, and choosing partitions and a direction by it. */
#include "../support.h"

#include "api/solver.h"
#include "engines/prover/link_state.h"
#include "engines/prover/planning/tree_size.h"
#include "pdb/lookup/expand.h"
#include "pdb/lookup/heuristic.h"
#include "pdb/lookup/root_node.h"

#include <math.h>
#include <stdio.h>
#include <unistd.h>

static budget memory;
static thread_pool *pool;

/* Two small 4x4 partitions, by rows and by blocks. */
static pdb_set *two_partitions(int home) {
    static const cell_set patterns[] = {0x003F, 0x07C0, 0xF800, 0x0137, 0x8CC8, 0x7200};
    static pdb_set set;
    set = (pdb_set){.plan = {.shape = {4, 4, home},
                             .pattern_count = COUNT(patterns),
                             .partition_count = 2,
                             .partition_size = 3,
                             .partitions = {{0, 1, 2}, {3, 4, 5}},
                             .pruning_depth = 8}};
    for (size_t i = 0; i < COUNT(patterns); i++)
        set.plan.patterns[i] = patterns[i] & ~cell_bit(home);
    time_slice slice = {.memory = &memory, .pool = &pool, .threads = 1, .deadline = INFINITY};
    assert_int_equal(jg_pdb_set_fetch(&set, &(table_cache){.disabled = true}, &slice), DONE);
    return &set;
}

static uint64_t count_tree(const pdb_heuristic *heuristic, node *parent, int bound,
                           bool *reached_goal) {
    node_room children[DIRECTIONS];
    expansion made = expand_one(heuristic, parent, bound, children);
    uint64_t nodes = (uint64_t)made.generated;
    *reached_goal |= made.goal != NULL;
    for (size_t i = 0; i < (size_t)made.children; i++)
        nodes += count_tree(heuristic, (node *)((char *)children + i * heuristic->node_size), bound,
                            reached_goal);
    return nodes;
}

/* The corner has a mirror and the edge has none. */
TEST(every_approach_meets_the_goal_at_its_distance_and_no_sooner) {
    static pdb_heuristic heuristic;
    uint64_t seed = 1;
    jg_solver *plain = solver_with(JG_ALGORITHM_IDASTAR, JG_HEURISTIC_LINEAR_CONFLICT);
    for (int home = 0; home < 2; home++) {
        pdb_set *set = two_partitions(home);
        jg_board *goal = board_with_blank(&seed, 4, 4, home);
        for (int steps = 20, backward_runs = 0; backward_runs < 20; steps = 20 + (steps + 1) % 20) {
            jg_board *start = walk_from(&seed, goal, steps);
            int length = jg_solve(plain, start, goal, NULL)->length;
            bool reversible = same_puzzle(jg_frame_of(start).puzzle, set->plan.shape);
            for (uint8_t choice = 0; length && choice < (reversible ? 8 : 4); choice++) {
                node_room root;
                frame view;
                bool too_soon = false, in_time = false;
                jg_pdb_heuristic_init(&heuristic, set,
                                      (pdb_choice){{choice & 1, choice >> 1 & 1}, choice >> 2});
                assert_int_equal(jg_root_of_boards(&heuristic, start, goal, &view, (node *)&root),
                                 DONE);
                count_tree(&heuristic, (node *)&root, length - 2, &too_soon);
                count_tree(&heuristic, (node *)&root, length, &in_time);
                assert_true(in_time && !too_soon);
            }
            backward_runs += reversible;
            jg_board_free(start);
        }
        jg_board_free(goal);
        jg_pdb_set_empty(set, &memory);
    }
    jg_solver_free(plain);
}

TEST(a_sample_comes_near_the_size_of_its_tree) {
    static pdb_heuristic heuristic;
    static job task = {.memory = &memory};
    uint64_t seed = 2;
    buffer room = {0};
    pdb_set *set = two_partitions(0);
    jg_pdb_heuristic_init(&heuristic, set, jg_default_pdb_choice(set));
    jg_board *goal = board_with_blank(&seed, 4, 4, 0);
    for (int i = 0; i < 5; i++) {
        jg_board *start = solvable_board(&seed, goal);
        node_room root;
        frame view;
        assert_int_equal(jg_root_of_boards(&heuristic, start, goal, &view, (node *)&root), DONE);
        double nodes = 0, sampled;
        for (int bound = node_estimate((node *)&root); nodes < 1e5; bound += 2) {
            nodes = (double)count_tree(&heuristic, (node *)&root, bound, &(bool){false});
            assert_int_equal(jg_estimate_tree_size(&heuristic, (node *)&root, bound, 1000, &room,
                                                   &sampled, &task),
                             DONE);
            assert_in_range(sampled, nodes * 0.75, nodes * 1.25);
        }
        jg_board_free(start);
    }
    jg_board_free(goal);
    jg_budget_free(&room, &memory);
    jg_pdb_set_empty(set, &memory);
}

/* 64 moves. Its tree is three times as large from the goal `first` as from the board. */
static const char LOPSIDED[] = "0 7 8 4/15 11 12 6/10 13 2 9/14 5 3 1";

static bool is_going_backward(const jg_solver *solver) {
    const pdb_idastar *proof = solver->task.proof->running;
    return proof && proof->tree.heuristic->choice.backward;
}

TEST(a_proof_takes_the_cheaper_direction_and_can_be_lent_in_either) {
    jg_board *ends[] = {board_of(LOPSIDED), jg_board_goal(4, 4, JG_GOAL_FIRST, NULL)};
    jg_solver *lender = weak_solver(1), *borrower = weak_solver(1);
    for (int swapped = 0; swapped < 2; swapped++) {
        bool backward = false;
        assert_int_equal(jg_solver_begin(lender, ends[swapped], ends[!swapped], NULL), JG_OK);
        while (jg_solver_step(lender, 0, NULL) == JG_AGAIN) {
            const void *work, *reply;
            size_t size, reply_size;
            backward |= is_going_backward(lender);
            assert_int_equal(jg_solver_lend(lender, &work, &size, NULL), JG_OK);
            if (size) {
                assert_int_equal(jg_solver_work(borrower, work, size, &reply, &reply_size, NULL),
                                 JG_OK);
                assert_int_equal(is_going_backward(borrower), is_going_backward(lender));
                assert_int_equal(jg_solver_collect(lender, reply, reply_size, NULL), JG_OK);
            }
        }
        assert_shortest(jg_solver_result(lender), ends[swapped], ends[!swapped], 64);
        assert_int_equal(backward, swapped);
    }
    jg_solver_free(lender);
    jg_solver_free(borrower);
    jg_board_free(ends[0]);
    jg_board_free(ends[1]);
}

typedef struct {
    jg_solver *solver;
    const jg_board *start, *goal;
    int stops;
} session;

static void stop_amid_units(void *user, const jg_progress *progress) {
    session *self = user;
    const pdb_idastar *proof = self->solver->task.proof->running;
    if (!proof || !proof->queue.tree || progress->event != JG_EVENT_SEARCHING)
        return;
    assert_true(is_going_backward(self->solver) || !proof->queue.only_this_iteration);
    if (is_going_backward(self->solver) && self->stops < 3)
        jg_solver_cancel(self->solver);
}

static bool check_if_proven(void *user, size_t index, const jg_result *result) {
    const session *self = user;
    assert_int_equal(index, 0);
    if (result->stopped_by != JG_STOP_CANCELLED)
        assert_shortest(result, self->start, self->goal, 64);
    return true;
}

TEST(a_backward_proof_resumes_backward) {
    char path[64];
    snprintf(path, sizeof path, "backward-%ld", (long)getpid());
    jg_board *start = jg_board_goal(4, 4, JG_GOAL_FIRST, NULL), *goal = board_of(LOPSIDED);
    session self = {.start = start, .goal = goal};
    for (jg_code code = JG_ERROR_STOPPED; code; self.stops++) {
        self.solver = weak_solver(1);
        self.solver->slice_seconds = 0; /* or a fast machine ends the proof before it plans */
        jg_solver_on_progress(self.solver, stop_amid_units, &self);
        code = jg_solve_resumable(self.solver, path, 1, &self.start, &self.goal, check_if_proven,
                                  &self, NULL);
        assert_true(code == JG_OK || code == JG_ERROR_STOPPED);
        jg_solver_free(self.solver);
    }
    assert_true(self.stops > 1);
    remove(path);
    jg_board_free(start);
    jg_board_free(goal);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_approach_meets_the_goal_at_its_distance_and_no_sooner),
        cmocka_unit_test(a_sample_comes_near_the_size_of_its_tree),
        cmocka_unit_test(a_proof_takes_the_cheaper_direction_and_can_be_lent_in_either),
        cmocka_unit_test(a_backward_proof_resumes_backward),
    };
    int failed = cmocka_run_group_tests(tests, NULL, NULL);
    jg_thread_pool_free(pool, &memory);
    return failed;
}
