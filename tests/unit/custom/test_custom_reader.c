/* Reading goals with free cells, and custom boards. */
#include "../support.h"

#include "board/custom/cells.h"

#include <stdio.h>
#include <string.h>

/* Items are joined by "; ". A pair is "START > GOAL", and a fault is "!IDENTIFIER", followed by the
 * goal that goes along with it. Notes are left out. */
typedef struct {
    const char *input, *items;
    size_t size; /* if the input has NULs */
    int rows, cols, blank, skip_lines;
    bool pairs, custom;
} reading;

enum {
    LOG_SIZE = 1024
};

#define PLAIN(text, ...) check((reading){.input = text, .items = __VA_ARGS__})
#define CUSTOM(text, ...) check((reading){.custom = true, .input = text, .items = __VA_ARGS__})
#define EIGHT "1 2 3/4 0 6/7 5 8"
#define TOP_ROW "1 2 3/? ? ?/? ? ?"
#define CARDS "* 0 A/* * B"
#define CARDS_GOAL "? ? B/? ? A"

static void append(char *log, const char *first, const char *second) {
    size_t used = strlen(log);
    snprintf(log + used, LOG_SIZE - used, "%s%s", first, second);
}

static void append_board(char *log, const char *before, const jg_board *board) {
    char room[CELL_TEXT_SIZE];
    for (int i = 0; board && i < board_cells(board); i++)
        append(log,
               !i                ? before
               : i % board->cols ? " "
                                 : "/",
               jg_cell_text(board, board->tiles[i], room));
}

static void check_in_chunks(reading test, size_t chunk) {
    char log[LOG_SIZE] = "";
    jg_reader *reader = jg_reader_new();
    if (test.rows)
        jg_reader_set_size(reader, test.rows, test.cols, NULL);
    jg_reader_set_pairs(reader, test.pairs);
    jg_reader_set_custom(reader, test.custom);
    jg_reader_set_blank(reader, (uint16_t)test.blank);
    jg_reader_skip_lines(reader, test.skip_lines);
    size_t fed = 0, size = test.size ? test.size : strlen(test.input);
    for (const jg_item *item; (item = jg_reader_next(reader))->kind != JG_ITEM_END;) {
        if (item->kind == JG_ITEM_HUNGRY) {
            size_t piece = size - fed < chunk ? size - fed : chunk;
            jg_reader_feed(reader, test.input + fed, piece);
            fed += piece;
        } else if (item->kind != JG_ITEM_NOTE) {
            append(log, *log ? "; " : "", "");
            if (item->kind == JG_ITEM_BOARD)
                append_board(log, "", item->board);
            else
                append(log, "!", item->message_id);
            append_board(log, " > ", item->goal);
        }
    }
    jg_reader_free(reader);
    if (strcmp(log, test.items) != 0)
        fail_msg("%.200s\ngave %s\nnot  %s", test.input, log, test.items);
}

static void check(reading test) {
    check_in_chunks(test, SIZE_MAX);
    check_in_chunks(test, 1);
}

TEST(free_cells_in_every_form) {
    static const char *const goals[] = {TOP_ROW,
                                        "123??????",
                                        "123/??\?/???",
                                        "123 ??? ???",
                                        "1 2 3 ? ? ? ? ? ?",
                                        "1,2,3,?,?,?,?,?,?",
                                        "1 2 3\n? ? ?\n? ? ?",
                                        "123\n???\n???",
                                        "3\n1 2 3\n? ? ?\n? ? ?",
                                        "1\n2\n3\n?\n?\n?\n?\n?\n?",
                                        "[[1,2,3],[?,?,?],[?,?,?]]",
                                        "[1, 2, 3, '?', '?', '?', '?', '?', '?']",
                                        "１２３？？？？？？",
                                        "[1, 2, 3]\n[?, ?, ?]\n[?, ?, ?]",
                                        "| 1 | 2 | 3 |\n| ? | ? | ? |\n| ? | ? | ? |"};
    for (size_t i = 0; i < sizeof goals / sizeof *goals; i++) {
        char text[256];
        PLAIN(goals[i], "!free-in-start > " TOP_ROW);
        snprintf(text, sizeof text, "start: 123406758\ngoal:\n%s", goals[i]);
        PLAIN(text, EIGHT " > " TOP_ROW);
        snprintf(text, sizeof text, "123406758\n%s\n", goals[i]);
        PLAIN(text, EIGHT " > " TOP_ROW, .pairs = true);
        PLAIN(text, EIGHT "; !free-in-start > " TOP_ROW);
    }
    PLAIN("goal: ???\n???\n78.", "!no-start > ? ? ?/? ? ?/7 8 0");
    PLAIN("goal: ???\?/???\?/???\?/DEF?", "!no-start > ? ? ? ?/? ? ? ?/? ? ? ?/13 14 15 ?");
    PLAIN("goal:\nAB??\n????\n????\n????", "!no-start > 10 11 ? ?/? ? ? ?/? ? ? ?/? ? ? ?");
    PLAIN("?\n?\n?\n1", "!free-in-start > ? ?/? 1");
    PLAIN("123406758 -> 123??????", EIGHT " > " TOP_ROW);
    PLAIN("123406758 123??????", EIGHT " > " TOP_ROW, .pairs = true);
    PLAIN("[[1,2,3,4,0,6,7,5,8],[1,2,3,?,?,?,?,?,?]]", EIGHT " > " TOP_ROW, .pairs = true);
    PLAIN("{\"start\":[1,2,3,0],\"goal\":[\"?\",\"?\",\"?\",1]}", "1 2/3 0 > ? ?/? 1");
    PLAIN("start,goal\n" EIGHT "," TOP_ROW, EIGHT " > " TOP_ROW);
    PLAIN("start: 0 1/2 3\ngoal: 0 ?/? 3", "0 1/2 3 > 0 ?/? 3", .blank = 3);
}

