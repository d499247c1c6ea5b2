/* What the library gives a front end: the names of its options, and results as text. */
/* file labels: arm */
#include "support.h"

#include <string.h>

typedef struct {
    size_t size;
    char text[8192];
} written;

static void append(void *user, const char *text, size_t size) {
    written *to = user;
    assert_true(to->size + size < sizeof to->text);
    memcpy(to->text + to->size, text, size);
    to->size += size;
}

TEST(every_option_takes_the_values_that_it_describes_and_no_more) {
    jg_solver *solver = jg_solver_new();
    int count = 0;
    for (const jg_option_info *info; (info = jg_option_at(count)); count++) {
        jg_option option = (jg_option)count;
        assert_true(*info->name && *info->help);
        bool text = info->kind == JG_VALUE_TEXT;
        assert_int_equal(jg_solver_set_text(solver, option, NULL, NULL),
                         text ? JG_OK : JG_ERROR_INPUT);
        assert_int_equal(jg_solver_set(solver, option, info->initial, NULL),
                         text ? JG_ERROR_INPUT : JG_OK);
        assert_int_equal(jg_solver_set(solver, option, -1, NULL), JG_ERROR_INPUT);
        if (info->kind != JG_VALUE_CHOICE)
            continue;
        int value = 0;
        for (const jg_choice *named; (named = jg_choice_at(info->choices, value)); value++) {
            assert_true(*named->name && *named->summary);
            set_option(solver, option, value);
        }
        assert_true(value >= 2);
        assert_int_equal(jg_solver_set(solver, option, value, NULL), JG_ERROR_INPUT);
    }
    /* The algorithms' table and the command each keep a bit or a place for 32 options. */
    assert_in_range(count, JG_OPTION_HOST_SHARES + 1, 32);
    assert_null(jg_option_at(-1));
    assert_null(jg_choice_at(JG_ENUM_GOAL, -1));
    assert_null(jg_choice_at((jg_enum)99, 0));
    jg_solver_free(solver);
}

TEST(only_some_options_depend_on_the_algorithm) {
    assert_true(jg_algorithm_uses(JG_ALGORITHM_ASTAR, JG_OPTION_HEURISTIC));
    assert_false(jg_algorithm_uses(JG_ALGORITHM_BFS, JG_OPTION_HEURISTIC));
    assert_false(jg_algorithm_uses(JG_ALGORITHM_BFS, JG_OPTION_METRIC));
    assert_true(jg_algorithm_uses(JG_ALGORITHM_BFS, JG_OPTION_TIME_LIMIT));
    assert_false(jg_algorithm_uses((jg_algorithm)99, JG_OPTION_TIME_LIMIT));
}

TEST(a_result_is_written_in_each_style) {
    static const char *const expected[] = {
        [JG_STYLE_JSON] =
            "{\"source\":\"a\\\"\\u000a\\ufffd九\",\"line\":3,\"id\":null,\"rows\":2,\"cols\":2,"
            "\"start\":[1,2,0,3],\"goal\":null,\"status\":\"solved\",\"length\":1,\"lower_bound\":"
            "0,"
            "\"moves\":\"L\",\"notation\":\"tile\",\"metric\":\"single\",\"nodes\":7,"
            "\"peak_stored\":0,\"seconds\":1.500000,\"next\":[\"L\"],\"next_proven\":false,"
            "\"stopped_by\":\"time\",\"expanded\":3,\"peak_frontier\":0,\"max_depth\":null,"
            "\"estimate\":0.5,\"blank\":0,\"custom\":false,\"only\":\"1,2\",\"label\":\"rows\","
            "\"tables\":null}\n",
        [JG_STYLE_CSV] = "\"a\"\"\n\xFF九\",3,,2,2,1 2/0 "
                         "3,,solved,1,0,L,tile,single,7,0,1.500000,,L,false,time,,3,0,,0.5,"
                         "0,false,\"1,2\",rows,\n",
        [JG_STYLE_CSV_HEADER] =
            "source,line,id,rows,cols,start,goal,status,length,lower_bound,moves,notation,"
            "metric,nodes,peak_stored,seconds,error,next,next_proven,stopped_by,error_id,expanded,"
            "peak_frontier,max_depth,estimate,blank,custom,only,label,tables\n"};
    jg_board *start = board_of("12/03");
    jg_result result = {JG_STATUS_SOLVED, JG_STOP_TIME,   .length = 1, .moves = "r",
                        .nodes = 7,       .seconds = 1.5, .next = "r", .expanded = 3,
                        .max_depth = -1,  .estimate = 0.5};
    jg_record record = {sizeof record,
                        .notation = JG_NOTATION_TILE,
                        .with_next = true,
                        .source = "a\"\n\xFF九",
                        .line = 3,
                        .id = -1,
                        .start = start,
                        .only = "1,2",
                        .label = JG_LABEL_ROWS};
    for (; record.style < COUNT(expected); record.style++) {
        written out = {0};
        assert_int_equal(jg_result_write(&record, &result, append, &out, NULL), JG_OK);
        assert_string_equal(out.text, expected[record.style]);
    }
    jg_board_free(start);
}

TEST(the_writers_refuse_a_bad_record_and_moves_of_another_board) {
    jg_board *start = board_of("12/03");
    jg_result result = {.length = 1, .moves = "l"};
    jg_record record = {.start = start};
    written out = {0};
    jg_error error;
    assert_int_equal(jg_result_write(&record, &result, append, &out, &error), JG_ERROR_INPUT);
    assert_non_null(strstr(error.message, "its size"));
    record.size = sizeof record;
    assert_int_equal(jg_grade_write(&record, NULL, append, &out, NULL), JG_ERROR_INPUT);
    assert_int_equal(jg_svg_write(&record, &result, append, &out, &error), JG_ERROR_INPUT);
    assert_string_equal(error.message, "move 1 is illegal");
    assert_int_equal(out.size, 0);
    jg_board_free(start);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_option_takes_the_values_that_it_describes_and_no_more),
        cmocka_unit_test(only_some_options_depend_on_the_algorithm),
        cmocka_unit_test(a_result_is_written_in_each_style),
        cmocka_unit_test(the_writers_refuse_a_bad_record_and_moves_of_another_board),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
