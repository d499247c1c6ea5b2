#include "text/moves.h"

#include "base/error.h"
#include "text/decoder.h"

#include <string.h>

enum {
    TOO_LARGE = 1000000
};

static int read_number(const char **at, const char *end) {
    int number = 0;
    for (; *at < end && is_digit(**at); ++*at)
        number = number < TOO_LARGE ? number * 10 + (**at - '0') : TOO_LARGE;
    return number;
}

static jg_code add_steps(move_list *list, int step, int repeats, jg_error *error) {
    bool failed = false;
    uint16_t *steps =
        buffer_reserve(&list->steps, (list->count + (size_t)repeats) * sizeof *steps, &failed);
    if (!steps)
        return jg_fail_memory(error);
    if (list->count > INT32_MAX / 2)
        return jg_fail(error, JG_ERROR_INPUT, "there are more than a billion moves");
    while (repeats--)
        steps[list->count++] = (uint16_t)step;
    return JG_OK;
}

static jg_code refuse(const move_list *list, span text, const char *why, jg_error *error) {
    char quote[QUOTE_SIZE];
    return jg_fail(error, JG_ERROR_INPUT, "move %zu: '%s' %s", list->count + 1,
                   jg_quote(text, quote), why);
}

static jg_code read_move(move_list *list, const char **at, const char *end, jg_error *error) {
    span text = {*at, end};
    int move = letter_move((char)(**at | 0x20));
    if (list->notation == JG_NOTATION_NUMBERS) {
        if (!is_digit(**at))
            return refuse(list, text,
                          move < 0
                              ? "is not a tile's number"
                              : "is not a tile's number; letters need the blank or tile notation",
                          error);
        int tile = read_number(at, end);
        if ((!tile && !list->zero_is_tile) || tile >= MAX_CELLS)
            return refuse(list, (span){text.start, *at}, "is not a tile on any board", error);
        return add_steps(list, tile, 1, error);
    }
    if (move < 0)
        return refuse(list, text,
                      is_digit(**at)
                          ? "does not begin with u, d, l or r; tiles need the numbers notation"
                          : "does not begin with u, d, l or r",
                      error);
    for (++*at; *at < end && **at == ' ';)
        ++*at;
    int repeats = *at < end && is_digit(**at) ? read_number(at, end) : 1;
    if (!repeats || repeats >= JG_MAX_SIDE)
        return refuse(
            list, (span){text.start, *at},
            "has a repeat count that is not from 1 to 255, the most that any board allows", error);
    return add_steps(list, list->notation == JG_NOTATION_TILE ? opposite(move) : move, repeats,
                     error);
}

static jg_code read_line(move_list *list, span line, jg_error *error) {
    jg_code code = JG_OK;
    for (const char *at = line.start; !code && at < line.end && *at != '#';) {
        if (strchr(" \t,;\"'[]", *at))
            at++;
        else
            code = read_move(list, &at, line.end, error);
    }
    return code;
}

jg_code jg_read_moves(move_list *list, const char *text, size_t size, jg_notation notation,
                      jg_error *error) {
    if ((size && !text) || (unsigned)notation > JG_NOTATION_NUMBERS)
        return jg_fail(error, JG_ERROR_INPUT, "moves and a notation are needed");
    list->notation = notation;
    list->count = 0;
    const uint8_t *bytes = (const uint8_t *)(size ? text : "");
    decoder input = {.next = bytes, .end = bytes + size, .any_length = true};
    jg_code code = JG_OK;
    for (decoded found; !code && (found = jg_decode_line(&input)) != DECODED_END;) {
        if (found == DECODED_LINE)
            code = read_line(list, input.text, error);
        else if (found == DECODED_HUNGRY)
            input.ended = true;
        else if (found == DECODED_BINARY)
            code = jg_fail(error, JG_ERROR_INPUT,
                           "the moves are not text: they hold the byte 0x%02X", input.control);
        else
            code = jg_fail_memory(error);
    }
    free(input.partial.data);
    return code;
}

/* The blank's move that slides `tile`, or -1. */
static int move_for_tile(const jg_board *board, int blank, int tile) {
    for (int move = 0; move < DIRECTIONS; move++) {
        int cell = neighbour(board->rows, board->cols, blank, move);
        if (cell >= 0 && name_on(board, board->tiles[cell]) == tile)
            return move;
    }
    return -1;
}

static void explain(const move_list *list, const jg_board *board, size_t index, jg_error *why) {
    static const char *const ways[] = {"up", "down", "left", "right"};
    int step = ((const uint16_t *)list->steps.data)[index];
    if (list->notation == JG_NOTATION_NUMBERS)
        jg_fail(why, JG_ERROR_INPUT, "move %zu is illegal: tile %d is not %s", index + 1, step,
                step < board_cells(board) ? "next to the blank" : "on this board");
    else if (list->notation == JG_NOTATION_TILE)
        jg_fail(why, JG_ERROR_INPUT, "move %zu is illegal: no tile can slide %s", index + 1,
                ways[opposite(step)]);
    else
        jg_fail(why, JG_ERROR_INPUT, "move %zu is illegal: the blank cannot go %s", index + 1,
                ways[step]);
}

size_t jg_play_moves(const move_list *list, jg_board *board, bool backward, char *letters,
                     jg_error *why) {
    const uint16_t *steps = list->steps.data;
    int blank = board_blank(board);
    for (size_t made = 0; made < list->count; made++) {
        size_t index = backward ? list->count - 1 - made : made;
        int move = list->notation == JG_NOTATION_NUMBERS ? move_for_tile(board, blank, steps[index])
                                                         : steps[index] ^ backward;
        int cell = neighbour(board->rows, board->cols, blank, move);
        if (cell < 0) {
            explain(list, board, index, why);
            return made;
        }
        board->tiles[blank] = board->tiles[cell];
        board->tiles[blank = cell] = 0;
        if (letters)
            letters[made] = move_letter(move);
    }
    return list->count;
}

jg_board *jg_board_from_solution(const jg_board *goal, const char *moves, size_t size,
                                 jg_notation notation, jg_error *error) {
    move_list list = {.zero_is_tile = goal && goal->blank_number};
    jg_board *board = NULL;
    jg_error why;
    if (!goal)
        jg_fail(error, JG_ERROR_INPUT, "a goal is needed");
    else if (!jg_read_moves(&list, moves, size, notation, error))
        board = jg_board_copy(goal, error);
    if (board && jg_play_moves(&list, board, true, NULL, &why) < list.count) {
        jg_fail(error, JG_ERROR_INPUT, "these moves solve no %dx%d board in this notation: %.*s",
                goal->rows, goal->cols, (int)strcspn(why.message, ":"), why.message);
        jg_board_free(board);
        board = NULL;
    }
    free(list.steps.data);
    return board;
}
