/* The header's rule for NULL, on every pointer of every public function. */
#include "../support.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static char tried[1 << 14] = " ";
static jg_error error;

static void note(const char *call) {
    size_t size = strlen(tried);
    snprintf(tried + size, sizeof tried - size, "%.*s ", (int)strcspn(call, "("), call);
    error = (jg_error){0};
}

static void assert_reported(bool failed, const char *call) {
    if (!failed || error.code != JG_ERROR_INPUT || !error.message[0])
        fail_msg("%s was not refused", call);
}

#define GIVES_CODE(call) (note(#call), assert_reported((call) == JG_ERROR_INPUT, #call))
#define GIVES_NULL(call) (note(#call), assert_reported(!(call), #call))
#define GIVES_ZERO(call) (note(#call), assert_true(!(call)))
#define IS_IGNORED(call) (note(#call), (call))

static bool never_list(void *user, const jg_entry *entry) {
    return never_answer(user, 0, entry->result);
}

static void try_boards(jg_board *board) {
    uint64_t seed = 1;
    GIVES_NULL(jg_board_new(2, 2, NULL, &error));
    GIVES_NULL(jg_board_parse(NULL, &error));
    GIVES_NULL(jg_board_from_cells(2, 2, NULL, &error));
    GIVES_NULL(jg_board_from_cells(2, 2, (const char *[]){"0", "a", NULL, "a"}, &error));
    GIVES_NULL(jg_board_goal_for(NULL, JG_GOAL_LAST, &error));
    GIVES_ZERO(jg_board_is_custom(NULL));
    GIVES_NULL(jg_board_copy(NULL, &error));
    GIVES_ZERO(jg_board_goal(0, 0, JG_GOAL_LAST, NULL));
    IS_IGNORED(jg_board_free(NULL));
    GIVES_ZERO(jg_board_rows(NULL));
    GIVES_ZERO(jg_board_cols(NULL));
    GIVES_ZERO(jg_board_tiles(NULL));
    GIVES_ZERO(jg_board_equal(NULL, board));
    GIVES_ZERO(jg_board_equal(board, NULL));
    IS_IGNORED(jg_board_set_blank(NULL, 1));
    IS_IGNORED(jg_board_number_from_zero(NULL));
    GIVES_ZERO(jg_board_blank(NULL));
    GIVES_ZERO(jg_solvable(NULL, board));
    GIVES_ZERO(jg_board_apply(NULL, "u", 1));
    GIVES_ZERO(jg_board_apply(board, NULL, 1));
    GIVES_NULL(jg_scramble(NULL, true, &seed, &error));
    GIVES_NULL(jg_scramble(board, true, NULL, &error));
    GIVES_NULL(jg_board_from_solution(NULL, "u", 1, JG_NOTATION_BLANK, &error));
    GIVES_NULL(jg_board_from_solution(board, NULL, 1, JG_NOTATION_BLANK, &error));
}

static void try_readers(void) {
    jg_reader *reader = jg_reader_new();
    IS_IGNORED(jg_reader_free(NULL));
    GIVES_CODE(jg_reader_set_size(NULL, 3, 3, &error));
    IS_IGNORED(jg_reader_set_pairs(NULL, true));
    IS_IGNORED(jg_reader_set_blank(NULL, 1));
    IS_IGNORED(jg_reader_set_custom(NULL, true));
    GIVES_CODE(jg_reader_set(NULL, "blank", "G", &error));
    GIVES_CODE(jg_reader_set(reader, NULL, "G", &error));
    GIVES_CODE(jg_reader_set(reader, "blank", NULL, &error));
    IS_IGNORED(jg_reader_add_cell(NULL, 0, 1, NULL));
    IS_IGNORED(jg_reader_skip_lines(NULL, 1));
    IS_IGNORED(jg_reader_feed(NULL, "1", 1));
    GIVES_ZERO(jg_reader_next(NULL)->kind != JG_ITEM_END);
    GIVES_NULL(jg_reader_only_board(NULL, "12/30", 5, &error));
    GIVES_NULL(jg_reader_only_board(reader, NULL, 5, &error));
    IS_IGNORED(jg_reader_feed(reader, NULL, 1));
    assert_int_not_equal(jg_reader_next(reader)->kind, JG_ITEM_HUNGRY);
    jg_reader_free(reader);
}

