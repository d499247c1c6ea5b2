/* Custom puzzles through the library: goals, grades, large boards, tables and refusals. */
#include "model.h"

/* The same puzzle as an ordinary board with options has it. */
static const struct {
    const char *only;
    jg_label label;
    jg_goal name;
    const char *names, *goal; /* of the tiles 0 to 8 */
} loosenings[] = {
    {"first-row", JG_LABEL_NONE, JG_GOAL_LAST, "012345678", "123??????"},
    {"first-row", JG_LABEL_NONE, JG_GOAL_FIRST, "012345678", "012??????"},
    {"first-column", JG_LABEL_NONE, JG_GOAL_SNAIL, "012345678", "1??8??7??"},
    {"first-fringe", JG_LABEL_NONE, JG_GOAL_LAST, "012345678", "1234??7??"},
    {"5, 8,0", JG_LABEL_NONE, JG_GOAL_LAST, "012345678", "????5??80"},
    {NULL, JG_LABEL_ROWS, JG_GOAL_LAST, "0aaabbbcc", "aaabbbcc0"},
    {NULL, JG_LABEL_COLUMNS, JG_GOAL_LAST, "0abcabcab", "abcabcab0"},
    {NULL, JG_LABEL_FRINGE, JG_GOAL_FIRST, "0aaabbabc", "0aaabbabc"},
    {NULL, JG_LABEL_CHECKERBOARD, JG_GOAL_SNAIL, "0abababab", "abab0baba"},
    {"first-column", JG_LABEL_ROWS, JG_GOAL_LAST, "0aaabbbcc", "a??b??c??"},
};

TEST(only_and_label_mean_what_the_written_out_puzzles_do) {
    jg_solver *loosened = jg_solver_new(), *plain = jg_solver_new();
    uint64_t seed = 2;
    for (size_t i = 0; i < COUNT(loosenings); i++) {
        assert_int_equal(jg_solver_set_text(loosened, JG_OPTION_ONLY, loosenings[i].only, NULL),
                         JG_OK);
        set_option(loosened, JG_OPTION_LABEL, loosenings[i].label);
        for (int round = 0; round < 6; round++) {
            jg_board *start = any_board(&seed, 3, 3),
                     *goal = jg_board_goal(3, 3, loosenings[i].name, NULL);
            model same = {3, 3, "", ""};
            memcpy(same.goal, loosenings[i].goal, 9);
            for (int cell = 0; cell < 9; cell++)
                same.start[cell] = loosenings[i].names[jg_board_tiles(start)[cell]];
            set_option(loosened, JG_OPTION_METRIC, round % 2);
            set_option(plain, JG_OPTION_METRIC, round % 2);
            const jg_result *result = jg_solve(loosened, start, goal, NULL);
            assert_int_equal(result->status, JG_STATUS_OPTIMAL);
            assert_model_replays(&same, result, (jg_metric)(round % 2));
            assert_int_equal(result->length, solve_model(plain, &same)->length);
            jg_board_free(start);
            jg_board_free(goal);
        }
    }
    jg_solver_free(loosened);
    jg_solver_free(plain);
}

/* Only the ordinary engines have textbook searches, and so a count of expansions. */
TEST(an_ordinary_puzzle_in_disguise_goes_to_the_ordinary_engines) {
    static const model puzzles[] = {{3, 3, "acebdfgh0", "dfgehabc0"},
                                    {3, 3, "acebdfgh0", "dfg?habc0"}};
    jg_solver *solver = solver_with(JG_ALGORITHM_ASTAR, JG_HEURISTIC_MANHATTAN);
    for (size_t i = 0; i < COUNT(puzzles); i++) {
        const jg_result *result = solve_model(solver, &puzzles[i]);
        assert_int_equal(result->length, 22);
        assert_true(result->expanded > 0);
        assert_model_replays(&puzzles[i], result, JG_METRIC_SINGLE);
    }
    jg_solver_free(solver);
}

