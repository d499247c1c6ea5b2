/* Each judge's checker, on right outputs and on every kind of wrong one. */
#include "../support.h"

#include <string.h>

enum {
    OK = JG_VERDICT_ACCEPTED,
    WRONG = JG_VERDICT_WRONG_ANSWER,
    FORMAT = JG_VERDICT_WRONG_FORMAT
};

typedef struct {
    const char *output;
    int kind;
    const char *reason; /* a part of it */
} attempt;

static void assert_verdicts(const char *name, const char *input, bool shortest,
                            const attempt *each) {
    jg_solver *solver = jg_solver_new();
    jg_test *test = jg_test_new(jg_judge_named(name), solver, input, strlen(input), NULL);
    assert_non_null(test);
    for (; each->output; each++) {
        const jg_verdict *verdict =
            jg_test_check(test, each->output, strlen(each->output), shortest);
        if ((int)verdict->kind != each->kind ||
            (each->kind && !strstr(verdict->reason, each->reason)))
            fail_msg("%s on '%s': %d, %s", name, each->output, verdict->kind,
                     verdict->kind ? verdict->reason : "");
    }
    jg_test_free(test);
    jg_solver_free(solver);
}

#define VERDICTS(name, input, shortest, ...)                                                       \
    assert_verdicts(name, input, shortest, (const attempt[]){__VA_ARGS__, {0}})

#define TWO_MOVES "1 2 3 4 x 6 7 5 8\n" /* dr */
#define SOLVED "1 2 3 4 5 6 7 8 x\n"
#define UNSOLVABLE "2 1 3 4 5 6 7 8 x\n"

TEST(judges_that_want_a_count) {
    static const char *const cases[][3] = {
        {"lanqiao", "1234.6758\n12345678.\n", "12345678.\n21345678.\n"},
        {"luogu-p1379", "013824765\n", NULL},
        {"acwing845", TWO_MOVES, UNSOLVABLE},
        {"aizu", "1 2 3\n4 0 6\n7 5 8\n", NULL},
        {"leetcode773", "[[1,2,3],[0,4,5]]\n", "[[1,2,3],[5,4,0]]\n"}};
    for (size_t i = 0; i < COUNT(cases); i++) {
        VERDICTS(cases[i][0], cases[i][1], false, {"2\n", OK, ""}, {"2", OK, ""},
                 {"\357\273\2772 \r\n\r\n", OK, ""}, {"3\n", WRONG, "wrong"},
                 {"22\n", WRONG, "wrong"}, {"-1\n", WRONG, "there is a solution"},
                 {"", FORMAT, "too soon"}, {"\n2\n", FORMAT, "empty line"},
                 {" 2\n", FORMAT, "space"}, {"02\n", FORMAT, "number"}, {"2.0\n", FORMAT, "number"},
                 {"-\n", FORMAT, "number"}, {"2 2\n", FORMAT, "number"},
                 {"2\n2\n", FORMAT, "more output"});
        if (cases[i][2])
            VERDICTS(cases[i][0], cases[i][2], false, {"-1\n", OK, ""},
                     {"0\n", WRONG, "no solution"}, {"unsolvable\n", FORMAT, "number"});
    }
}

TEST(judges_that_want_a_path) {
    static const char *const names[] = {"poj1077", "hdu1043", "uva652", "acwing179"};
    for (size_t i = 0; i < COUNT(names); i++) {
        int longer = i < 3 ? OK : WRONG;
        VERDICTS(names[i], TWO_MOVES, false, {"dr\n", OK, ""}, {"drlr\n", longer, "shortest"},
                 {"rd\n", WRONG, "not end on"}, {"\n", WRONG, "not end on"},
                 {"drr\n", WRONG, "off the board"}, {"unsolvable\n", WRONG, "there is a solution"},
                 {"DR\n", FORMAT, "letters"}, {"d r\n", FORMAT, "letters"},
                 {" dr\n", FORMAT, "space"}, {"", FORMAT, "too soon"},
                 {"dr\ndr\n", FORMAT, "more output"});
        VERDICTS(names[i], TWO_MOVES, true, {"dr\n", OK, ""}, {"drlr\n", WRONG, "shortest"});
        VERDICTS(names[i], SOLVED, false, {"\n", OK, ""}, {"", OK, ""},
                 {"ud\n", longer, "shortest"}, {"u\n", WRONG, "not end on"},
                 {"0\n", FORMAT, "letters"});
        VERDICTS(names[i], UNSOLVABLE, false, {"unsolvable\n", OK, ""},
                 {"ud\n", WRONG, "no solution"}, {"\n", WRONG, "no solution"},
                 {"-1\n", FORMAT, "letters"});
    }
}

