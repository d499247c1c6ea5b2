/* What the memory limit covers, and eviction. `make bench BENCH=limits` measures the process. */
#include "../support.h"

#include "api/solver.h"

#include <string.h>

enum {
    MIB = 1 << 20
};

static void empty_block(void *state, budget *memory) {
    jg_budget_free(state, memory);
}

static size_t block_bytes(const void *state) {
    return ((const buffer *)state)->capacity;
}

TEST(idle_states_are_evicted_oldest_first_and_only_when_that_helps) {
    static const kept_kind kind = {sizeof(buffer), empty_block, block_bytes};
    shared_state shared = {.memory.limit = 1000};
    jg_shared_state_init(&shared);
    buffer *blocks[3], more = {0};
    for (uint32_t key = 0; key < 3; key++) {
        mark_all_idle(&shared);
        blocks[key] = jg_kept_state(&shared, &kind, key);
        assert_int_equal(jg_budget_allocate(blocks[key], &shared.memory, 300, 1), DONE);
    }
    mark_all_idle(&shared);
    assert_ptr_equal(jg_kept_find(&shared, &kind, 0), blocks[0]);
    assert_int_equal(jg_budget_room(&shared.memory), 700);
    assert_int_equal(jg_budget_allocate(&more, &shared.memory, 701, 1), OVER_BUDGET);
    assert_int_equal(shared.memory.used, 900);
    shared.frozen = true;
    assert_int_equal(jg_budget_allocate(&more, &shared.memory, 400, 1), OVER_BUDGET);
    shared.frozen = false;
    assert_int_equal(jg_budget_allocate(&more, &shared.memory, 400, 1), DONE);
    assert_true(blocks[0]->data && !blocks[1]->data && blocks[2]->data);
    jg_budget_free(&more, &shared.memory);
    jg_shared_state_free(&shared);
}

TEST(pages_are_charged_for_all_that_they_can_occupy) {
#ifdef _WIN32
    const size_t in_largest_pages = 3 * MIB + 4096;
#else
    const size_t in_largest_pages = 4 * MIB;
#endif
    for (size_t limit = 16 * MIB; limit <= 1024 * MIB; limit *= 64) {
        budget memory = {.limit = limit};
        pages block = {0};
        assert_int_equal(jg_pages_new(&block, &memory, 3 * MIB + 1), DONE);
        assert_int_equal(memory.used, limit == 16 * MIB ? 3 * MIB + 4096 : in_largest_pages);
        jg_pages_free(&block, &memory);
        assert_int_equal(memory.used, 0);
    }
}

typedef struct {
    jg_solver *solver;
    const jg_board *const *starts;
    int lengths[64];
} mixed_list;

static bool check_answer(void *user, size_t index, const jg_result *result) {
    mixed_list *self = user;
    assert_shortest(result, self->starts[index], NULL, self->lengths[index]);
    assert_in_range(self->solver->own.memory.used, 0, self->solver->own.memory.limit + SMALL_BYTES);
    return true;
}

/* Each shape's tables fit the lower limit, but not all of them together. */
TEST(a_board_that_fits_alone_fits_after_any_others) {
    static const int shapes[][2] = {{4, 4}, {2, 8}, {3, 5}, {2, 7}, {3, 4}, {4, 4}, {2, 7}};
    const char *folder = new_folder();
    const jg_board *starts[3 * COUNT(shapes)];
    mixed_list list = {.solver = weak_solver(2), .starts = starts};
    jg_solver_set_text(list.solver, JG_OPTION_CACHE, folder, NULL);
    uint64_t seed = 1;
    for (size_t i = 0; i < COUNT(starts); i++) {
        jg_board *goal = jg_board_goal(shapes[i / 3][0], shapes[i / 3][1], JG_GOAL_LAST, NULL);
        starts[i] = solvable_board(&seed, goal);
        list.lengths[i] = jg_solve(list.solver, starts[i], NULL, NULL)->length;
        jg_board_free(goal);
    }
    for (int round = 0; round < 3; round++) {
        /* The first round insists on tables, and the last has helpers. */
        set_option(list.solver, JG_OPTION_ALGORITHM,
                   round ? JG_ALGORITHM_AUTO : JG_ALGORITHM_IDASTAR);
        set_option(list.solver, JG_OPTION_MEMORY_LIMIT, round < 2 ? 16 * MIB : 28 * MIB);
        assert_int_equal(
            jg_solve_many(list.solver, COUNT(starts), starts, NULL, check_answer, &list, NULL),
            JG_OK);
    }
    assert_non_null(list.solver->helper);
    for (size_t i = 0; i < COUNT(starts); i++)
        jg_board_free((jg_board *)starts[i]);
    jg_solver_free(list.solver);
    remove_folder(folder);
}