TEST(free_cells_are_only_for_goals) {
    PLAIN("start: " TOP_ROW, "!free-in-start");
    PLAIN(TOP_ROW "\n" EIGHT, "!free-in-start", .pairs = true);
    PLAIN("goal: " EIGHT "\n" TOP_ROW, "!free-in-start");
    CUSTOM("start: " CARDS_GOAL "\ngoal: " CARDS, "!free-in-start");
    jg_board *goal = jg_board_parse(TOP_ROW, NULL);
    assert_true(jg_board_is_custom(goal));
    jg_board_free(goal);
}

TEST(nothing_is_guessed_beside_free_cells) {
    PLAIN("1 1 ?/? ? ?", "!repeated-in-goal");
    PLAIN("1 2 9/? ? ?/? ? ?", "!too-large-in-goal");
    PLAIN("1 2 3\n? ? ?\n? ?", "!uneven-rows");
    PLAIN("4 1 2 3/? ? ?/? ? ?", "!uneven-rows");
    PLAIN("4 1 2 3 ? ? ? ? ? ?", "!wrong-tile-count", .rows = 3, .cols = 3);
    PLAIN("123406758 12?????", "!uneven-rows");
    static char large[66 * 65];
    for (size_t i = 0; i + 1 < sizeof large; i++)
        large[i] = i % 66 == 65 ? '/' : '?';
    PLAIN(large, "!too-many-cells");
    CUSTOM(large, "!too-many-cells");
}

TEST(questions_are_no_free_cells) {
    static const char *const lines[] = {"Is it solvable?", "Solvable ?",  "bad?",
                                        "Moves: ???",      "# ???",       "# ?",
                                        "有解吗？",        "What now ??", "Level 3?"};
    for (size_t i = 0; i < sizeof lines / sizeof *lines; i++) {
        char text[256];
        snprintf(text, sizeof text, "%s\n1 2 3\n4 0 6\n7 5 8\n", lines[i]);
        PLAIN(text, EIGHT);
    }
    PLAIN("Can you solve [[1,2,3],[4,0,5]] ?", "1 2 3/4 0 5");
    /* Half a UTF-16 unit is no free cell either. */
    PLAIN("\xFF\xFE"
          "1\0"
          "2\0/\0"
          "0\0"
          "3",
          "!not-a-tile", .size = 11);
}

