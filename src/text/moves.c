#include "text/moves.h"

#include "base/error.h"
#include "board/custom/cells.h"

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

static bool accept(move_reader *self, int step, int repeats) {
    self->step = step;
    self->repeats = repeats;
    if (self->steps_before > INT32_MAX / 2)
        jg_fail(&self->fault, JG_ERROR_INPUT, "there are more than a billion moves");
    return !self->fault.code;
}

static bool refuse(move_reader *self, span text, const char *why) {
    char quote[QUOTE_SIZE];
    jg_fail(&self->fault, JG_ERROR_INPUT, "move %zu: '%s' %s", self->steps_before + 1,
            jg_quote(text, quote), why);
    return false;
}

static const char *const direction_words[DIRECTIONS] = {N_("up"), N_("down"), N_("left"),
                                                        N_("right")};

/* Takes a direction from the front of the text: a letter, a word, a Chinese character or an arrow.
 * Returns -1 if there is none. */
static int take_direction(move_reader *self) {
    static const char *const signs[] = {"上", "下", "左", "右", "↑", "↓", "←", "→"};
    span *rest = &self->rest;
    int move = span_size(*rest) ? letter_move((char)(*rest->start | 0x20)) : -1;
    if (move >= 0) {
        const char *word = direction_words[move];
        bool is_word = span_size(*rest) > 1 && (rest->start[1] | 0x20) == word[1] &&
                       span_size(*rest) >= strlen(word) &&
                       jg_span_is((span){rest->start, rest->start + strlen(word)}, word);
        rest->start += is_word ? strlen(word) : 1;
        self->has_names = true;
        return move;
    }
    for (int i = 0; i < 2 * DIRECTIONS; i++) {
        if (starts_with(*rest, signs[i])) {
            rest->start += strlen(signs[i]);
            self->has_names |= i < DIRECTIONS;
            self->has_arrows |= i >= DIRECTIONS;
            return i % DIRECTIONS;
        }
    }
    return -1;
}

static bool read_placed_move(move_reader *self) {
    span text = self->rest, *rest = &self->rest;
    self->row = read_number(&rest->start, rest->end);
    bool has_comma = skip_mark(rest, ',');
    rest->start = skip_all(*rest, " ");
    self->col = read_number(&rest->start, rest->end);
    rest->start = skip_all(*rest, " ");
    int move = take_direction(self);
    if (!self->row || !has_comma || !self->col || move < 0)
        return refuse(
            self, text,
            _("is not a blank's row and column, from 1, and then u, d, l or r, as in 2,3u"));
    return accept(self, move, 1);
}

static bool read_move(move_reader *self) {
    span text = self->rest;
    const char **at = &self->rest.start, *end = text.end;
    int move = take_direction(self);
    if (self->notation == JG_NOTATION_NUMBERS) {
        if (!is_digit(*text.start))
            return refuse(
                self, text,
                move < 0 ? _("is not a tile's number")
                         : _("is not a tile's number; directions need the blank or tile notation"));
        int tile = read_number(at, end);
        if ((!tile && !self->zero_is_tile) || tile >= MAX_CELLS)
            return refuse(self, (span){text.start, *at}, _("is not a tile on any board"));
        return accept(self, tile, 1);
    }
    if (move < 0)
        return refuse(self, text,
                      is_digit(**at)
                          ? _("does not begin with u, d, l or r; tiles need the numbers notation")
                          : _("does not begin with u, d, l or r, or a word such as up"));
    if (self->has_arrows && self->has_names) /* as in "Up → Left" */
        return refuse(self, text,
                      _("mixes arrows with other moves, so an arrow may or may not be one: "
                        "write them all in one way"));
    *at = skip_all(self->rest, " ");
    int repeats = *at < end && is_digit(**at) ? read_number(at, end) : 1;
    if (!repeats || repeats >= JG_MAX_SIDE)
        return refuse(
            self, (span){text.start, *at},
            _("has a repeat count that is not from 1 to 255, the most that any board allows"));
    return accept(self, self->notation == JG_NOTATION_TILE ? opposite(move) : move, repeats);
}

static bool is_separator(char character) {
    return !is_letter(character) && strchr(" \t,;\"'[]()", character);
}

/* The last place that is surely between two moves: before a move's letter, which no word has inside
 * it, or after a number. A letter that follows a byte above 127 may be part of that character. */
static size_t last_boundary(const char *text, size_t size) {
    size_t at = size - 1;
    while (at && !(letter_move((char)(text[at] | 0x20)) >= 0
                       ? is_ascii(text[at - 1])
                       : is_digit(text[at - 1]) && is_separator(text[at])))
        at--;
    return at;
}

/* A placed move ends with its letter or word. */
static size_t last_placed_boundary(const char *text, size_t size) {
    size_t at = size - 1;
    while (at && !(is_letter(text[at - 1]) && !is_letter(text[at])))
        at--;
    return at;
}

static bool has_distinct_numbers(const jg_board *board) {
    for (int cell = 0; cell < board_cells(board); cell++)
        if (holds_tile(board, cell) &&
            (is_word(board, board->tiles[cell]) || count_cells_with(board, board->tiles[cell]) > 1))
            return false;
    return true;
}