static void try_solving(jg_solver *solver, const jg_board *board) {
    const jg_board *none = NULL;
    IS_IGNORED(jg_solver_free(NULL));
    GIVES_CODE(jg_solver_set(NULL, JG_OPTION_THREADS, 1, &error));
    GIVES_CODE(jg_solver_set_text(NULL, JG_OPTION_ORDER, "udlr", &error));
    IS_IGNORED(jg_solver_on_progress(NULL, NULL, NULL));
    IS_IGNORED(jg_solver_on_solution(NULL, NULL, NULL));
    IS_IGNORED(jg_solver_on_expansion(NULL, NULL, NULL));
    IS_IGNORED(jg_solver_set_heuristic(NULL, NULL, NULL));
    IS_IGNORED(jg_solver_cancel(NULL));
    GIVES_ZERO(jg_solver_result(NULL));
    GIVES_NULL(jg_solve(NULL, board, NULL, &error));
    GIVES_NULL(jg_solve(solver, NULL, board, &error));
    GIVES_NULL(jg_hint(NULL, board, NULL, &error));
    GIVES_NULL(jg_hint(solver, NULL, board, &error));
    GIVES_CODE(jg_solver_begin(NULL, board, NULL, &error));
    GIVES_CODE(jg_solver_begin(solver, NULL, board, &error));
    GIVES_CODE(jg_solver_step(NULL, 0, &error));
    GIVES_CODE(jg_solve_many(NULL, 1, &board, NULL, never_answer, NULL, &error));
    GIVES_CODE(jg_solve_many(solver, 1, NULL, NULL, never_answer, NULL, &error));
    GIVES_CODE(jg_solve_many(solver, 1, &none, NULL, never_answer, NULL, &error));
    GIVES_CODE(jg_solve_many(solver, 1, &board, NULL, NULL, NULL, &error));
}

static void try_checkpoints(jg_solver *solver, const jg_board *board) {
    const jg_board *none[2] = {NULL, NULL};
    const char *folder = new_folder();
    char path[64];
    snprintf(path, sizeof path, "%s/checkpoint", folder);
    GIVES_CODE(jg_solve_resumable(NULL, path, 1, &board, NULL, never_answer, NULL, &error));
    GIVES_CODE(jg_solve_resumable(solver, NULL, 1, &board, NULL, never_answer, NULL, &error));
    GIVES_CODE(jg_solve_resumable(solver, path, 1, NULL, NULL, never_answer, NULL, &error));
    GIVES_CODE(jg_solve_resumable(solver, path, 2, none, NULL, never_answer, NULL, &error));
    GIVES_CODE(jg_solve_resumable(solver, path, 1, &board, NULL, NULL, NULL, &error));
    jg_list *list = jg_list_new(solver, path, NULL);
    GIVES_NULL(jg_list_new(NULL, path, &error));
    GIVES_NULL(jg_list_new(solver, NULL, &error));
    GIVES_CODE(jg_list_add(NULL, board, NULL, NULL, 0, &error));
    GIVES_CODE(jg_list_add(list, board, NULL, NULL, 1, &error));
    GIVES_CODE(jg_list_solve(NULL, never_list, NULL, &error));
    GIVES_CODE(jg_list_solve(list, NULL, NULL, &error));
    IS_IGNORED(jg_list_free(NULL));
    jg_list_free(list);
    remove_folder(folder);
}

static void try_sharing(jg_solver *solver) {
    const void *bytes;
    size_t size;
    char work[256] = "";
    GIVES_CODE(jg_solver_lend(NULL, &bytes, &size, &error));
    GIVES_CODE(jg_solver_lend(solver, NULL, &size, &error));
    GIVES_CODE(jg_solver_lend(solver, &bytes, NULL, &error));
    GIVES_CODE(jg_solver_work(NULL, work, sizeof work, &bytes, &size, &error));
    GIVES_CODE(jg_solver_work(solver, NULL, sizeof work, &bytes, &size, &error));
    GIVES_CODE(jg_solver_work(solver, work, sizeof work, NULL, &size, &error));
    GIVES_CODE(jg_solver_work(solver, work, sizeof work, &bytes, NULL, &error));
    GIVES_CODE(jg_solver_collect(NULL, work, sizeof work, &error));
    GIVES_CODE(jg_solver_collect(solver, NULL, sizeof work, &error));
}