TEST(a_wall_is_never_dropped_from_an_ordinary_board) {
    static const char *const boards[] = {"1 = 2\n0 = 3",
                                         "1 2 =\n3 0 =",
                                         "= 1 2\n= 3 0",
                                         "1=2\n0=3",
                                         "1 2 3\n= = =\n4 0 5",
                                         "1 2 3\n4 0 5\n= = =\n6 7 8",
                                         "123\n===\n405",
                                         "1 2 3   1 2 3\n= = =   = = =\n4 0 5   4 5 0",
                                         "- [1, 2, 3]\n- [=, =, =]\n- [4, 0, 5]",
                                         "1 & 2 & 3 \\\\\n= & = & = \\\\\n4 & 0 & 5",
                                         "[[1, 2, 3],\n [=, =, =],\n [4, 0, 5]]",
                                         "[[1, 2, 3], ['=', '=', '='], [4, 0, 5]]",
                                         "1 2 3/= = =/4 0 5",
                                         "1,2,3\n=,=,=\n4,0,5",
                                         "[1, 2, 3]\n['=', '=', '=']\n[4, 0, 5]",
                                         "| 1 | 2 |\n| = | = |\n| 0 | 3 |",
                                         "1,2,=\n3,0,=",
                                         "1 2 =/3 0 4",
                                         "1=2/3=0",
                                         "start = = 1 2/= 3 0",
                                         "168452=30",
                                         "==12/==30",
                                         "[[1,2,=],[3,0,=]]",
                                         "[[= 1 2]\n [= 3 0]]",
                                         "((1, 2, '='), (3, 0, '='))",
                                         "{\"start\": \"1 = 2/0 = 3\"}",
                                         "id,start\n7,1 = 2/0 = 3"};
    for (size_t i = 0; i < sizeof boards / sizeof *boards; i++)
        PLAIN(boards[i], "!not-a-tile");
    PLAIN("id,start\n7,=\"123406758\"", EIGHT);
    PLAIN("id,start\n7,\"=\"\"123406758\"\"\"", EIGHT);
    PLAIN("=== Puzzle 1 ===\n1 2 3\n4 0 6\n7 5 8", EIGHT);
    PLAIN("=  =  =\n1  2  3\n4  0  6\n7  5  8\n=  =  =", EIGHT);
    PLAIN("1 2 3\n=====\n4 0 6\n=====\n7 5 8", EIGHT);
    PLAIN("1 2 3\n4 0 6\n7 5 8\n===\n1 2 3\n4 0 6\n7 5 8", EIGHT "; " EIGHT);
    PLAIN("123406758 h=2", EIGHT);
}

TEST(custom_forms) {
    static const char *const forms[] = {
        CARDS,
        "*0A/**B",
        "* . A\n* * B",
        "*_A\n**B\n",
        "*,0,A\r\n*,*,B\r\n",
        "*\t0\tA\n*\t*\tB",
        "*;0;A\n*;*;B",
        "| * | 0 | A |\n| * | * | B |",
        "\xEF\xBB\xBF* 0 A  \n* * B  \n\n",
        "＊　０　Ａ／＊　＊　Ｂ",
        "[[\"*\", 0, \"A\"], [\"*\", \"*\", \"B\"]]",
        "board = [\n ['*', 0, 'A'],\n [*, *, B],\n]",
        "[*, 0, A]\n[*, *, B]",
        "[\"*.A\", \"**B\"]",
        "grid = [\n '* 0 A',\n '* * B',\n]",
        "level = [  # first level\n [*, 0, A], // top\n [*, *, B]]",
        "{\"name\": \"a // b\", \"start\": [\"*0A\", \"**B\"]}",
        "start,,\n*,0,A\n*,*,B",
        "Puzzle 1:\n*0A\n**B",
        "# the three cards\n* 0 A // top\n* * B # the other row",
        "{\"source\":\"a,[\",\"rows\":2,\"cols\":3,\"start\":[\"*\",0,\"A\",\"*\",\"*\",\"B\"]}",
        "{\n \"board\": \"*0A/**B\",\n \"goal\": null\n}"};
    for (size_t i = 0; i < sizeof forms / sizeof *forms; i++)
        CUSTOM(forms[i], CARDS);
    CUSTOM("red Red/0 =\n曹0/兵兵\nrb0b", "red Red/0 =; 曹 0/兵 兵; r b/0 b");
    CUSTOM("* 0 A * * B\n*0A**B", CARDS "; " CARDS, .rows = 2, .cols = 3);
    CUSTOM("2 3\n" CARDS, CARDS, .skip_lines = 1);
    CUSTOM("*0A\n**B\n\n??B\n??A", CARDS " > " CARDS_GOAL, .pairs = true);
    CUSTOM("goal\n??B\n??A\nStart: *0A\n**B", CARDS " > " CARDS_GOAL);
    CUSTOM("start:\n= 0\nA B\ngoal:\n= ?\nB ?", "= 0/A B > = ?/B ?");
    CUSTOM("source,rows,cols,start,goal\n\"a,\n#\",2,2,'= 0/A B,'= ?/B ?\nb,,,,\nc,2\n",
           "= 0/A B > = ?/B ?; !empty-field; !field-count");
    CUSTOM("Start of level 1:\n*0A\n**B\n\nGoal of level 1:\n??B\n??A", CARDS " > " CARDS_GOAL);
    CUSTOM("*0A\n**B\n// next\n??B\n??A", CARDS " > " CARDS_GOAL, .pairs = true, .rows = 2,
           .cols = 3);
    CUSTOM("*0A\n**B\n***", "!wrong-size", .rows = 2, .cols = 3);
    CUSTOM("['10', '11']\n['12', '0']", "10 11/12 0");
    CUSTOM("1 2\n3 0", "1 2/3 0");
    CUSTOM("['01', '02', '03', '00']", "1 2/3 0", .rows = 2, .cols = 2);
    CUSTOM("['01', '02', '03', '00']", "0 1/0 2/0 3/0 0", .rows = 4, .cols = 2);
    CUSTOM("['a_1', 'a_2', 'b_1', '0']", "a_1 a_2/b_1 0");
    CUSTOM("start\tgoal\n" CARDS "\t" CARDS_GOAL, CARDS " > " CARDS_GOAL);
}