jg_code jg_check_notation(const jg_board *board, jg_notation notation, jg_error *error) {
    if (notation != JG_NOTATION_BLANK && has_several_blanks(board))
        return jg_fail(error, JG_ERROR_INPUT,
                       "a board with several blanks needs the blank notation, as in 2,3u");
    if (notation == JG_NOTATION_NUMBERS && board->is_custom && !has_distinct_numbers(board))
        return jg_fail(error, JG_ERROR_INPUT,
                       "the numbers notation needs a number of its own for every tile");
    return JG_OK;
}

void jg_moves_open(move_reader *self, const jg_board *board, const char *text, size_t size,
                   jg_notation notation) {
    const uint8_t *bytes = (const uint8_t *)(text ? text : "");
    bool are_placed = has_several_blanks(board);
    *self = (move_reader){.notation = notation,
                          .are_placed = are_placed,
                          .zero_is_tile = board->blank_number,
                          .input = {.raw = bytes,
                                    .raw_end = bytes + (text ? size : 0),
                                    .ended = true,
                                    .find_cut = are_placed ? last_placed_boundary : last_boundary}};
    if ((size && !text) || (unsigned)notation > JG_NOTATION_NUMBERS)
        jg_fail(&self->fault, JG_ERROR_INPUT, "moves and a notation are needed");
    else
        jg_check_notation(board, notation, &self->fault);
}

static bool read_more_text(move_reader *self) {
    decoded found = jg_decode_line(&self->input);
    if (found == DECODED_BINARY)
        jg_fail(&self->fault, JG_ERROR_INPUT, "the moves are not text: they hold the byte 0x%02X",
                self->input.control);
    else if (found == DECODED_NO_MEMORY)
        jg_fail_memory(&self->fault);
    if (found != DECODED_LINE && found != DECODED_PIECE)
        return false;
    self->in_comment = self->in_comment && !self->line_has_ended;
    self->line_has_ended = found == DECODED_LINE;
    self->rest = self->input.text;
    return true;
}

static bool is_full_stop(const move_reader *self) {
    return *self->rest.start == '.' && span_size(self->rest) == 1 && self->line_has_ended;
}

bool jg_moves_next(move_reader *self) {
    bool follows_move = self->repeats && self->rest.start[-1] != ' ';
    self->steps_before += (size_t)self->repeats;
    self->repeats = 0;
    for (; !self->fault.code; follows_move = false) {
        if (self->in_comment || self->rest.start == self->rest.end) {
            if (!read_more_text(self))
                break;
        } else if (*self->rest.start == '#') {
            self->in_comment = true;
        } else if (*self->rest.start == '\'' && follows_move && !self->in_quotes) {
            return refuse(self, self->rest, _("has a prime, which has no meaning here"));
        } else if (is_separator(*self->rest.start) || (follows_move && is_full_stop(self))) {
            self->in_quotes ^= *self->rest.start++ == '\'';
        } else {
            return self->are_placed ? read_placed_move(self) : read_move(self);
        }
    }
    return false;
}

jg_code jg_moves_close(move_reader *self, jg_error *error) {
    jg_decoder_free(&self->input);
    if (self->fault.code && error)
        *error = self->fault;
    return self->fault.code;
}

int jg_moves_blank(const move_reader *self, const jg_board *board) {
    if (self->row > board->rows || self->col > board->cols)
        return -1;
    int cell = (self->row - 1) * board->cols + self->col - 1;
    return board->tiles[cell] ? -1 : cell;
}

int jg_moves_direction(const move_reader *self, const jg_board *board, int blank) {
    if (self->notation != JG_NOTATION_NUMBERS)
        return self->step;
    for (int move = 0; move < DIRECTIONS; move++) {
        int cell = neighbour(board->rows, board->cols, blank, move);
        if (holds_tile(board, cell) && name_on(board, board->tiles[cell]) == self->step)
            return move;
    }
    return -1;
}

void jg_moves_explain(const move_reader *self, const jg_board *board, size_t number,
                      jg_error *why) {
    int tile = tile_named(self->step, board->blank_number, board_cells(board));
    bool is_on_board = !(board->is_custom && tile >= JG_CELL_WORD) && count_cells_with(board, tile);
    if (self->are_placed && jg_moves_blank(self, board) < 0)
        jg_fail(why, JG_ERROR_INPUT, "move %zu is illegal: there is no blank at %d,%d", number,
                self->row, self->col);
    else if (self->notation == JG_NOTATION_NUMBERS)
        jg_fail(why, JG_ERROR_INPUT, "move %zu is illegal: tile %d is not %s", number, self->step,
                is_on_board ? _("next to the blank") : _("on this board"));
    else if (self->notation == JG_NOTATION_TILE)
        jg_fail(why, JG_ERROR_INPUT, "move %zu is illegal: no tile can slide %s", number,
                _(direction_words[opposite(self->step)]));
    else
        jg_fail(why, JG_ERROR_INPUT, "move %zu is illegal: the blank cannot go %s", number,
                _(direction_words[self->step]));
}
