/* The library inside somebody else's program: small stacks, cancellation and the cache. */
/* file labels: arm */
#include "../support.h"

#include "api/solver.h"

#include <pthread.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

static const char B[] = "4 7 3 2/9 14 13 8/11 12 6 15/10 1 0 5";           /* 53 moves */
static const char TWELVE[] = "0 3 2 1/8 7 6 5/4 11 10 9";                  /* likewise */
static const char NEEDS_UNITS[] = "0 15 14 13/10 11 8 12/2 6 5 9/3 7 4 1"; /* 74, to `first` */

static void ignore(void *user, const char *text, size_t size) {
    (void)user;
    (void)text;
    (void)size;
}

static bool count_answer(void *count, size_t index, const jg_result *result) {
    (void)index;
    (void)result;
    ++*(int *)count;
    return true;
}

static void count_table(void *count, const jg_table_info *table) {
    (void)table;
    ++*(int *)count;
}

static int tables_in(const char *folder) {
    int count = 0;
    jg_solver *solver = solver_with_cache(folder);
    assert_int_equal(jg_tables_visit(solver, JG_TABLES_LIST, NULL, count_table, &count, NULL),
                     JG_OK);
    jg_solver_free(solver);
    return count;
}

/* Returns `solver` if all went well. An assertion cannot be made on another thread. */
static void *use_everything(void *solver) {
    const char *folder = ((jg_solver *)solver)->options.cache_folder;
    char path[64];
    snprintf(path, sizeof path, "%s/checkpoint", folder);
    uint64_t seed = 1;
    int answers = 0;
    jg_board *small = jg_board_parse("board = [[7,2,4],[5,0,6],[8,3,1]]", NULL);
    jg_board *goal = jg_board_goal(20, 20, JG_GOAL_LAST, NULL);
    jg_board *large = jg_scramble(goal, true, &seed, NULL);
    const jg_board *list[] = {small, small, large};
    jg_record record = {.size = sizeof record, .start = small, .goal = small};
    bool sound = length_of(solver, NEEDS_UNITS, JG_GOAL_FIRST) == 74 &&
                 !jg_tables_build(solver, small, NULL) &&
                 !jg_tables_visit(solver, JG_TABLES_VERIFY, small, NULL, NULL, NULL) &&
                 jg_census(solver, small, &(int){0}, NULL) &&
                 jg_check(solver, small, NULL, "ul", 2, JG_NOTATION_BLANK, NULL) &&
                 !jg_svg_write(&record, jg_hint(solver, small, NULL, NULL), ignore, NULL, NULL) &&
                 !jg_solver_set(solver, JG_OPTION_ALGORITHM, JG_ALGORITHM_AUTO, NULL) &&
                 !jg_solver_set(solver, JG_OPTION_TIME_LIMIT, 0.1, NULL);
    for (int run = 0; run < 2; run++)
        sound =
            sound && !jg_solve_resumable(solver, path, 3, list, NULL, count_answer, &answers, NULL);
    jg_board_free(small);
    jg_board_free(goal);
    jg_board_free(large);
    return sound && answers == 6 ? solver : NULL;
}

TEST(everything_runs_on_a_small_stack) {
    const char *sanitized = getenv("SANITIZED"), *folder = new_folder();
    pthread_attr_t attributes;
    pthread_attr_init(&attributes);
    /* The header's 64 KiB, unless the system's least is more. Sanitizers need their own share. */
    size_t size = sanitized && *sanitized ? 512 << 10 : 64 << 10;
    while (pthread_attr_setstacksize(&attributes, size) != 0)
        size *= 2;
    jg_solver *solver = solver_with_cache(folder);
    pthread_t thread;
    void *outcome_of_thread = NULL;
    assert_int_equal(pthread_create(&thread, &attributes, use_everything, solver), 0);
    pthread_join(thread, &outcome_of_thread);
    assert_ptr_equal(outcome_of_thread, solver);
    pthread_attr_destroy(&attributes);
    jg_solver_free(solver);
    remove_folder(folder);
}

TEST(building_again_after_a_removal_writes_the_tables_again) {
    const char *folder = new_folder();
    jg_solver *solver = solver_with_cache(folder), *other = solver_with_cache(folder);
    jg_board *goal = board_of("123456780");
    for (int round = 0; round < 3; round++) {
        assert_int_equal(jg_tables_build(solver, goal, NULL), JG_OK);
        assert_int_equal(tables_in(folder), 3);
        assert_int_equal(
            jg_tables_visit(round ? other : solver, JG_TABLES_REMOVE, NULL, NULL, NULL, NULL),
            JG_OK);
        assert_int_equal(tables_in(folder), 0);
    }
    jg_solver_free(solver);
    jg_solver_free(other);
    jg_board_free(goal);
    remove_folder(folder);
}

static void truncate_table(void *user, const jg_table_info *table) {
    (void)user;
    assert_int_equal(truncate(table->path, 0), 0);
}

