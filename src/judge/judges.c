#include "judge/judges.h"

#include "base/translation.h"
#include "board/board.h"
#include "board/custom/cells.h"

#include <string.h>

/* clang-format off */
static const judge_rules judges[] = {
    {{"lanqiao", N_("start and goal, blank '.': the count or -1"), .pairs = true,
      .seconds = 1, .megabytes = 256},
     .usual_side = 3, .style = PACKED, .blank = '.', .unsolvable = "-1"},
    {{"luogu-p1379", N_("nine digits, to 123804765: the count"), 3, 3, .goal = JG_GOAL_SNAIL},
     .style = PACKED, .blank = '0', .only_solvable = true, .unsolvable = "-1"},
    {{"acwing845", N_("nine tokens, blank x: the count or -1"), .rows = 3, .cols = 3},
     .style = SPACED, .blank = 'x', .unsolvable = "-1"},
    {{.name = "aizu", .summary = N_("a 3x3 or 4x4 grid: the count")},
     .usual_side = 3, .style = GRID, .blank = '0', .only_solvable = true, .farthest = 45,
     .unsolvable = "-1"},
    {{"leetcode773", N_("[[4,1,2],[5,0,3]]: the count or -1"), .rows = 2, .cols = 3},
     .style = BRACKETED, .blank = '0', .unsolvable = "-1"},
    {{"poj1077", N_("nine tokens, blank x: udlr letters or 'unsolvable'"), 3, 3, .wants_moves = true,
      .any_path = true, .seconds = 1, .megabytes = 64},
     .style = SPACED, .blank = 'x', .letters = "udlr", .unsolvable = "unsolvable"},
    {{"hdu1043", N_("as poj1077, until the end of input"), 3, 3, .wants_moves = true,
      .any_path = true, .seconds = 5, .megabytes = 32},
     .style = SPACED, .blank = 'x', .many = true, .letters = "udlr", .unsolvable = "unsolvable"},
    {{"acwing179", N_("as poj1077, but the path must be shortest"), 3, 3, .wants_moves = true,
      .seconds = 1, .megabytes = 64},
     .style = SPACED, .blank = 'x', .letters = "udlr", .unsolvable = "unsolvable"},
    {{"uva652", N_("a count, then as poj1077, with empty lines between answers"), 3, 3,
      .wants_moves = true, .any_path = true},
     .style = SPACED, .blank = 'x', .counted = true, .many = true, .spaced_out = true,
     .letters = "udlr", .unsolvable = "unsolvable"},
    {{"hdu3567", N_("a count, then pairs, blank X: the alphabetically first path"), 3, 3,
      .pairs = true, .wants_moves = true, .order = "dlru"},
     .style = PACKED, .blank = 'X', .counted = true, .many = true, .most_cases = 200,
     .only_solvable = true, .numbered = true, .letters = "udlr", .unsolvable = ""},
    {{"uva10181", N_("a count, then 4x4 grids: UDLR letters"), 4, 4, .wants_moves = true,
      .any_path = true},
     .style = GRID, .blank = '0', .counted = true, .many = true, .farthest = 45, .most_moves = 50,
     .letters = "UDLR", .unsolvable = "This puzzle is not solvable."},
    {{"lanqiao-cards", N_("two lines of A, B, * and a space: the count that exchanges A and B"), 2, 3,
      .is_custom = true},
     .style = PACKED_ROWS, .blank = ' ', .unsolvable = "-1"},
};
/* clang-format on */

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

/* A judge of no fixed shape poses its usual one, and aizu also 4x4. */
bool jg_has_shape(const judge_rules *rules, int rows, int cols) {
    if (rules->facts.rows)
        return rows == rules->facts.rows && cols == rules->facts.cols;
    return rows == cols && (rows == rules->usual_side || (rows == 4 && rules->farthest));
}

static void put_board(writer *out, const judge_rules *rules, const jg_board *board) {
    static const char *const marks[][4] = {/* first, between cells, between rows, last */
                                           [PACKED] = {"", "", "", "\n"},
                                           [SPACED] = {"", " ", " ", "\n"},
                                           [PACKED_ROWS] = {"", "", "\n", "\n"},
                                           [GRID] = {"", " ", "\n", "\n"},
                                           [BRACKETED] = {"[[", ",", "],[", "]]\n"}};
    const char *const *mark = marks[rules->style];
    for (int cell = 0; cell < board_cells(board); cell++) {
        put_text(out, mark[!cell ? 0 : cell % board->cols ? 1 : 2]);
        if (board->tiles[cell])
            put_text(out, jg_cell_text(board, board->tiles[cell], (char[CELL_TEXT_SIZE]){0}));
        else
            put(out, rules->blank);
    }
    put_text(out, mark[3]);
}

void jg_put_case(writer *out, const judge_rules *rules, const jg_board *start,
                 const jg_board *goal) {
    put_text(out, rules->spaced_out ? "\n" : "");
    put_board(out, rules, start);
    if (rules->facts.pairs)
        put_board(out, rules, goal);
}

void jg_judge_answer(const jg_judge *judge, size_t index, const jg_result *result,
                     jg_write_fn write, void *user) {
    if (!judge || !result || !write)
        return;
    const judge_rules *rules = rules_of(judge);
    writer out;
    writer_open(&out, write, user);
    if (rules->spaced_out && index)
        put(&out, '\n');
    if (rules->numbered)
        jg_put_formatted(&out, "Case %zu: %d\n", index + 1, result->length);
    if (result->length < 0)
        put_text(&out, rules->unsolvable);
    else if (!rules->letters)
        put_number(&out, (uint64_t)result->length);
    for (const char *move = result->moves; rules->letters && move && *move; move++)
        put(&out, rules->letters[letter_move(*move) & 3]);
    put(&out, '\n');
    jg_writer_flush(&out);
}
