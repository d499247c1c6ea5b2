/* Random boards, written as they stand in other text, read back the same. With one mistake in them,
 * they give one error, or else the board that the text now spells. */
#include "support.h"

#include "board/custom/cells.h"

#include <stdio.h>
#include <string.h>

enum {
    MOST_BLANKS = 20,
    MOST_CELLS = 49,
    DELETED = -1,
    MISTYPED = -2
};

#define SIGNS                                                                                      \
    "0", ".", "x", "X", "_", "__", "*", "-", "-1", "b", "None", "null", "nil", "nan", "□", "空"

/* Spaces are stretched at random, and @ is the name. */
typedef struct {
    const char *before, *row_start, *between_cells, *row_end, *between_rows, *after;
    const char *blanks[MOST_BLANKS];
    bool flat, padded, compact;
    bool is_ordinary; /* its separators may be cells of a custom board */
    bool is_record;   /* the name is a key or a heading */
} form;

static const form forms[] = {
    {"@ = [", "[", ", ", "]", ", ", "]", .blanks = {SIGNS, "''", "\"\""}},
    {"@ = [", "[", ",", "]", ",\n  ", "]", .blanks = {"0", "None", "' '"}},
    {"final int[][] @ = new int[][] {\n", "  {", ", ", "}", ",\n", "\n};", .blanks = {"0", "-1"}},
    {"@ = np.array([", "[", ", ", "]", ",\n ", "], dtype=int)", .blanks = {"0", "nan"}},
    {"@:\n[", "[", " ", "]", "\n ", "]", .blanks = {"0"}, .padded = true},
    {"const @ = (", "(", ", ", ")", ", ", ");", .blanks = {"0", "null", "nil"}},
    {"@ = [", "", ", ", "", ", ", "]", .blanks = {SIGNS, "'b'", "' '"}, .flat = true},
    {"@:\n", "[", ", ", "]", "\n", "", .blanks = {"0", "None"}},
    {"@:\n", "", " ", "", "\n", "", .blanks = {SIGNS, "#", "\"\"", "' '", "[ ]"}},
    {"@\n", "", " ", "", "\n", "", .blanks = {"0", "-1", ".", " ", "__"}, .padded = true},
    {"@:\n", "", ",", "", "\n", "", .blanks = {SIGNS, "", "\"\""}},
    {"@:\n", "", "\t", "", "\n", "", .blanks = {"0", "_", ""}},
    {"@:\n+----+\n", "| ", " | ", " |", "\n+----+\n", "\n+----+", .blanks = {"0", " "},
     .padded = true},
    {"@:\n┌──┬──┐\n", "│", "│", "│", "\n├──┼──┤\n", "\n└──┴──┘", .blanks = {"0", " "},
     .padded = true},
    {"@:\n", "", " & ", "", " \\\\\n", "", .blanks = {"0", ""}, .is_ordinary = true},
    {"@: ", "", " ", "", " / ", "", .blanks = {SIGNS}},
    {"@: ", "", "-", "", "-", "", .blanks = {"0"}, .flat = true, .is_ordinary = true},
    {"@:\n", "", "\n", "", "\n", "", .blanks = {"0", "_", "-1"}, .flat = true, .is_ordinary = true},
    {"@ = \"", "", "", "", "", "\"", .blanks = {"0", ".", "x", "_"}, .flat = true, .compact = true},
    {"@: ", "", "", "", " ", "", .blanks = {"0", "."}, .compact = true, .is_ordinary = true},
    {"@:\n", "", "", "", "\n", "", .blanks = {"0", ".", "_", " "}, .compact = true},
    {"{\"n\": 7, \"@\": [", "[", ", ", "]", ", ", "], \"moves\": [1, 2]}", .blanks = {"0", "null"},
     .is_record = true},
    {"{\n \"@\": [\n", "[\n", ",\n", "\n]", ",\n", "\n]\n}", .blanks = {"0"}, .is_record = true},
    {"note,@\n\"a,b\",\"[", "[", ", ", "]", ", ", "]\"", .blanks = {"0"}, .is_record = true},
    {"@\tnote\n", "", " ", "", "/", "\t#1", .blanks = {"0"}, .is_record = true},
};

static uint64_t seed = 11;
static char text[16384];

static int below(int limit) {
    seed = seed * 6364136223846793005U + 1442695040888963407U;
    return (int)((seed >> 33) % (uint64_t)limit);
}