TEST(processes_that_share_a_host_copy_the_tables_that_they_have_room_for) {
    const char *folder = new_folder();
    jg_solver *builder = solver_with_cache(folder), *solver = solver_with_cache(folder);
    jg_board *goal = jg_board_goal(3, 4, JG_GOAL_LAST, NULL);
    assert_int_equal(jg_tables_build(builder, goal, NULL), JG_OK);
    set_option(solver, JG_OPTION_HOST_SHARES, 2);
    assert_int_equal(jg_tables_build(solver, goal, NULL), JG_OK);
    assert_int_equal(jg_tables_visit(builder, JG_TABLES_LIST, NULL, truncate_table, NULL, NULL),
                     JG_OK);
    assert_int_equal(length_of(solver, TWELVE, JG_GOAL_LAST), 53);
    jg_solver_free(builder);
    jg_solver_free(solver);
    jg_board_free(goal);
    remove_folder(folder);
}

TEST(options_wait_for_the_next_board) {
    char first[32], second[32];
    snprintf(first, sizeof first, "%s", new_folder());
    snprintf(second, sizeof second, "%s", new_folder());
    jg_solver *solver = solver_with_cache(first);
    jg_board *start = board_of(B);
    assert_int_equal(jg_solver_begin(solver, start, NULL, NULL), JG_OK);
    assert_int_equal(jg_solver_step(solver, 0, NULL), JG_AGAIN);
    set_option(solver, JG_OPTION_MEMORY_LIMIT, 1000);
    set_option(solver, JG_OPTION_NO_CACHE, 1);
    assert_int_equal(jg_solver_set_text(solver, JG_OPTION_CACHE, second, NULL), JG_OK);
    assert_int_equal(jg_solver_step(solver, 1e9, NULL), JG_OK);
    assert_shortest(jg_solver_result(solver), start, NULL, 53);
    assert_int_equal(tables_in(first), 4);
    assert_int_equal(tables_in(second), 0);

    assert_int_equal(jg_solve(solver, start, NULL, NULL)->stopped_by, JG_STOP_MEMORY);
    assert_in_range(solver->own.memory.used, 0, 1000);
    jg_solver_free(solver);
    jg_board_free(start);
    remove_folder(first);
    remove_folder(second);
}

TEST(a_table_that_was_half_read_is_not_used_once_the_cache_is_off) {
    const char *folder = new_folder();
    jg_board *start = board_of(B), *goal = jg_board_goal(4, 4, JG_GOAL_LAST, NULL);
    jg_solver *solver = solver_with_cache(folder);
    assert_int_equal(jg_tables_build(solver, goal, NULL), JG_OK);
    for (int steps = 1; steps < 12; steps += 3) {
        jg_solver_free(solver);
        solver = solver_with_cache(folder);
        assert_int_equal(jg_solver_begin(solver, start, NULL, NULL), JG_OK);
        for (int step = 0; step < steps; step++)
            jg_solver_step(solver, 0, NULL);
        set_option(solver, JG_OPTION_NO_CACHE, 1);
        assert_solves(solver, start, NULL, 53);
    }
    jg_solver_free(solver);
    jg_board_free(start);
    jg_board_free(goal);
    remove_folder(folder);
}

TEST(a_pending_cancellation_meets_the_next_work_and_no_other) {
    static const char *const no_search[] = {"213456780", "123456780", "2 1 3 4/5 6 7 8/9 10 11 0"};
    jg_solver *solver = jg_solver_new();
    set_option(solver, JG_OPTION_THREADS, 2);
    jg_board *hard = board_of("647850321");
    for (size_t i = 0; i < COUNT(no_search); i++) {
        jg_board *easy = board_of(no_search[i]);
        jg_solver_cancel(solver);
        assert_int_equal(jg_solve(solver, easy, NULL, NULL)->stopped_by, JG_STOP_NONE);
        assert_solves(solver, hard, NULL, 31);

        const jg_board *list[] = {easy, easy, easy, hard};
        int answers = 0;
        jg_solver_cancel(solver);
        assert_int_equal(jg_solve_many(solver, 4, list, NULL, count_answer, &answers, NULL),
                         JG_ERROR_STOPPED);
        assert_int_equal(answers, 1);
        assert_solves(solver, hard, NULL, 31);

        jg_solver_cancel(solver);
        assert_non_null(jg_check(solver, easy, NULL, "", 0, JG_NOTATION_BLANK, NULL));
        assert_solves(solver, hard, NULL, 31);
        jg_board_free(easy);
    }
    jg_solver_cancel(solver);
    assert_null(jg_solve(solver, NULL, NULL, NULL));
    assert_solves(solver, hard, NULL, 31);
    /* A board that is dropped takes its cancellation with it, and a finished one takes none. */
    assert_int_equal(jg_solver_begin(solver, hard, NULL, NULL), JG_OK);
    jg_solver_cancel(solver);
    assert_solves(solver, hard, NULL, 31);
    jg_solver_cancel(solver);
    assert_int_equal(jg_solver_step(solver, 0, NULL), JG_OK);
    assert_int_equal(jg_solve(solver, hard, NULL, NULL)->stopped_by, JG_STOP_CANCELLED);
    jg_solver_free(solver);
    jg_board_free(hard);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(everything_runs_on_a_small_stack),
        cmocka_unit_test(building_again_after_a_removal_writes_the_tables_again),
        cmocka_unit_test(processes_that_share_a_host_copy_the_tables_that_they_have_room_for),
        cmocka_unit_test(options_wait_for_the_next_board),
        cmocka_unit_test(a_table_that_was_half_read_is_not_used_once_the_cache_is_off),
        cmocka_unit_test(a_pending_cancellation_meets_the_next_work_and_no_other),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
