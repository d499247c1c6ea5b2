/* The library under fork(), and under a limit on file size. */
#include "../support.h"

#include "api/solver.h"
#include "checkpoint/log.h"

#include <stdio.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

static const char B[] = "4 7 3 2/9 14 13 8/11 12 6 15/10 1 0 5";           /* 53 moves */
static const char TWELVE[] = "0 3 2 1/8 7 6 5/4 11 10 9";                  /* likewise */
static const char NEEDS_UNITS[] = "0 15 14 13/10 11 8 12/2 6 5 9/3 7 4 1"; /* 74, to `first` */

static void assert_in_child(bool (*holds)(jg_solver *solver), jg_solver *solver) {
    pid_t child = fork();
    if (child == 0) {
        alarm(120); /* a hang */
        _exit(!holds(solver));
    }
    int status = -1;
    waitpid(child, &status, 0);
    assert_int_equal(status, 0);
}

static bool frees(jg_solver *solver) {
    jg_solver_free(solver);
    return true;
}

static bool solves_on_threads(jg_solver *solver) {
    return length_of(solver, NEEDS_UNITS, JG_GOAL_FIRST) == 74 && frees(solver);
}

TEST(a_forked_child_can_use_or_free_its_parents_solver) {
    jg_solver *solver = weak_solver(3);
    set_option(solver, JG_OPTION_NO_CACHE, 1);
    jg_board *goal = jg_board_goal(4, 4, JG_GOAL_FIRST, NULL);
    assert_int_equal(jg_tables_build(solver, goal, NULL), JG_OK);
    assert_non_null(solver->own.pool);
    assert_in_child(frees, solver);
    assert_in_child(solves_on_threads, solver);
    assert_int_equal(length_of(solver, B, JG_GOAL_LAST), 53);
    jg_solver_free(solver);
    jg_board_free(goal);
}

static bool outlives_a_limit_on_file_size(jg_solver *solver) {
    jg_board *start = jg_board_parse(TWELVE, NULL);
    jg_error error;
    return setrlimit(RLIMIT_FSIZE, &(struct rlimit){1000, 1000}) == 0 &&
           jg_tables_build(solver, start, &error) == JG_ERROR_FILE &&
           length_of(solver, TWELVE, JG_GOAL_LAST) == 53;
}

TEST(a_limit_on_file_size_is_an_error_and_not_a_signal) {
    const char *folder = new_folder();
    jg_solver *solver = solver_with_cache(folder);
    assert_in_child(outlives_a_limit_on_file_size, solver);
    jg_solver_free(solver);
    remove_folder(folder);
}

/* The first commit meets a limit on file size, and loses a record that stopped in this way. */
static bool fails_to_close(jg_stop lost, bool saves_again) {
    const char *folder = new_folder();
    char path[64];
    snprintf(path, sizeof path, "%s/checkpoint", folder);
    checkpoint_log *log;
    struct rlimit usual;
    getrlimit(RLIMIT_FSIZE, &usual);
    assert_int_equal(jg_log_open(&log, path, 7, NULL), JG_OK);
    jg_log_append(log, &(record_head){.result.stopped_by = lost}, 0);
    setrlimit(RLIMIT_FSIZE, &(struct rlimit){10, usual.rlim_max});
    jg_code committed = jg_log_commit(log, NULL);
    setrlimit(RLIMIT_FSIZE, &usual);
    assert_int_equal(committed, JG_ERROR_FILE);
    if (saves_again)
        jg_log_append(log, &(record_head){.board = 1}, 0);
    bool failed = jg_log_close(log, NULL) == JG_ERROR_FILE;
    assert_int_equal(jg_log_open(&log, path, 7, NULL), JG_OK);
    assert_int_equal(jg_log_next_board(jg_log_earlier_records(log)), saves_again ? 1 : UINT64_MAX);
    assert_int_equal(jg_log_close(log, NULL), JG_OK);
    remove_folder(folder);
    return failed;
}

TEST(a_failed_save_is_an_error_at_the_end_unless_a_later_one_made_it_good) {
    assert_true(fails_to_close(JG_STOP_NONE, true));
    assert_true(fails_to_close(JG_STOP_CANCELLED, false));
    assert_false(fails_to_close(JG_STOP_CANCELLED, true));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_forked_child_can_use_or_free_its_parents_solver),
        cmocka_unit_test(a_limit_on_file_size_is_an_error_and_not_a_signal),
        cmocka_unit_test(a_failed_save_is_an_error_at_the_end_unless_a_later_one_made_it_good),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