TEST(obstacles_are_proven_without_a_search) {
    static const model puzzles[] = {
        {3, 3, "a=b0=cd=e", "b=a0=cd=e"},                                 /* a wall between */
        {3, 4, "abcdj==e0hgf", "bacdj==e0hgf"},                           /* a ring */
        {4, 5, "abcde====fghijk0====", "bacde====fghijk0===="},           /* a corridor */
        {5, 5, "abcdefg=hijklmnopqrstuvw0", "bacdefg=hijklmnopqrstuvw0"}, /* parity */
        {3, 5, "ab=cdaeefgaa=0a",
         "?c=??"
         "?????"
         "?"
         "?=??"}, /* a bridge */
    };
    jg_solver *solver = jg_solver_new();
    for (size_t i = 0; i < COUNT(puzzles); i++) {
        const jg_result *result = solve_model(solver, &puzzles[i]);
        assert_int_equal(result->status, JG_STATUS_UNSOLVABLE);
        assert_int_equal(result->nodes, 0);
    }
    jg_solver_free(solver);
}

/* Two blanks never let tiles pass in a ring, but no quick test knows that. */
TEST(what_is_not_proven_unsolvable_is_unknown) {
    model ring = {8, 8, "", ""};
    for (int cell = 0, tiles = 0; cell < 64; cell++) {
        bool is_inside = cell / 8 % 7 && cell % 8 % 7;
        ring.start[cell] = is_inside ? '=' : cell >= 8 && cell < 56 ? '0' : (char)('a' + tiles++);
    }
    memcpy(ring.goal, ring.start, sizeof ring.goal);
    memcpy(ring.goal, "ba", 2);
    jg_solver *solver = jg_solver_new();
    set_option(solver, JG_OPTION_TIME_LIMIT, 0.03);
    const jg_result *result = solve_model(solver, &ring);
    assert_int_equal(result->status, JG_STATUS_UNKNOWN);
    assert_int_equal(result->stopped_by, JG_STOP_TIME);
    jg_solver_free(solver);
}

static void cancel_when_improved(void *user, const jg_progress *progress) {
    if (progress->event == JG_EVENT_IMPROVED)
        jg_solver_cancel(user);
}

static model shuffled(int side, const char *goal, int steps, uint64_t *seed) {
    model made = {side, side, "", ""};
    memcpy(made.start, goal, strlen(goal));
    memcpy(made.goal, goal, strlen(goal));
    model_walk(&made, made.start, steps, seed);
    return made;
}

/* labels: threads */
TEST(beams_solve_what_is_too_large_to_prove) {
    static const char *const goals[] = {"abcdefg=hijklmnop=qrstuvwxy=ABCDEFG0",
                                        "abcdefghijklmnop00qrstuvwxyzABCDEFG0",
                                        "aaaaaab=bbbbccccccdddd=deeeeeefffff0"};
    uint64_t seed = 3;
    for (int i = 0; i < 6; i++) {
        model puzzle = shuffled(6, goals[i % 3], 3000, &seed);
        jg_metric metric = i >= 3 && model_has_one_blank(&puzzle);
        jg_solver *solver = jg_solver_new();
        set_option(solver, JG_OPTION_THREADS, 1 + i % 2);
        set_option(solver, JG_OPTION_METRIC, metric);
        set_option(solver, JG_OPTION_TIME_LIMIT, 300);
        jg_solver_on_progress(solver, cancel_when_improved, solver);
        const jg_result *result = solve_model(solver, &puzzle);
        assert_int_equal(result->status, JG_STATUS_SOLVED);
        assert_in_range(result->lower_bound, 10, result->length - 1);
        assert_model_replays(&puzzle, result, metric);
        jg_solver_free(solver);
    }
}

TEST(a_board_without_walls_has_an_answer_whatever_the_time_limit) {
    uint64_t seed = 5;
    jg_solver *solver = jg_solver_new();
    for (int i = 0; i < 12; i++) {
        char goal[MODEL_CELLS + 1] = "";
        for (int cell = 0; cell < MODEL_CELLS; cell++)
            goal[cell] = cell == 37 ? '0' : (char)('a' + (i % 3 ? cell / 10 : cell % 26));
        model puzzle = shuffled(10, goal, 20000, &seed);
        memset(puzzle.goal + 10, '?', (size_t)(i % 4 * 30));
        set_option(solver, JG_OPTION_TIME_LIMIT, i < 10 ? 1e-6 : 0.05);
        const jg_result *result = solve_model(solver, &puzzle);
        assert_int_equal(result->status, JG_STATUS_SOLVED);
        assert_model_replays(&puzzle, result, JG_METRIC_SINGLE);
    }
    jg_solver_free(solver);
}