TEST(the_containers_of_ordinary_boards) {
    static const char *const forms[] = {
        "Test\n" CARDS,
        "2 3\n* 0 A\n* * B",
        "2x3\n*,_,A\n*,*,B",
        "(0 is the blank)\n" CARDS,
        "| * | 0 | A |\n|---|---|---|\n| * | * | B |",
        "┌─┬─┬─┐\n│*│0│A│\n├─┼─┼─┤\n│*│*│B│\n└─┴─┴─┘",
        "* 0 A; * * B",
        "np.array([['*', 0, 'A'], ['*', '*', 'B']])",
        "17,\"" CARDS "\",easy",
        "16\t" CARDS "\t15",
        "3,2,*0A**B",
        "3x2:*,0,A,*,*,B",
        "{\"width\": 3, \"tiles\": [\"*\", 0, \"\\u0041\", \"*\", \"*\", \"B\"]}",

        "start = [*, 0, A]\n[*, *, B]",
        "Exercises for week 3\n\nid,start\n1," CARDS};
    for (size_t i = 0; i < COUNT(forms); i++)
        CUSTOM(forms[i], CARDS);
    CUSTOM("sep=,\nstart,goal\n" CARDS "," CARDS_GOAL, CARDS " > " CARDS_GOAL);
    CUSTOM("A 0 B C -> A B C 0\nA0/BC → AB/C0", "A 0/B C > A B/C 0; A 0/B C > A B/C 0");
    CUSTOM("[[[A,0],[B,C]],[[A,B],[C,0]]]", "A 0/B C; A B/C 0");
    CUSTOM("Start   Goal\na b   b a\n0 b   0 b", "a b/0 b > b a/0 b");
    CUSTOM("a\nb\n0\nb", "a b/0 b");
    CUSTOM("红蓝蓝0", "红 蓝/蓝 0");
    CUSTOM("2\nab/0b\nab/b0", "a b/0 b; a b/b 0");
}

TEST(distinct_names_stay_distinct) {
    CUSTOM("x×□/→↓0", "x × □/→ ↓ 0");
    CUSTOM("\xFF\xFE\x3D\xD8\x00\xDE\x3D\xD8\x01\xDE/\0"
           "0\0A\0",
           "😀 😁/0 A", .size = 16);
    CUSTOM("❤\xEF\xB8\x8F"
           "0/❤\xEF\xB8\x8F"
           "A",
           "❤ 0/❤ A");
    CUSTOM("\xB2\xDC \xB1\xF8/0 A", "!lost-character");
    CUSTOM("┌ ┐/0 ┘", "!lost-character");
    CUSTOM("abcdefghijklmnopqrstuvwxyz012345 0/A B", "!bad-name");
}