/* `tiles` may hold DELETED and MISTYPED, and the one at `doubled` is written twice. */
typedef struct {
    int rows, cols, tiles[MOST_CELLS], doubled;
    const char *blank;        /* or NULL for any of the form's */
    const char *mistyped;     /* what such a cell holds */
    const char *const *names; /* of a custom board's tiles */
} draft;

static draft random_draft(const form *style) {
    draft board = {.doubled = -1, .mistyped = "l"};
    do {
        board.rows = 2 + below(below(2) ? 3 : 6);
        board.cols = style->flat || below(2) ? board.rows : 2 + below(6);
    } while (style->compact && (board.rows * board.cols > 16 || board.cols < 3));
    /* Nearly solved boards matter most, since their top rows make smaller boards. */
    int cells = board.rows * board.cols, first = below(2);
    for (int cell = 0; cell < cells; cell++)
        board.tiles[cell] = (cell + first) % cells;
    for (int swaps = below(2) ? below(3) : 2 * cells; swaps; swaps--) {
        int a = below(cells), b = below(cells), tile = board.tiles[a];
        board.tiles[a] = board.tiles[b];
        board.tiles[b] = tile;
    }
    return board;
}

static void put(const char *piece, const char *name, int stretch) {
    for (; *piece; piece++) {
        size_t used = strlen(text);
        if (*piece == '@' && name)
            snprintf(text + used, sizeof text - used, "%s", name);
        else
            snprintf(text + used, sizeof text - used, "%*c", *piece == ' ' ? stretch : 1, *piece);
    }
}

static void put_board(const form *style, const draft *board, const char *name) {
    const char *blank = board->blank;
    while (!blank)
        blank = style->blanks[below(MOST_BLANKS)];
    int stretch = 1 + below(3);
    put(style->before, name, stretch);
    for (int row = 0; row < board->rows; row++) {
        put(row ? style->between_rows : "", name, stretch);
        put(style->row_start, name, stretch);
        for (int cell = row * board->cols, written = 0; cell < (row + 1) * board->cols; cell++) {
            int tile = board->tiles[cell];
            char number[16], word[32];
            snprintf(number, sizeof number, style->compact ? "%X" : "%u", (unsigned)tile);
            snprintf(word, sizeof word, "%*s", style->padded ? 2 : 0,
                     tile == MISTYPED ? board->mistyped
                     : !tile          ? blank
                     : board->names   ? board->names[tile]
                                      : number);
            for (int copies = (tile != DELETED) + (cell == board->doubled); copies; copies--) {
                put(written++ ? style->between_cells : "", name, stretch);
                put(word, NULL, 1);
            }
        }
        put(style->row_end, name, stretch);
    }
    put(style->after, name, stretch);
    put("\n", name, 1);
}

typedef struct {
    int boards, faults;
    jg_board *start, *goal;
    bool took_extra;
    char message[256];
} reading;

static reading read_text(bool custom) {
    static const char *const line_ends[] = {"\n", "\r\n", "\r"};
    const char *line_end = line_ends[below(3)], *at = text;
    reading found = {0};
    jg_reader *reader = jg_reader_new();
    jg_reader_set_custom(reader, custom);
    for (const jg_item *item; (item = jg_reader_next(reader))->kind != JG_ITEM_END;) {
        if (item->kind == JG_ITEM_HUNGRY) {
            size_t size = strcspn(at, "\n");
            jg_reader_feed(reader, *at == '\n' ? line_end : at,
                           *at == '\n' ? strlen(line_end) : size);
            at += *at == '\n' ? 1 : size;
        } else if (item->kind == JG_ITEM_NOTE) {
            found.took_extra |=
                strcmp(item->message_id, "index") == 0 || strcmp(item->message_id, "length") == 0;
        } else if (item->code) {
            found.faults++;
            snprintf(found.message, sizeof found.message, "%s: %s", item->message_id,
                     item->message);
        } else if (!found.boards++) {
            found.start = jg_board_copy(item->board, NULL);
            found.goal = item->goal ? jg_board_copy(item->goal, NULL) : NULL;
        }
    }
    jg_reader_free(reader);
    return found;
}

static bool is_board(const jg_board *board, const draft *wanted) {
    bool same =
        board && jg_board_rows(board) == wanted->rows && jg_board_cols(board) == wanted->cols;
    for (int cell = 0; same && cell < wanted->rows * wanted->cols; cell++)
        same = jg_board_tiles(board)[cell] == wanted->tiles[cell];
    return same;
}