TEST(all_of_an_abandoned_build_can_be_evicted) {
    jg_board *start = board_of("4 7 3 2/9 14 13 8/11 12 6 15/10 1 0 5");
    for (int steps = 1; steps < 400; steps *= 3) {
        jg_solver *solver = weak_solver(1);
        set_option(solver, JG_OPTION_NO_CACHE, 1);
        assert_int_equal(jg_solver_begin(solver, start, NULL, NULL), JG_OK);
        for (int step = 0; step < steps; step++)
            jg_solver_step(solver, 0, NULL);
        jg_solver_clear(solver);
        assert_in_range(jg_budget_room(&solver->own.memory), 64 * MIB - 1000, 64 * MIB);
        jg_solver_free(solver);
    }
    jg_board_free(start);
}

TEST(a_long_solution_is_charged_once_and_a_short_one_is_never_refused) {
    uint64_t seed = 1;
    jg_board *goal = jg_board_goal(80, 80, JG_GOAL_LAST, NULL),
             *start = solvable_board(&seed, goal);
    jg_board *small = board_of("123456780");
    jg_solver *solver = jg_solver_new();
    set_option(solver, JG_OPTION_TIME_LIMIT, 1e-6);
    int length = jg_solve(solver, start, goal, NULL)->length;
    assert_in_range(solver->own.memory.used, length, length + 1000);
    /* The result's own moves can be checked, though checking begins another board. */
    const char *moves = jg_solver_result(solver)->moves;
    assert_true(
        jg_check(solver, start, goal, moves, (size_t)length, JG_NOTATION_BLANK, NULL)->solved);
    assert_non_null(jg_check(solver, small, NULL, "", 0, JG_NOTATION_BLANK, NULL));
    set_option(solver, JG_OPTION_MEMORY_LIMIT, length + (length >> 2));
    assert_int_equal(jg_solve(solver, start, goal, NULL)->length, length);
    set_option(solver, JG_OPTION_MEMORY_LIMIT, length >> 1);
    const jg_result *result = jg_solve(solver, start, goal, NULL);
    assert_true(result->status == JG_STATUS_UNKNOWN && result->stopped_by == JG_STOP_MEMORY);
    set_option(solver, JG_OPTION_TIME_LIMIT, 0);
    set_option(solver, JG_OPTION_MEMORY_LIMIT, 1);
    assert_solves(solver, small, NULL, 0);
    jg_solver_free(solver);
    jg_board_free(goal);
    jg_board_free(start);
    jg_board_free(small);
}

TEST(moves_that_outgrow_the_limit_are_still_graded) {
    static const char there_and_back[] = "U9D9";
    buffer text = {0};
    for (int i = 0; i < 100000; i++)
        jg_buffer_append(&text, there_and_back, 4);
    jg_buffer_append(&text, "r", 1);
    jg_board *start = jg_board_goal(10, 10, JG_GOAL_LAST, NULL);
    jg_board_apply(start, "l", 1);
    jg_solver *solver = jg_solver_new();
    jg_error error;
    set_option(solver, JG_OPTION_MEMORY_LIMIT, MIB);
    assert_null(jg_check(solver, start, NULL, text.data, text.size, JG_NOTATION_BLANK, &error));
    assert_int_equal(error.code, JG_ERROR_STOPPED);
    set_option(solver, JG_OPTION_LENGTH_ONLY, 1);
    for (int limit = 1; limit <= 8; limit *= 8) {
        set_option(solver, JG_OPTION_MEMORY_LIMIT, limit * MIB);
        const jg_grade *grade =
            jg_check(solver, start, NULL, text.data, text.size, JG_NOTATION_BLANK, NULL);
        assert_true(grade->solved && grade->waste_known);
        assert_int_equal(grade->length_single, 1800001);
        assert_int_equal(grade->length_multi, 200001);
        assert_int_equal(grade->shortest, 1);
        assert_int_equal(grade->wasted_at, 1);
        assert_in_range(solver->own.memory.used, 0, MIB / 4);
    }
    /* One grade's moves make room for the next, unless they are what it grades. */
    set_option(solver, JG_OPTION_LENGTH_ONLY, 0);
    const jg_grade *grade = NULL;
    for (int round = 0; round < 3; round++) {
        set_option(solver, JG_OPTION_MEMORY_LIMIT, round < 2 ? 3 * MIB : 8 * MIB);
        grade = jg_check(solver, start, NULL, round < 2 ? text.data : grade->moves,
                         round < 2 ? text.size : 1800001, JG_NOTATION_BLANK, NULL);
        assert_true(grade && grade->solved);
        assert_int_equal(strlen(grade->moves), 1800001);
    }
    jg_solver_free(solver);
    jg_board_free(start);
    buffer_free(&text);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(idle_states_are_evicted_oldest_first_and_only_when_that_helps),
        cmocka_unit_test(pages_are_charged_for_all_that_they_can_occupy),
        cmocka_unit_test(a_board_that_fits_alone_fits_after_any_others),
        cmocka_unit_test(all_of_an_abandoned_build_can_be_evicted),
        cmocka_unit_test(a_long_solution_is_charged_once_and_a_short_one_is_never_refused),
        cmocka_unit_test(moves_that_outgrow_the_limit_are_still_graded),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
