/* Moves are read in pieces, and never stored. Neither may show. */
#include "../support.h"

#include "base/buffer.h"

#include <stdio.h>
#include <string.h>

static void add(buffer *text, const char *more) {
    assert_int_equal(jg_buffer_append(text, more, strlen(more)), DONE);
}

static void append(void *text, const char *more, size_t size) {
    assert_int_equal(jg_buffer_append(text, more, size), DONE);
}

static char undoing(char letter) {
    return "durl"[strchr("udlr", letter) - "udlr"];
}

/* The letter that slides `tile`, or 0. */
static char letter_for_tile(jg_board *board, int tile) {
    int blank = 0;
    while (jg_board_tiles(board)[blank])
        blank++;
    for (const char *letter = "udlr"; *letter; letter++) {
        if (!jg_board_apply(board, letter, 1))
            continue;
        bool found = jg_board_tiles(board)[blank] == tile;
        jg_board_apply(board, &(char){undoing(*letter)}, 1);
        if (found)
            return *letter;
    }
    return 0;
}

TEST(the_board_that_moves_solve_is_the_goal_with_each_taken_back) {
    uint64_t seed = 1;
    int found = 0, refused = 0;
    for (int trial = 0; trial < 4000; trial++) {
        jg_board *goal = any_board(&seed, 2 + trial % 3, 2 + trial / 3 % 3);
        jg_board *expected = jg_board_copy(goal, NULL);
        bool numbers = trial % 2;
        int steps[6], count = (int)random_below(&seed, 7), illegal_at = 0;
        char text[64] = "", blame[32];
        for (int i = 0; i < count; i++) {
            steps[i] = numbers ? 1 + (int)random_below(&seed, 5) : "udlr"[random_below(&seed, 4)];
            snprintf(text + strlen(text), 16, numbers ? "%d " : "%c", steps[i]);
        }
        for (int i = count; i-- && !illegal_at;) {
            char back = numbers ? letter_for_tile(expected, steps[i]) : undoing((char)steps[i]);
            illegal_at = jg_board_apply(expected, &back, 1) ? 0 : i + 1;
        }
        jg_error error;
        jg_board *start = jg_board_from_solution(
            goal, text, strlen(text), numbers ? JG_NOTATION_NUMBERS : JG_NOTATION_BLANK, &error);
        snprintf(blame, sizeof blame, "move %d is illegal", illegal_at);
        assert_true(illegal_at ? !start && strstr(error.message, blame)
                               : jg_board_equal(start, expected));
        *(start ? &found : &refused) += count > 1;
        jg_board_free(start);
        jg_board_free(expected);
        jg_board_free(goal);
    }
    assert_true(found > 200 && refused > 200);
}

static void assert_read_as(const buffer *text, jg_notation notation, const jg_board *start,
                           const char *letters) {
    jg_solver *solver = jg_solver_new();
    set_option(solver, JG_OPTION_TIME_LIMIT, 1e-6);
    const jg_grade *grade = jg_check(solver, start, NULL, text->data, text->size, notation, NULL);
    assert_true(grade && grade->legal && strcmp(grade->moves, letters) == 0);
    jg_solver_free(solver);
}

TEST(a_long_line_reads_the_same_wherever_it_is_cut) {
    /* Twelve steps up and down again, in ASCII, UTF-8 and GBK; then a comment as long. */
    static const char *const spellings[] = {"U12D12", "u  12,d 12; ", "Ｕ12Ｄ１２ u1d1 ",
                                            "\243\32512\243\304\243\261\243\262 u1d1 ",
                                            "Ｕ１２Ｄ１２"};
    jg_board *start = jg_board_goal(13, 13, JG_GOAL_LAST, NULL);
    for (size_t i = 0; i < COUNT(spellings) * 4; i++) {
        const char *spelling = spellings[i / 4];
        buffer text = {0}, letters = {0}, other = {0};
        add(&text, &"   "[i % 4]);
        for (int copy = 0; copy < 24000; copy++) {
            add(&text, copy == 12000 ? "#" : "");
            add(&text, spelling);
            add(&letters, copy >= 12000 ? "" : "uuuuuuuuuuuudddddddddddd");
            add(&letters, copy < 12000 && strstr(spelling, "u1") ? "ud" : "");
        }
        add(&text, "\nl");
        append(&letters, "l", 2);
        assert_read_as(&text, JG_NOTATION_BLANK, start, letters.data);

        jg_moves_write(start, letters.data, JG_NOTATION_NUMBERS, append, &other, NULL);
        assert_read_as(&other, JG_NOTATION_NUMBERS, start, letters.data);
        if (i < 8) { /* as UTF-16 */
            other.size = 0;
            add(&other, "\xFF\xFE");
            for (size_t at = 0; at < text.size; at++)
                append(&other, (char[]){((char *)text.data)[at], 0}, 2);
            assert_read_as(&other, JG_NOTATION_BLANK, start, letters.data);
        }
        buffer_free(&text);
        buffer_free(&letters);
        buffer_free(&other);
    }
    jg_board_free(start);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_board_that_moves_solve_is_the_goal_with_each_taken_back),
        cmocka_unit_test(a_long_line_reads_the_same_wherever_it_is_cut),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