static void try_extras(jg_solver *solver, const jg_board *board) {
    uint64_t seed = 1;
    int farthest;
    GIVES_NULL(jg_check(NULL, board, NULL, "u", 1, JG_NOTATION_BLANK, &error));
    GIVES_NULL(jg_check(solver, NULL, board, "u", 1, JG_NOTATION_BLANK, &error));
    GIVES_NULL(jg_check(solver, board, NULL, NULL, 1, JG_NOTATION_BLANK, &error));
    GIVES_NULL(jg_scramble_walk(NULL, 1, JG_METRIC_SINGLE, &seed, &error));
    GIVES_NULL(jg_scramble_walk(board, 1, JG_METRIC_SINGLE, NULL, &error));
    GIVES_CODE(jg_board_play(NULL, &(jg_moves){0}, NULL, &error));
    GIVES_CODE(jg_solver_set_known(NULL, NULL, &error));
    GIVES_CODE(jg_legal_moves_write(NULL, never_write, NULL, &error));
    GIVES_CODE(jg_check_many(solver, 1, NULL, NULL, NULL, NULL, NULL, &error));
    GIVES_ZERO(jg_tiles_move(3, 3, NULL, 1, NULL));
    IS_IGNORED(jg_tiles_legal_moves(3, 3, NULL, 1, NULL));
    IS_IGNORED(jg_solver_set_batch_heuristic(NULL, NULL, NULL));
    GIVES_NULL(jg_scramble_at(NULL, board, 1, &seed, &error));
    GIVES_NULL(jg_scramble_at(solver, NULL, 1, &seed, &error));
    GIVES_NULL(jg_scramble_at(solver, board, 1, NULL, &error));
    GIVES_NULL(jg_deck_new(NULL, board, 1, 2, 1, &error));
    GIVES_NULL(jg_deck_new(solver, NULL, 1, 2, 1, &error));
    GIVES_NULL(jg_deck_deal(NULL, &error));
    IS_IGNORED(jg_deck_free(NULL));
    GIVES_NULL(jg_census(NULL, board, &farthest, &error));
    GIVES_NULL(jg_census(solver, NULL, &farthest, &error));
    GIVES_NULL(jg_census(solver, board, NULL, &error));
    GIVES_CODE(jg_solver_estimate(NULL, board, NULL, &(double){0}, &error));
    GIVES_CODE(jg_solver_estimate(solver, NULL, NULL, &(double){0}, &error));
    GIVES_CODE(jg_solver_estimate(solver, board, NULL, NULL, &error));
    IS_IGNORED(jg_expansion_write(NULL, NULL, NULL));
    GIVES_CODE(jg_tables_build(NULL, board, &error));
    GIVES_CODE(jg_tables_build(solver, NULL, &error));
    GIVES_CODE(jg_tables_visit(NULL, JG_TABLES_LIST, NULL, NULL, NULL, &error));
}

