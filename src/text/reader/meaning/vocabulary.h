/* What a name says: that of a variable, a key, a column, a function or a heading. */
#ifndef JG_TEXT_READER_MEANING_VOCABULARY_H
#define JG_TEXT_READER_MEANING_VOCABULARY_H

#include "text/reader/syntax/tokens.h"

/* The kinds of word, one bit each. vocabulary.c lists their words. */
enum {
    WORD_UNKNOWN = 1 << 0,
    WORD_START = 1 << 1,
    WORD_GOAL = 1 << 2,
    WORD_WEAK_START = 1 << 3, /* these three have other uses, as in "final int" */
    WORD_WEAK_GOAL = 1 << 4,
    WORD_PREPOSITION = 1 << 5,
    WORD_BOARD = 1 << 6,
    WORD_TILE = 1 << 7,
    WORD_STATE = 1 << 8,
    WORD_PUZZLE = 1 << 9,
    WORD_NOUN = 1 << 10,
    WORD_POSITION = 1 << 11,
    WORD_ATTRIBUTE = 1 << 12,
    WORD_FILLER = 1 << 13,
    WORD_TITLE = 1 << 14,
    WORD_TYPE = 1 << 15,
    WORD_LIST = 1 << 16,
    WORD_CALL = 1 << 17,
    WORD_ARGUMENT = 1 << 18,
    WORD_HEIGHT = 1 << 19,
    WORD_WIDTH = 1 << 20,
    WORD_ROW = 1 << 21,
    WORD_COLUMN = 1 << 22,
    WORD_COUNT = 1 << 23,
    WORD_SIZE = 1 << 24,
    WORD_BLANK = 1 << 25,
    WORD_WEAK_BLANK = 1 << 26,
    WORD_EACH = 1 << 27,
    WORD_LAYOUT = 1 << 28,
    WORD_REARRANGING = 1 << 29,
    WORD_PLURAL = 1 << 30 /* with the kind of its singular */
};

/* What a name makes of a board. The last two are roles. */
typedef enum {
    UNNAMED,      /* or named as one of a series, as in "Case 2:" */
    KNOWN_NAME,   /* that gives no role, such as "board" or "easy" */
    UNKNOWN_NAME, /* which may be some language's word for the goal */
    START,
    GOAL
} name_kind;

typedef struct {
    uint32_t kinds; /* of all its words */
    uint32_t first_kind;
    name_kind roles[2]; /* in order, as in "start, goal = ..."; or UNNAMED */
    int unknown_before; /* the unknown words before the last that has a role */
    bool has_unknown_after;
    bool speaks_of_layout; /* of positions or columns, in place of tiles row by row */
} meaning;

/* A hash table of the words, filled when it is first needed. Starts out zeroed. */
typedef struct {
    bool is_filled;
    uint64_t slots[2048];
    uint64_t recent_keys[256]; /* a name's hash, with its key_kind in the lowest byte */
} vocabulary;

/* Words may be joined, as in goal_state, goalState and goalstate. */
meaning jg_meaning_of(vocabulary *words, span name);

static inline bool has_only_kinds(meaning said, uint32_t kinds) {
    return !(said.kinds & ~(kinds | WORD_PLURAL));
}

enum {
    WORDS_FOR_BOARDS = WORD_BOARD | WORD_TILE | WORD_STATE | WORD_PUZZLE | WORD_NOUN,
    WORDS_FOR_ROLES = WORD_START | WORD_GOAL | WORD_WEAK_START | WORD_WEAK_GOAL
};

/* What a key or a column's heading stands for. From KEY_SOURCE up it can hold the start, and the
 * highest in a record does. */
typedef enum {
    KEY_OTHER,
    KEY_ID,
    KEY_COST,   /* g or f, beside which h is no height */
    KEY_LAYOUT, /* such as "order", whose value may speak of columns */
    KEY_BY_ROW, /* such as "row_major" */
    KEY_WALLS,
    KEY_MAYBE_SIDE,
    KEY_MAYBE_BLANK,
    KEY_ROWS,
    KEY_COLS,
    KEY_SHAPE,
    KEY_BLANK,
    KEY_CUSTOM,
    KEY_ONLY,
    KEY_LABEL,
    KEY_MAYBE_GOAL, /* such as "end" or "is_goal": the goal only if it holds a board */
    KEY_TARGET,     /* the goal, unless it holds a number or a flag */
    KEY_GOAL,
    KEY_SOURCE,
    KEY_PUZZLE,
    KEY_STATE,
    KEY_BOARD,
    KEY_START
} key_kind;

key_kind jg_key_of(vocabulary *words, span name);

#endif