/* The tiles all differ, so with two blanks half of the boards have the wrong parity for one. */
TEST(several_blanks_without_walls_always_get_an_answer) {
    uint64_t seed = 6;
    jg_solver *solver = jg_solver_new();
    for (int i = 0; i < 24; i++) {
        char goal[] = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTU00";
        goal[46 - i] = i % 3 ? goal[46 - i] : '0';
        model puzzle = shuffled(7, goal, 5000 + i, &seed);
        memset(puzzle.goal, '?', i % 8 ? 0 : 20);
        set_option(solver, JG_OPTION_TIME_LIMIT, i < 22 ? 1e-6 : 0.05);
        const jg_result *result = solve_model(solver, &puzzle);
        assert_int_equal(result->status, JG_STATUS_SOLVED);
        assert_model_replays(&puzzle, result, JG_METRIC_SINGLE);
    }
    jg_solver_free(solver);
}

static const jg_grade *grade_of(jg_solver *solver, const model *puzzle, const char *moves) {
    jg_board *start = board_from(puzzle, puzzle->start), *goal = board_from(puzzle, puzzle->goal);
    const jg_grade *grade =
        jg_check(solver, start, goal, moves, strlen(moves), JG_NOTATION_BLANK, NULL);
    jg_board_free(start);
    jg_board_free(goal);
    return grade;
}

TEST(grades_heed_walls_free_cells_and_which_blank_moves) {
    static const model walled = {2, 3, "0a**=*", "??a?=?"}, two = {2, 3, "0ab*0*", "ab????"};
    jg_solver *solver = jg_solver_new();
    const jg_grade *grade = grade_of(solver, &walled, "rd");
    assert_false(grade->legal || grade->solvable);
    assert_int_equal(grade->illegal_at, 2);

    grade = grade_of(solver, &two, "1,1R, 1, 2 r");
    assert_true(grade->solved && grade->waste_known);
    assert_string_equal(grade->moves, "1,1r 1,2r");
    assert_int_equal(grade->shortest, 2);
    grade = grade_of(solver, &two, "1,1r 2,2l 1,2r");
    assert_true(grade->solved);
    assert_int_equal(grade->wasted_at, 2);
    jg_board *reached = board_from(&two, "ab00**");
    assert_true(jg_board_equal(grade->reached, reached));
    jg_board_free(reached);

    assert_string_equal(grade_of(solver, &two, "1,1r 1,1r")->illegality,
                        "move 2 is illegal: there is no blank at 1,1");
    assert_int_equal(grade_of(solver, &two, "1,1r 1,2d")->illegal_at, 2); /* into the other blank */
    assert_int_equal(grade_of(solver, &two, "9,1r")->illegal_at, 1);
    assert_null(grade_of(solver, &two, "rr"));
    jg_solver_free(solver);
}

static void keep_text(void *user, const char *text, size_t size) {
    strncat(user, text, size);
}

TEST(the_blank_cannot_take_a_custom_tile_s_number) {
    char text[32] = "";
    jg_board *board = board_from(&(model){2, 3, "", ""}, "19=034");
    jg_board_set_blank(board, 9);
    jg_board_write(board, JG_LAYOUT_LINE, keep_text, text);
    assert_string_equal(text, "1 9 =/0 3 4");
    jg_board_free(board);
}

static void count_table(void *user, const jg_table_info *table) {
    assert_null(table->fault);
    ++*(int *)user;
}

static uint64_t nodes_for_first_rows(const char *folder) {
    jg_solver *solver = solver_with_cache(folder);
    set_option(solver, JG_OPTION_ALGORITHM, JG_ALGORITHM_AUTO);
    jg_solver_set_text(solver, JG_OPTION_ONLY, "first-row", NULL);
    uint64_t seed = 6, nodes = 0;
    for (int i = 0; i < 300; i++) {
        jg_board *start = any_board(&seed, 4, 4);
        nodes += jg_solve(solver, start, NULL, NULL)->nodes;
        jg_board_free(start);
    }
    jg_solver_free(solver);
    return nodes;
}

