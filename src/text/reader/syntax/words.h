/* What a word stands for as a cell, and whether a text is tiles or prose. */
#ifndef JG_TEXT_READER_SYNTAX_WORDS_H
#define JG_TEXT_READER_SYNTAX_WORDS_H

#include "board/custom/cells.h"
#include "text/reader/syntax/tokens.h"

/* How cells are spelled. Starts out zeroed, for ordinary boards. */
typedef struct {
    bool is_custom;
    char blank[CELL_TEXT_SIZE]; /* a word or number that is stated to be the blank, or "" */
} spelling;

/* A cell's value, if that is not a number below HUGE_NUMBER. */
enum {
    HUGE_NUMBER = 1000000000, /* any from here up */
    OTHER_WORD,               /* no tile, except on a custom board */
    BLANK_SIGN,
    FREE_SIGN, /* the ? of a goal */
    LETTER_B   /* in a compact board: 11 if that is a tile, and else the blank */
};

uint32_t jg_word_value(span word, const spelling *style);

/* The same for one character of a compact board, such as 123456789ABCDEF0. */
uint32_t jg_character_value(span character, const spelling *style);

/* One more than the tile that an ASCII character stands for there; 0 if it is no tile. */
extern const uint8_t jg_tile_codes[256];

/* Whether a byte begins a character of a script that has no spaces between its words. */
static inline bool is_chinese(char first) {
    return (uint8_t)first > 0xE2;
}

/* For telling a date from a run of tiles. */
static inline bool is_year(int64_t number) {
    return number >= 1900 && number <= 2100;
}

/* A word of some language, rather than a tile or a mistyped one. */
bool jg_is_prose_word(span word, const spelling *style);

/* What a text's words are like, whatever stands between them. */
typedef struct {
    int words, prose;
    int cells;          /* words that are a number, a blank or a free cell */
    int open_cells;     /* blanks and free cells, also inside a word */
    bool has_board;     /* a word such as 1234.6758, or three numbers in a row */
    bool has_tiles;     /* so it must end up in an ordinary board, or in an error */
    int64_t numbers[2]; /* the first and the last; or -1 */
} survey;

survey jg_survey(span text, const spelling *style);

static inline bool has_prose(span text) {
    return jg_survey(text, &(spelling){0}).prose > 0;
}

#endif