static void expect(bool holds, reading found) {
    if (!holds)
        fail_msg("%sgave %d boards and %d faults: %s", text, found.boards, found.faults,
                 found.message);
    jg_board_free(found.start);
    jg_board_free(found.goal);
}

/* labels: arm */
TEST(every_form_reads_back) {
    seed = 11;
    static const char *const starts[] = {"start", "Initial", "initial_state", "startBoard",
                                         "INIT",  "source",  "初始状态"};
    static const char *const goals[] = {"goal", "Target", "goal_state", "finalState",
                                        "END",  "to",     "目标状态"};
    static const char *const keys[] = {"start", "board", "initial", "State", "tiles"};
    for (int round = 0; round < 20000; round++) {
        int kind = below(COUNT(forms)), named_first = below(2);
        bool paired = !forms[kind].is_record && below(2);
        draft boards[2] = {random_draft(&forms[kind])};
        do
            boards[1] = random_draft(&forms[kind]);
        while (boards[1].rows != boards[0].rows || boards[1].cols != boards[0].cols);
        const char *names[2] = {paired ? starts[below(COUNT(starts))] : keys[below(COUNT(keys))],
                                goals[below(COUNT(goals))]};
        text[0] = '\0';
        for (int i = 0; i <= paired; i++) {
            int which = paired ? i ^ named_first : 0;
            put_board(&forms[kind], &boards[which], names[which]);
            put(below(2) ? "\n" : "", "", 1);
        }
        reading found = read_text(false);
        expect(found.boards == 1 && !found.faults && is_board(found.start, &boards[0]) &&
                   (paired ? is_board(found.goal, &boards[1]) : !found.goal),
               found);
    }
}

/* labels: arm */
TEST(every_way_to_write_the_blank_works_in_every_cell) {
    seed = 13;
    for (const form *style = forms; style < forms + COUNT(forms); style++) {
        for (int way = 0; way < MOST_BLANKS && style->blanks[way]; way++) {
            for (int round = 0; round < 6; round++) {
                draft board = random_draft(style);
                board.blank = style->blanks[way];
                for (int cell = 0, blank = 0; cell < board.rows * board.cols; cell++) {
                    for (blank = 0; board.tiles[blank];)
                        blank++;
                    board.tiles[blank] = board.tiles[cell];
                    board.tiles[cell] = 0;
                    text[0] = '\0';
                    put_board(style, &board, "board");
                    reading found = read_text(false);
                    expect(found.boards == 1 && !found.faults && is_board(found.start, &board),
                           found);
                }
            }
        }
    }
}

static bool has_names(const jg_board *board, const draft *wanted) {
    bool same = board && board->rows == wanted->rows && board->cols == wanted->cols;
    char room[CELL_TEXT_SIZE];
    for (int cell = 0; same && cell < wanted->rows * wanted->cols; cell++)
        same = strcmp(jg_cell_text(board, board->tiles[cell], room),
                      wanted->names[wanted->tiles[cell]]) == 0;
    return same;
}

/* Rows in which a title, a size or several boards may hide are refused, but that must be rare. */
/* labels: arm */
TEST(custom_boards_read_back_from_the_same_forms) {
    seed = 14;
    static const char *const tiles[] = {"A", "B",  "r",   "7",    "2",  "=",
                                        "*", "曹", "red", "Blue", "12", "a_1"};
    static const char *const blanks[] = {"0", ".", "_"};
    int refused = 0, rounds = 20000;
    for (int round = 0; round < rounds; round++) {
        const form *style = &forms[below(COUNT(forms))];
        if (style->is_ordinary)
            continue;
        const char *names[MOST_CELLS] = {"0"};
        for (int tile = 1; tile < MOST_CELLS; tile++)
            names[tile] =
                tile > 1 && !below(20) ? "0" : tiles[below(style->compact ? 8 : COUNT(tiles))];
        draft board = random_draft(style);
        board.names = names;
        board.blank = blanks[below(3)];
        text[0] = '\0';
        put_board(style, &board, "start");
        reading found = read_text(true);
        bool has_two_readings = !strncmp(found.message, "run-together", 12) ||
                                !strncmp(found.message, "unclear-line", 12);
        refused += has_two_readings;
        expect(found.boards + found.faults == 1 &&
                   (has_two_readings || has_names(found.start, &board)),
               found);
    }
    assert_true(refused < rounds / 20);
}

static void lose_a_bracket(void) {
    size_t size = strlen(text), at = (size_t)below((int)size);
    for (size_t tried = 0; tried < size; tried++, at = (at + 1) % size)
        if (strchr("[](){}", text[at])) {
            text[at] = ' ';
            return;
        }
}