TEST(tables_are_cached_verified_and_removed) {
    const char *folder = new_folder();
    uint64_t cold = nodes_for_first_rows(folder);
    assert_true(nodes_for_first_rows(folder) < cold / 2);
    jg_solver *solver = solver_with_cache(folder);
    int counts[3] = {0};
    assert_int_equal(jg_tables_visit(solver, JG_TABLES_VERIFY, NULL, count_table, &counts[0], NULL),
                     JG_OK);
    assert_int_equal(jg_tables_visit(solver, JG_TABLES_REMOVE, NULL, count_table, &counts[1], NULL),
                     JG_OK);
    assert_int_equal(jg_tables_visit(solver, JG_TABLES_LIST, NULL, count_table, &counts[2], NULL),
                     JG_OK);
    assert_true(counts[0] > 0 && counts[1] == counts[0] && counts[2] == 0);
    jg_solver_free(solver);
    remove_folder(folder);
}

#define REFUSES(call)                                                                              \
    (error.code = JG_OK, (void)(call), assert_int_equal(error.code, JG_ERROR_INPUT))

TEST(calls_for_ordinary_boards_refuse_custom_ones_and_loosened_goals) {
    jg_board *custom = board_from(&(model){2, 2, "", ""}, "a=0a"), *ordinary = board_of("1 2/0 3");
    jg_solver *solver = jg_solver_new();
    jg_error error;
    uint64_t seed = 1;
    REFUSES(jg_scramble(custom, false, &seed, &error));
    REFUSES(jg_board_from_solution(custom, "u", 1, JG_NOTATION_BLANK, &error));
    REFUSES(jg_tables_visit(solver, JG_TABLES_LIST, custom, NULL, NULL, &error));
    REFUSES(jg_moves_write(custom, "u", JG_NOTATION_NUMBERS, never_write, NULL, &error));
    REFUSES(jg_moves_write(custom, "ur", JG_NOTATION_BLANK, never_write, NULL, &error));
    REFUSES(jg_svg_write(&(jg_record){.size = sizeof(jg_record), .start = custom},
                         jg_solver_result(solver), never_write, NULL, &error));
    for (int loosened = 0; loosened < 2; loosened++) {
        const jg_board *board = loosened ? ordinary : custom;
        set_option(solver, JG_OPTION_LABEL, loosened);
        REFUSES(jg_census(solver, board, &(int){0}, &error));
        REFUSES(jg_tables_build(solver, board, &error));
        REFUSES(jg_solver_estimate(solver, board, board, &(double){0}, &error));
        REFUSES(jg_solve_resumable(solver, "unused", 1, &board, NULL, never_answer, NULL, &error));
    }
    REFUSES(jg_scramble_at(solver, ordinary, 1, &seed, &error));
    REFUSES(jg_deck_new(solver, ordinary, 1, 1, seed, &error));
    REFUSES(jg_test_new(jg_judge_named("acwing845"), solver, "12345678x", 9, &error));
    jg_solver_free(solver);
    jg_board_free(custom);
    jg_board_free(ordinary);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(only_and_label_mean_what_the_written_out_puzzles_do),
        cmocka_unit_test(an_ordinary_puzzle_in_disguise_goes_to_the_ordinary_engines),
        cmocka_unit_test(obstacles_are_proven_without_a_search),
        cmocka_unit_test(what_is_not_proven_unsolvable_is_unknown),
        cmocka_unit_test(beams_solve_what_is_too_large_to_prove),
        cmocka_unit_test(a_board_without_walls_has_an_answer_whatever_the_time_limit),
        cmocka_unit_test(several_blanks_without_walls_always_get_an_answer),
        cmocka_unit_test(grades_heed_walls_free_cells_and_which_blank_moves),
        cmocka_unit_test(the_blank_cannot_take_a_custom_tile_s_number),
        cmocka_unit_test(tables_are_cached_verified_and_removed),
        cmocka_unit_test(calls_for_ordinary_boards_refuse_custom_ones_and_loosened_goals),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
