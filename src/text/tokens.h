/* Splits folded text into words and punctuation, and says which words can be tiles. */
#ifndef JG_TEXT_TOKENS_H
#define JG_TEXT_TOKENS_H

#include "board/board.h"
#include "text/charset.h"

typedef enum {
    TOKEN_WORD,
    TOKEN_END,
    TOKEN_COMMA,
    TOKEN_TAB,
    TOKEN_SEMICOLON,
    TOKEN_BAR,
    TOKEN_SLASH,  /* or the line end inside a quoted field */
    TOKEN_ASSIGN, /* : or = */
    TOKEN_QUOTE,
    TOKEN_OPEN,
    TOKEN_CLOSE
} token_kind;

typedef struct {
    token_kind kind;
    span text;
} token;

typedef struct {
    span text;
    const char *at;
    bool dashes_separate;
} lexer;

/* What a word or a cell holds, if it is not a number below HUGE_NUMBER. */
enum {
    HUGE_NUMBER = 1000000000, /* any from here up */
    NOT_A_TILE,
    BLANK_SIGN,
    FREE_SIGN, /* the ? of a goal */
    LETTER_B   /* in a compact board: 11 if that is a tile, and else the blank */
};

static inline lexer tokens_of(span text) {
    return (lexer){text, text.start, false};
}

token jg_next_token(lexer *from);

static inline token peek_token(lexer from) {
    return jg_next_token(&from);
}

/* A whole number, also written as 7.0 or 7.000e+00; or -1. */
int64_t jg_word_number(span word);

uint32_t jg_word_value(span word);

/* One more than the tile that a character stands for in a compact board; 0 if it is no tile. */
extern const uint8_t jg_tile_codes[256];

enum {
    CODE_OF_BLANK = 1,
    CODE_OF_B = 12
};

/* A word such as 1234.6758, perhaps with a mistake in it. */
bool jg_is_board_word(span word);

/* A word of some language, rather than a tile or a mistyped one. */
bool jg_is_prose_word(span word);

/* Whether any word is prose, apart from those that begin with a digit. */
bool jg_has_prose(span text);

int jg_count_words(span text);

/* Text that holds tiles must end up in a board or in an error. Only other text can be skipped. */
bool jg_holds_tiles(span text);

/* ->, => or the > that an arrow character is folded to. */
bool jg_is_arrow(span text);

/* The one arrow of "start -> goal", with tiles on both sides; else a span of NULLs. */
span jg_find_arrow(span text);

/* Adds up text that is being skipped, which is enough to tell whether it is probably a board. */
typedef struct {
    int64_t count, sum, free;
    bool has_board_word;
} tile_tally;

void jg_tally(tile_tally *tally, span text);

static inline bool tally_is_board(tile_tally tally) {
    return tally.has_board_word || (tally.free && tally.count && tally.count + tally.free >= 4) ||
           (tally.count >= 4 && tally.count <= MAX_CELLS &&
            2 * tally.sum == tally.count * (tally.count - 1));
}

/* Walks the fields of a CSV row. Quotes and brackets keep a field together. */
typedef struct {
    span rest, field;
    char delimiter;
    int index;
    bool done, quote_is_open;
} field_cursor;

static inline field_cursor fields_of(span row, char delimiter) {
    return (field_cursor){.rest = row, .delimiter = delimiter, .index = -1};
}

bool jg_next_field(field_cursor *fields);

#endif