static void try_judges(jg_solver *solver, const jg_result *result) {
    const jg_judge *judge = jg_judge_named("acwing845");
    const char *fault, *input = "1 2 3 4 5 6 7 8 x";
    GIVES_ZERO(jg_judge_named(NULL));
    IS_IGNORED(jg_judge_answer(NULL, 0, result, never_write, NULL));
    IS_IGNORED(jg_judge_answer(judge, 0, NULL, never_write, NULL));
    IS_IGNORED(jg_judge_answer(judge, 0, result, NULL, NULL));
    GIVES_CODE(jg_judge_generate(NULL, solver, 0, 1, never_write, NULL, &error));
    GIVES_CODE(jg_judge_generate(judge, NULL, 0, 1, never_write, NULL, &error));
    GIVES_CODE(jg_judge_generate(judge, solver, 0, 1, NULL, NULL, &error));
    GIVES_CODE(jg_judge_compare(NULL, solver, input, "0", &fault, NULL, NULL, &error));
    GIVES_CODE(jg_judge_compare(judge, NULL, input, "0", &fault, NULL, NULL, &error));
    GIVES_CODE(jg_judge_compare(judge, solver, NULL, "0", &fault, NULL, NULL, &error));
    GIVES_CODE(jg_judge_compare(judge, solver, input, NULL, &fault, NULL, NULL, &error));
    GIVES_CODE(jg_judge_compare(judge, solver, input, "0", NULL, NULL, NULL, &error));
    GIVES_CODE(jg_judge_generate_set(NULL, solver, 0, 1, 0, 1, never_write, NULL, &error));
    GIVES_CODE(jg_judge_generate_set(judge, NULL, 0, 1, 0, 1, never_write, NULL, &error));
    GIVES_CODE(jg_judge_generate_set(judge, solver, 0, 1, 0, 1, NULL, NULL, &error));
    GIVES_NULL(jg_test_new(NULL, solver, input, 17, &error));
    GIVES_NULL(jg_test_new(judge, NULL, input, 17, &error));
    GIVES_NULL(jg_test_new(judge, solver, NULL, 17, &error));
    jg_test *test = jg_test_new(judge, solver, input, 17, NULL);
    GIVES_ZERO(jg_test_answer(NULL));
    GIVES_ZERO(jg_test_check(NULL, "0", 1, false));
    GIVES_ZERO(jg_test_check(test, NULL, 1, false));
    IS_IGNORED(jg_test_free(NULL));
    jg_test_free(test);
}

static void try_writers(const jg_board *board, const jg_result *result, const jg_grade *grade) {
    jg_record record = {.size = sizeof record, .start = board, .goal = board};
    IS_IGNORED(jg_board_write(NULL, JG_LAYOUT_LINE, never_write, NULL));
    IS_IGNORED(jg_board_write(board, JG_LAYOUT_LINE, NULL, NULL));
    IS_IGNORED(jg_text_write(NULL, NULL, never_write, NULL));
    IS_IGNORED(jg_text_write("text", NULL, NULL, NULL));
    GIVES_CODE(jg_moves_write(NULL, "u", JG_NOTATION_BLANK, never_write, NULL, &error));
    GIVES_CODE(jg_moves_write(board, NULL, JG_NOTATION_BLANK, never_write, NULL, &error));
    GIVES_CODE(jg_moves_write(board, "u", JG_NOTATION_BLANK, NULL, NULL, &error));
    GIVES_CODE(jg_result_write(NULL, result, never_write, NULL, &error));
    GIVES_CODE(jg_result_write(&record, result, NULL, NULL, &error));
    GIVES_CODE(jg_grade_write(NULL, grade, never_write, NULL, &error));
    GIVES_CODE(jg_grade_write(&record, NULL, never_write, NULL, &error));
    GIVES_CODE(jg_grade_write(&record, grade, NULL, NULL, &error));
    GIVES_CODE(jg_next_moves_write(NULL, result, never_write, NULL, &error));
    GIVES_CODE(jg_next_moves_write(&record, NULL, never_write, NULL, &error));
    GIVES_CODE(jg_next_moves_write(&record, result, NULL, NULL, &error));
    GIVES_CODE(jg_exercise_write(NULL, result, never_write, NULL, &error));
    GIVES_CODE(jg_exercise_write(&record, result, NULL, NULL, &error));
    GIVES_CODE(jg_trace_write(NULL, result, never_write, NULL, &error));
    GIVES_CODE(jg_trace_write(&record, result, NULL, NULL, &error));
    GIVES_CODE(jg_trace_write(&record, NULL, never_write, NULL, &error));
    GIVES_CODE(jg_dot_write(NULL, result, never_write, NULL, &error));
    GIVES_CODE(jg_dot_write(&record, result, NULL, NULL, &error));
    GIVES_CODE(jg_dot_write(&record, NULL, never_write, NULL, &error));
    GIVES_CODE(jg_svg_write(NULL, result, never_write, NULL, &error));
    GIVES_CODE(jg_svg_write(&record, NULL, never_write, NULL, &error));
    GIVES_CODE(jg_svg_write(&record, result, NULL, NULL, &error));
}

