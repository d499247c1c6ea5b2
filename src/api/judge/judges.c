#include "api/judge/judges.h"

#include "board/board.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

#define EIGHT(name, summary, path)                                                                 \
    { name, summary, 3, 3, JG_GOAL_LAST, false, path, NULL }

static const judge_rules judges[] = {
    {{"lanqiao", "start and goal, blank '.': the count or -1", 0, 0, JG_GOAL_LAST, true, false,
      NULL},
     .usual_side = 3,
     .style = PACKED,
     .blank = '.',
     .unsolvable = "-1"},
    {{"luogu-p1379", "nine digits, to 123804765: the count", 3, 3, JG_GOAL_SNAIL, false, false,
      NULL},
     .style = PACKED,
     .blank = '0',
     .only_solvable = true,
     .unsolvable = "-1"},
    {EIGHT("acwing845", "nine tokens, blank x: the count or -1", false), .style = SPACED,
     .blank = 'x', .unsolvable = "-1"},
    {{"aizu", "a 3x3 or 4x4 grid: the count", 0, 0, JG_GOAL_LAST, false, false, NULL},
     .usual_side = 3,
     .style = GRID,
     .blank = '0',
     .only_solvable = true,
     .farthest = 45,
     .unsolvable = "-1"},
    {{"leetcode773", "[[4,1,2],[5,0,3]]: the count or -1", 2, 3, JG_GOAL_LAST, false, false, NULL},
     .style = BRACKETED,
     .blank = '0',
     .unsolvable = "-1"},
    {EIGHT("poj1077", "nine tokens, blank x: udlr letters or 'unsolvable'", true), .style = SPACED,
     .blank = 'x', .letters = "udlr", .unsolvable = "unsolvable"},
    {EIGHT("hdu1043", "as poj1077, until the end of input", true), .style = SPACED, .blank = 'x',
     .many = true, .letters = "udlr", .unsolvable = "unsolvable"},
    {EIGHT("acwing179", "as poj1077", true), .style = SPACED, .blank = 'x', .letters = "udlr",
     .unsolvable = "unsolvable"},
    {EIGHT("uva652", "a count, then as poj1077, with empty lines between answers", true),
     .style = SPACED, .blank = 'x', .counted = true, .many = true, .spaced_out = true,
     .letters = "udlr", .unsolvable = "unsolvable"},
    {{"hdu3567", "a count, then pairs, blank X: the alphabetically first path", 3, 3, JG_GOAL_LAST,
      true, true, "dlru"},
     .style = PACKED,
     .blank = 'X',
     .counted = true,
     .many = true,
     .only_solvable = true,
     .letters = "udlr",
     .unsolvable = "",
     .numbered = true},
    {{"uva10181", "a count, then 4x4 grids: UDLR letters", 4, 4, JG_GOAL_LAST, false, true, NULL},
     .style = GRID,
     .blank = '0',
     .counted = true,
     .many = true,
     .farthest = 45,
     .letters = "UDLR",
     .unsolvable = "This puzzle is not solvable."},
};

const jg_judge *jg_judge_at(int index) {
    return index >= 0 && (size_t)index < sizeof judges / sizeof *judges ? &judges[index].facts
                                                                        : NULL;
}

const jg_judge *jg_judge_named(const char *name) {
    const jg_judge *judge = NULL;
    for (int index = 0; name && (judge = jg_judge_at(index)) && strcmp(judge->name, name) != 0;)
        index++;
    return judge;
}

void jg_write_text(jg_write_fn write, void *user, const char *format, ...) {
    char text[64];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);
    write(user, text, strlen(text));
}

/* By hand, since printf would take longer than solving the board did. */
static void write_count(int count, jg_write_fn write, void *user) {
    char text[16], *first = text + sizeof text;
    *--first = '\n';
    do
        *--first = (char)('0' + count % 10);
    while (count /= 10);
    write(user, first, (size_t)(text + sizeof text - first));
}

void jg_judge_answer(const jg_judge *judge, size_t index, const jg_result *result,
                     jg_write_fn write, void *user) {
    if (!judge || !result || !write)
        return;
    const judge_rules *rules = rules_of(judge);
    if (rules->spaced_out && index)
        write(user, "\n", 1);
    if (rules->numbered)
        jg_write_text(write, user, "Case %zu: %d\n", index + 1, result->length);
    if (result->length >= 0 && !rules->letters) {
        write_count(result->length, write, user);
        return;
    }
    if (result->length < 0)
        write(user, rules->unsolvable, strlen(rules->unsolvable));
    for (const char *move = result->moves; move && *move; move++)
        write(user, &rules->letters[letter_move(*move) & 3], 1);
    write(user, "\n", 1);
}