TEST(two_readings_are_refused) {
    CUSTOM("# # #\n# 0 A\n# B C", "!unclear-hash");
    CUSTOM("###\nA0B\nCDE", "!unclear-hash");
    CUSTOM("# red blue\n0 red red\nred red red", "!unclear-hash");
    CUSTOM("0 red # red\nred red # red", "!unclear-hash");
    CUSTOM("# red/0 red", "!unclear-hash");
    CUSTOM("My first puzzle\n* 0 A\n* * B", "!unclear-line");
    CUSTOM("Easy\nAB0C\nDEFG", "!unclear-line");
    CUSTOM("3 2\nA B\nC D\n0 E", "!unclear-line");
    CUSTOM("0,1,2\n1,1,2\n2,0,3", "!unclear-line");
    CUSTOM("0,1,2\n1,1,2\n2,0,3", "0 1 2/1 1 2/2 0 3", .rows = 3, .cols = 3);
    CUSTOM("0,1,2\n3,4,5\n6,7,=", "0 1 2/3 4 5/6 7 =");
    CUSTOM("['123406758', '123456780']", "!run-together");
    CUSTOM("goal:\n0,1,2\n?,?,?\n?,?,?", "!no-start > 0 1 2/? ? ?/? ? ?");
    CUSTOM("['01', '02', '03', '00']", "!rows-or-cells");
    CUSTOM("{\"start\": [\"111\", \"222\", \"...\"]}", "!rows-or-cells");
    CUSTOM("['12 ', '3 0', ' 45']", "!unclear-cells");
    CUSTOM("a b\n0 c\nd e' // x", "!bad-name");
    CUSTOM("abc\nd0e\nfgh\nijk", "!wrong-size", .rows = 2, .cols = 3);
    CUSTOM("0,1,2\n1,2,3\n4,0,5\n0,1,2\n1,2,3\n4,0,5", "!wrong-size", .rows = 2, .cols = 3);
    CUSTOM("2x3\n*0A\n**B", "!unclear-line");
    CUSTOM("t1,t2,t3,t4\na,b,0,b", "!unclear-line");
    CUSTOM("Puzzle 1\n1 3\n2 0\nPuzzle 2\n0 2\n3 1", "!unclear-line");
    CUSTOM("[1, 3]\n[2, 0]\n[0, 1]\n[3, 2]", "!run-together");
    CUSTOM("Start Goal\nab ba\n0b 0b", "!empty-goal");
    CUSTOM("a & b \\\\\n0 & b", "!bad-name");
    CUSTOM("goal A B\n0 C D", "!not-a-board");
    CUSTOM("*0A\n**B\n*0B\n**A", "!run-together");
    CUSTOM("A 0  A B\nB C  C 0", "!run-together");
    CUSTOM("A 0 B C\nA B D 0", "!run-together");
    CUSTOM("*0A\n**B\n*0B\n**A", "* 0 A/* * B/* 0 B/* * A", .rows = 4, .cols = 3);
    CUSTOM("A B C\n0 D E\nF n/a G", "!not-a-tile");
    CUSTOM("n/a,7,0\n3,5,6\n2,8,0", "!uneven-rows");
    CUSTOM("rows: x\na b\n0 c", "!bad-setting");
    CUSTOM("AB/0C\n\n####\n#A.#\n#BC#\n####", "A B/0 C; !unclear-hash");
    CUSTOM("start:\n  - A 0\n  - B C", "!unclear-line");
    CUSTOM("start:\nEND\nTO.", "E N D/T O 0");
    CUSTOM("Level 10\n1 2\n3 0", "!unclear-line");
    CUSTOM("b1 =\n1,2\n3,0", "!unclear-line");
    CUSTOM("2\n2\na\nb\n0\nb", "!unknown-shape");
    CUSTOM("A,,B\nC,0,D", "!unclear-cells");
    CUSTOM("[[A,0],[B,C]].T", "!transposed");
    CUSTOM("[[A,0],\n[B,C]", "!unclosed");
    CUSTOM("* 0 A * * B", "!unknown-shape");
}

TEST(empty_cells_at_the_edge_do_not_shift_a_row) {
    CUSTOM("a,b,\n,c,0\n", "!unclear-cells");
    CUSTOM("a\tb\t\n\tc\t0\n", "!unclear-cells");
    CUSTOM("a,b,/,c,0", "!unclear-cells");
    CUSTOM("[[a, b], [None, 0]]", "!unclear-cells");
    CUSTOM(",a,b,\n,c,0,\n", "a b/c 0");
    CUSTOM("a b\n\tc 0\n", "a b/c 0");
}

TEST(a_comment_after_brackets_may_name_the_goal) {
    CUSTOM("[[a,b],[0,c]] # start\n[[a,b],[c,0]] # goal\n", "a b/0 c > a b/c 0");
}

TEST(an_emoji_is_one_tile_with_or_without_its_variation_selector) {
    CUSTOM("\u2B50\uFE0F\u2B50/1\uFE0F\u20E3"
           "0",
           "\u2B50 \u2B50/1\u20E3 0");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(free_cells_in_every_form),
        cmocka_unit_test(free_cells_are_only_for_goals),
        cmocka_unit_test(nothing_is_guessed_beside_free_cells),
        cmocka_unit_test(questions_are_no_free_cells),
        cmocka_unit_test(a_wall_is_never_dropped_from_an_ordinary_board),
        cmocka_unit_test(custom_forms),
        cmocka_unit_test(the_containers_of_ordinary_boards),
        cmocka_unit_test(distinct_names_stay_distinct),
        cmocka_unit_test(two_readings_are_refused),
        cmocka_unit_test(empty_cells_at_the_edge_do_not_shift_a_row),
        cmocka_unit_test(a_comment_after_brackets_may_name_the_goal),
        cmocka_unit_test(an_emoji_is_one_tile_with_or_without_its_variation_selector),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