static void try_front_end_helpers(jg_solver *solver, const jg_board *board) {
    jg_board *goal = NULL;
    GIVES_CODE(jg_settle_goal(NULL, board, NULL, NULL, NULL, NULL, &error));
    GIVES_CODE(jg_settle_goal(&goal, NULL, NULL, NULL, NULL, NULL, &error));
    GIVES_ZERO(jg_board_set_blank_text(NULL, NULL));
    GIVES_CODE(jg_solver_set_named(NULL, "threads", "1", &error));
    GIVES_CODE(jg_solver_set_named(solver, NULL, "1", &error));
    GIVES_CODE(jg_solver_check_named(NULL, "threads", NULL, &error));
    GIVES_CODE(jg_solver_check_named(solver, NULL, NULL, &error));
    IS_IGNORED(jg_solver_fill_record(NULL, &(jg_record){.size = sizeof(jg_record)}));
    IS_IGNORED(jg_solver_fill_record(solver, NULL));
    GIVES_ZERO(jg_solver_get(NULL, JG_OPTION_WEIGHT) > 0);
    jg_comparison *searches = jg_comparison_new(solver, NULL, NULL);
    GIVES_NULL(jg_comparison_new(NULL, "bfs", &error));
    GIVES_CODE(jg_comparison_step(NULL, board, NULL, 1, &error));
    GIVES_CODE(jg_comparison_step(searches, NULL, NULL, 1, &error));
    GIVES_ZERO(jg_comparison_row_at(NULL, 0));
    IS_IGNORED(jg_comparison_write(NULL, JG_STYLE_JSON, never_write, NULL));
    IS_IGNORED(jg_comparison_write(searches, JG_STYLE_JSON, NULL, NULL));
    IS_IGNORED(jg_comparison_free(NULL));
    jg_comparison_free(searches);
    GIVES_CODE(jg_test_write_input(NULL, never_write, NULL, &error));
    IS_IGNORED(jg_set_translators(NULL, NULL));
    IS_IGNORED(jg_solver_threads(NULL));
    GIVES_ZERO(jg_text_width(NULL, 1));
    IS_IGNORED(jg_standing_write(NULL, JG_STYLE_JSON, never_write, NULL));
    IS_IGNORED(jg_standing_write(&(jg_standing){0}, JG_STYLE_JSON, NULL, NULL));
}

static void assert_every_function_was_tried(void) {
    static const char without_pointers[] =
        " jg_version jg_reader_new jg_solver_new jg_choice_at jg_branching_factor "
        "jg_message_at jg_option_at jg_algorithm_uses jg_judge_at ";
    char path[1024], name[64], word[68];
    snprintf(path, sizeof path, "%s/packaging/symbols.txt", getenv("SOURCE_DIR"));
    FILE *symbols = fopen(path, "r");
    assert_non_null(symbols);
    while (fscanf(symbols, "%63s", name) == 1) {
        snprintf(word, sizeof word, " %s ", name);
        if (!strstr(tried, word) && !strstr(without_pointers, word))
            fail_msg("%s has not been given NULL", name);
    }
    fclose(symbols);
}

TEST(no_public_function_crashes_on_null) {
    jg_board *board = board_of("123456708");
    jg_solver *solver = jg_solver_new();
    try_boards(board);
    try_readers();
    try_solving(solver, board);
    try_checkpoints(solver, board);
    try_sharing(solver);
    try_front_end_helpers(solver, board);
    try_extras(solver, board);
    try_judges(solver, jg_solve(solver, board, NULL, NULL));
    const jg_grade *grade = jg_check(solver, board, NULL, "r", 1, JG_NOTATION_BLANK, NULL);
    try_writers(board, jg_solver_result(solver), grade);
    assert_every_function_was_tried();
    assert_solves(solver, board, NULL, 1);
    jg_solver_free(solver);
    jg_board_free(board);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(no_public_function_crashes_on_null),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
