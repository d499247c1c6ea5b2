/* Random boards, written as they stand in other text, read back the same. With one mistake in them,
 * they give one error, or else the board that the text now spells. */
#include "support.h"

#include <stdio.h>
#include <string.h>

/* Spaces are stretched at random, and @ is the name. */
typedef struct {
    const char *before, *row_start, *between_cells, *row_end, *between_rows, *after;
    const char *blanks[4];
    bool flat, padded, compact;
} form;

static const form forms[] = {
    {"@ = [", "[", ", ", "]", ", ", "]", {"0", "None", "-1", "''"}, .flat = false},
    {"@ = [", "[", ",", "]", ",\n  ", "]", {"0", "None", "' '"}, .flat = false},
    {"final int[][] @ = new int[][] {\n",
     "  {",
     ", ",
     "}",
     ",\n",
     "\n};",
     {"0", "-1"},
     .flat = false},
    {"@ = np.array([", "[", ", ", "]", ",\n ", "], dtype=int)", {"0"}, .flat = false},
    {"@:\n[", "[", " ", "]", "\n ", "]", {"0"}, .padded = true},
    {"const @ = (", "(", ", ", ")", ", ", ");", {"null", "nil"}, .flat = false},
    {"@ = [", "", ", ", "", ", ", "]", {"0", "'b'", "-1"}, .flat = true},
    {"@:\n", "[", ", ", "]", "\n", "", {"0", "None"}, .flat = false},
    {"@:\n", "", " ", "", "\n", "", {"0", "#", "b", "_"}, .flat = false},
    {"@\n", "", " ", "", "\n", "", {"0", "-1", ".", " "}, .padded = true},
    {"@:\n", "", ",", "", "\n", "", {"0", "_", ""}, .flat = false},
    {"@:\n+----+\n", "| ", " | ", " |", "\n+----+\n", "\n+----+", {" ", "0"}, .padded = true},
    {"@:\n┌──┬──┐\n", "│", "│", "│", "\n├──┼──┤\n", "\n└──┴──┘", {" "}, .padded = true},
    {"@: ", "", " ", "", " / ", "", {"0", "x"}, .flat = false},
    {"@: ", "", "-", "", "-", "", {"0"}, .flat = true},
    {"@:\n", "", "\n", "", "\n", "", {"0"}, .flat = true},
    {"@ = \"", "", "", "", "", "\"", {"0", ".", "x"}, .flat = true, .compact = true},
    {"@: ", "", "", "", " ", "", {"0", "."}, .compact = true},
    {"{\"n\": 7, \"@\": [",
     "[",
     ", ",
     "]",
     ", ",
     "], \"moves\": [1, 2]}",
     {"0", "null"},
     .flat = false},
    {"{\n \"@\": [\n", "[\n", ",\n", "\n]", ",\n", "\n]\n}", {"0"}, .flat = false},
    {"note,@\n\"a,b\",\"[", "[", ", ", "]", ", ", "]\"", {"0"}, .flat = false},
    {"@\tnote\n", "", " ", "", "/", "\t#1", {"0"}, .flat = false},
};

enum {
    FIRST_RECORD_FORM = 18, /* from here on the name is a key or a heading */
    MOST_CELLS = 49,
    DELETED = -1,
    MISTYPED = -2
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
} draft;

static draft random_draft(const form *style) {
    draft board = {.doubled = -1};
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
        if (*piece == '@')
            snprintf(text + used, sizeof text - used, "%s", name);
        else
            snprintf(text + used, sizeof text - used, "%*c", *piece == ' ' ? stretch : 1, *piece);
    }
}

static void put_board(const form *style, const draft *board, const char *name) {
    const char *blank = NULL;
    while (!blank)
        blank = style->blanks[below(4)];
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
                     tile == MISTYPED ? "l"
                     : tile           ? number
                                      : blank);
            for (int copies = (tile != DELETED) + (cell == board->doubled); copies; copies--) {
                put(written++ ? style->between_cells : "", name, stretch);
                put(word, name, 1);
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

static reading read_text(void) {
    static const char *const line_ends[] = {"\n", "\r\n", "\r"};
    const char *line_end = line_ends[below(3)], *at = text;
    reading found = {0};
    jg_reader *reader = jg_reader_new();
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
            snprintf(found.message, sizeof found.message, "%s", item->message);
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

TEST(every_form_reads_back) {
    seed = 11;
    static const char *const starts[] = {"start", "Initial", "initial_state", "startBoard",
                                         "INIT",  "source",  "初始状态"};
    static const char *const goals[] = {"goal", "Target", "goal_state", "finalState",
                                        "END",  "to",     "目标状态"};
    static const char *const keys[] = {"start", "board", "initial", "State", "tiles"};
    for (int round = 0; round < 20000; round++) {
        int kind = below(COUNT(forms)), named_first = below(2);
        bool paired = kind < FIRST_RECORD_FORM && below(2);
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
        reading found = read_text();
        expect(found.boards == 1 && !found.faults && is_board(found.start, &boards[0]) &&
                   (paired ? is_board(found.goal, &boards[1]) : !found.goal),
               found);
    }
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
        reading found = read_text();
        found.took_extra |= *style->between_cells == '\n'; /* a column may begin with its size */
        expect(found.boards ? found.boards == 1 && is_spelled_by(&found, &board)
                            : found.faults == 1,
               found);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_form_reads_back),
        cmocka_unit_test(a_damaged_board_never_gives_an_answer_for_part_of_itself),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
