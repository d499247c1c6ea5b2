#include "judge/cards.h"

#include "base/error.h"

#include <inttypes.h>
#include <math.h>

enum {
    ROWS = 2,
    COLS = 3,
    CELLS = ROWS * COLS,
    LAYOUTS = 60 /* of the blank and the two cards, whichever of them is A */
};

static jg_code make_boards(const char cards[CELLS], jg_board *boards[2], jg_error *error) {
    const char *start[CELLS], *goal[CELLS];
    for (int cell = 0; cell < CELLS; cell++) {
        char card = cards[cell];
        start[cell] = card == 'A' ? "A" : card == 'B' ? "B" : card == '*' ? "*" : "0";
        goal[cell] = card == 'A' ? "B" : card == 'B' ? "A" : "?";
    }
    boards[0] = jg_board_from_cells(ROWS, COLS, start, error);
    boards[1] = jg_board_from_cells(ROWS, COLS, goal, error);
    return boards[0] && boards[1] ? JG_OK : JG_ERROR_MEMORY;
}

static int count_cards(const char cards[CELLS], char card) {
    int count = 0;
    for (int cell = 0; cell < CELLS; cell++)
        count += cards[cell] == card;
    return count;
}

/* Editors and browsers drop a space at the end of a line, so a short row ends with the blank. */
static jg_code read_row(span text, int64_t line, char row[COLS], jg_error *error) {
    char quote[QUOTE_SIZE];
    memset(row, ' ', COLS);
    for (size_t i = 0; i < span_size(text); i++) {
        if (i >= COLS || !strchr("AB* ", text.start[i]))
            return jg_fail(error, JG_ERROR_INPUT,
                           "line %" PRId64
                           ": '%s' is not three characters, each A, B, * or a space%s",
                           line, jg_quote(text, quote),
                           *text.start == ' ' || memchr(text.start, '\t', span_size(text))
                               ? _("; an indent or a tab counts too")
                               : "");
        row[i] = text.start[i];
    }
    return JG_OK;
}

jg_code jg_cards_read(decoder *lines, jg_board *boards[2], jg_error *error) {
    char cards[CELLS];
    int rows = 0;
    for (decoded found; rows < ROWS && (found = jg_decode_line(lines)) != DECODED_END;) {
        if (found == DECODED_NO_MEMORY)
            return jg_fail_memory(error);
        if (found != DECODED_LINE)
            return jg_fail(error, JG_ERROR_INPUT, "line %" PRId64 " is not a row of cards",
                           lines->line);
        span text = {lines->text.start, jg_trim(lines->text).end};
        if (span_size(jg_trim(text)) && read_row(text, lines->line, cards + COLS * rows++, error))
            return JG_ERROR_INPUT;
    }
    if (rows < ROWS)
        return rows ? jg_fail(error, JG_ERROR_INPUT, "the second row of cards is missing") : JG_OK;
    if (count_cards(cards, 'A') != 1 || count_cards(cards, 'B') != 1 ||
        count_cards(cards, '*') != 3)
        return jg_fail(
            error, JG_ERROR_INPUT,
            "line %" PRId64 ": the cards must be one A, one B and three *, not %d, %d and %d",
            lines->line, count_cards(cards, 'A'), count_cards(cards, 'B'), count_cards(cards, '*'));
    return make_boards(cards, boards, error);
}

/* The numbers below 2 * LAYOUTS give every input; the second half has A and B the other way round.
 */
static void deal(uint64_t number, char cards[CELLS]) {
    int blank = (int)(number % CELLS), pair = (int)(number % LAYOUTS / CELLS),
        swapped = number / LAYOUTS % 2;
    memset(cards, '*', CELLS);
    cards[blank] = ' ';
    for (int a = 0; a < CELLS; a++) {
        for (int b = a + 1; b < CELLS; b++) {
            if (a != blank && b != blank && pair-- == 0) {
                cards[a] = "AB"[swapped];
                cards[b] = "BA"[swapped];
            }
        }
    }
}

static jg_code measure(jg_solver *solver, uint64_t layout, int *length, jg_error *error) {
    char cards[CELLS];
    jg_board *boards[2];
    deal(layout, cards);
    jg_code code = make_boards(cards, boards, error);
    code = code ? code : jg_solver_begin(solver, boards[0], boards[1], error);
    code = code ? code : jg_solver_step(solver, INFINITY, error);
    *length = jg_solver_result(solver)->length;
    jg_board_free(boards[0]);
    jg_board_free(boards[1]);
    return code;
}

/* Finds the layout that is `grade` of the way from the easiest to the hardest. */
static jg_code find_graded(jg_solver *solver, double grade, uint64_t *found, jg_error *error) {
    int lengths[LAYOUTS];
    for (uint64_t layout = 0; layout < LAYOUTS; layout++) {
        jg_code code = measure(solver, layout, &lengths[layout], error);
        if (code)
            return code;
    }
    for (int layout = 0; layout < LAYOUTS; layout++) {
        int easier = 0;
        for (int other = 0; other < LAYOUTS; other++)
            easier += lengths[other] < lengths[layout] + (other < layout);
        *found = easier == lround(grade * (LAYOUTS - 1)) ? (uint64_t)layout : *found;
    }
    return JG_OK;
}

jg_code jg_cards_generate(jg_solver *solver, uint64_t seed, double grade, jg_write_fn write,
                          void *user, jg_error *error) {
    uint64_t layout = seed % LAYOUTS;
    jg_code code = grade < 0 ? JG_OK : find_graded(solver, grade, &layout, error);
    char cards[CELLS];
    deal(seed / LAYOUTS % 2 * LAYOUTS + layout, cards);
    for (int row = 0; row < ROWS && !code; row++) {
        write(user, cards + row * COLS, COLS);
        write(user, "\n", 1);
    }
    return code;
}