TEST(empty_lines_between_cases) {
    VERDICTS("hdu1043", TWO_MOVES SOLVED UNSOLVABLE SOLVED, false, {"dr\n\nunsolvable\n\n", OK, ""},
             {"dr\n\nunsolvable", OK, ""}, {"dr\n\n\n\nunsolvable\n\n\n", FORMAT, "empty line"},
             {"dr unsolvable\n", FORMAT, "letters"}, {"dr\n\n", FORMAT, "too soon"});
    VERDICTS("hdu1043", TWO_MOVES TWO_MOVES, false, {"dr\n\ndr\n", FORMAT, "empty line"});
    VERDICTS("uva652", "3\n\n" SOLVED "\n" TWO_MOVES "\n" UNSOLVABLE, false,
             {"\n\ndr\n\nunsolvable\n", OK, ""}, {"\ndr\nunsolvable\n", FORMAT, "no empty line"},
             {"\n\ndr\n\n\nunsolvable\n", FORMAT, "where an answer should"},
             {"\n\ndr\n\nlr\n", WRONG, "no solution"});
}

TEST(hdu3567_has_one_right_text) {
    /* The second pair has two shortest paths. */
    VERDICTS("hdu3567", "2\n12345678X\n12345678X\nX12345678\n4321X5678\n", false,
             {"Case 1: 0\n\nCase 2: 6\ndruldr\n", OK, ""},
             {"Case 1: 0\n\nCase 2: 6\nrdlurd\n", WRONG, "alphabetically"},
             {"Case 1: 0\n\nCase 2: 6\ndruldrlr\n", WRONG, "shortest"},
             {"Case 1: 0\n\nCase 2: 8\ndruldr\n", WRONG, "wrong"},
             {"Case 1: 0\n\nCase 1: 6\ndruldr\n", FORMAT, "its number"},
             {"Case 1: 0\nCase 2: 6\ndruldr\n", FORMAT, "letters"},
             {"Case 1: 0  Case 2: 6 druldr ", FORMAT, "number"},
             {"Case 1:0\n\nCase 2:6\ndruldr\n", FORMAT, "a space"});
}

TEST(uva10181_takes_up_to_50_moves) {
#define LR_12 "LRLRLRLRLRLRLRLRLRLRLRLR"
    VERDICTS("uva10181", "2\n123456789ABCD0EF\n213456789ABCDEF0\n", false,
             {"RR\nThis puzzle is not solvable.\n", OK, ""},
             {"RR" LR_12 LR_12 "\nThis puzzle is not solvable.\n", OK, ""},
             {"RRLR" LR_12 LR_12 "\nThis puzzle is not solvable.\n", WRONG, "more moves"},
             {"rr\nThis puzzle is not solvable.\n", FORMAT, "letters"},
             {"RR\nThis puzzle is not solvable\n", FORMAT, "letters"},
             {"RR\nLR\n", WRONG, "no solution"});
}

TEST(an_input_that_the_judge_could_not_give_is_an_error) {
    static const char *const cases[][3] = {{"lanqiao", "12345678.\n", "no goal"},
                                           {"poj1077", "1 2 3 4 5 6 7 7 x\n", "twice"},
                                           {"acwing845", "", "no board"},
                                           {"uva652", "2\n" SOLVED, "count"},
                                           {"uva652", "3\r\n" SOLVED, "count is 3"},
                                           {"hdu3567", "1\n12345678X\n21345678X\n", "promises"},
                                           {"uva10181", "1\n47329ED8BC6FA105\n", "53 moves"}};
    jg_solver *solver = jg_solver_new();
    for (size_t i = 0; i < COUNT(cases); i++) {
        jg_error error;
        assert_null(jg_test_new(jg_judge_named(cases[i][0]), solver, cases[i][1],
                                strlen(cases[i][1]), &error));
        if (error.code != JG_ERROR_INPUT || !strstr(error.message, cases[i][2]))
            fail_msg("%s: %s", cases[i][0], error.message);
    }
    jg_solver_free(solver);
}

TEST(a_test_leaves_the_solvers_options_alone) {
    jg_solver *solver = jg_solver_new();
    jg_board *start = board_of("647850321");
    assert_int_equal(jg_solver_set_text(solver, JG_OPTION_ORDER, "rldu", NULL), JG_OK);
    char before[32] = "";
    strncat(before, jg_solve(solver, start, NULL, NULL)->moves, 31);
    const char input[] = "1\n12X453786\n12345678X\n";
    jg_test *test = jg_test_new(jg_judge_named("hdu3567"), solver, input, strlen(input), NULL);
    assert_non_null(test);
    assert_string_equal(jg_solve(solver, start, NULL, NULL)->moves, before);
    jg_test_free(test);
    jg_board_free(start);
    jg_solver_free(solver);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(judges_that_want_a_count),
        cmocka_unit_test(judges_that_want_a_path),
        cmocka_unit_test(empty_lines_between_cases),
        cmocka_unit_test(hdu3567_has_one_right_text),
        cmocka_unit_test(uva10181_takes_up_to_50_moves),
        cmocka_unit_test(an_input_that_the_judge_could_not_give_is_an_error),
        cmocka_unit_test(a_test_leaves_the_solvers_options_alone),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