/* Whether the board has exactly the numbers that were written, in order, apart from its blank. One
 * number may be left over only if a note has said so. */
static bool is_spelled_by(const reading *found, const draft *damaged) {
    int written[MOST_CELLS + 1], count = 0;
    for (int cell = 0; cell < damaged->rows * damaged->cols; cell++)
        for (int copies = (damaged->tiles[cell] != DELETED) + (cell == damaged->doubled); copies;
             copies--)
            if (damaged->tiles[cell])
                written[count++] = damaged->tiles[cell];
    int cells = jg_board_rows(found->start) * jg_board_cols(found->start);
    for (int skipped = 0; skipped <= found->took_extra; skipped++) {
        int next = skipped;
        bool same = true;
        for (int cell = 0; same && cell < cells; cell++) {
            int tile = jg_board_tiles(found->start)[cell];
            if (tile || (next < count && written[next] == cells))
                same = next < count && written[next++] == (tile ? tile : cells);
        }
        if (same && count - next <= found->took_extra - skipped)
            return true;
    }
    return false;
}

TEST(a_damaged_board_never_gives_an_answer_for_part_of_itself) {
    seed = 12;
    for (int round = 0; round < 60000; round++) {
        const form *style = &forms[below(COUNT(forms))];
        draft board = random_draft(style);
        int cells = board.rows * board.cols, cell = below(cells), damage = below(6);
        board.blank = style->compact ? "0" : NULL;
        if (damage == 0)
            board.tiles[cell] = DELETED;
        else if (damage == 1)
            board.doubled = cell;
        else if (damage == 2)
            board.tiles[cell] = MISTYPED;
        else if (damage == 3)
            board.tiles[cell] = 1 + below(style->compact ? 10 : cells + 3);
        for (int end = (cell / board.cols + 1) * board.cols;
             damage == 4 && cell % board.cols && end > cell;)
            board.tiles[--end] = DELETED;
        text[0] = '\0';
        put_board(style, &board, "board");
        if (strstr(text, "\n\n") ||
            strstr(text, "\n  \n")) /* a row has vanished, which leaves two grids */
            continue;
        if (damage == 5)
            lose_a_bracket();
        reading found = read_text(false);
        found.took_extra |= *style->between_cells == '\n'; /* a column may begin with its size */
        expect(found.boards ? found.boards == 1 && is_spelled_by(&found, &board)
                            : found.faults == 1,
               found);
    }
}

/* The odd row or cell is never dropped, which would often leave a smaller board. */
/* labels: arm */
TEST(a_board_with_odd_cells_gives_no_answer) {
    seed = 15;
    static const char *const odd[] = {
        "*",  "#REF!", "#N/A", "#DIV/0!", "###", "a=b", "=A1", "n/a",  "NA", "TRUE", "Err:502",
        "??", "@",     "~",    "+",       "=",   "<b>", "1.5", "oops", "!",  "%",    "错"};
    for (int round = 0; round < 60000; round++) {
        const form *style = &forms[below(COUNT(forms))];
        draft board = random_draft(style);
        board.mistyped = odd[below(COUNT(odd))];
        board.blank = style->blanks[0];
        bool is_row = below(2);
        int cell = below(board.rows * board.cols), first = is_row ? cell - cell % board.cols : cell;
        /* A * in place of the blank is one. Walls above or below a grid are a ruled line. */
        bool is_outer = first < board.cols || first >= (board.rows - 1) * board.cols;
        bool may_be_title = !is_row && (cell == 0 || (cell == 1 && board.cols == 2)) &&
                            (board.cols == 2 || style->flat);
        if (style->compact || strchr(style->between_cells, '\n') ||
            (*board.mistyped == '*' && !is_row && !board.tiles[cell]) ||
            (!strcmp(board.mistyped, "=") && is_row && is_outer) || may_be_title)
            continue;
        for (cell = first; cell < first + (is_row ? board.cols : 1); cell++)
            board.tiles[cell] = MISTYPED;
        text[0] = '\0';
        put_board(style, &board, "board");
        reading found = read_text(false);
        expect(!found.boards && found.faults, found);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_form_reads_back),
        cmocka_unit_test(every_way_to_write_the_blank_works_in_every_cell),
        cmocka_unit_test(custom_boards_read_back_from_the_same_forms),
        cmocka_unit_test(a_board_with_odd_cells_gives_no_answer),
        cmocka_unit_test(a_damaged_board_never_gives_an_answer_for_part_of_itself),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
