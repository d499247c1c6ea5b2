/* Everything that the reader can say about its input, as an identifier with arguments. */
#ifndef JG_TEXT_MESSAGES_H
#define JG_TEXT_MESSAGES_H

#include "text/charset.h"

#include <jiugong.h>

typedef enum {
    NO_MESSAGE,
    FAULT_REPEATED_TILE,
    FAULT_TILE_TOO_LARGE,
    FAULT_HUGE_NUMBER,
    FAULT_NOT_A_TILE,
    FAULT_UNEVEN_ROWS,
    FAULT_MISSING_ROWS,
    FAULT_BOARD_TOO_SMALL,
    FAULT_BOARD_TOO_LARGE,
    FAULT_TOO_MANY_TILES,
    FAULT_LINE_TOO_LONG,
    FAULT_UNKNOWN_SHAPE,
    FAULT_NOT_A_BOARD,
    FAULT_ONE_TOO_MANY,
    FAULT_LOST_ZERO,
    FAULT_WRONG_TILE_COUNT,
    FAULT_UNCLEAR_EXTRA,
    FAULT_WRONG_SIZE,
    FAULT_SHAPES_DIFFER,
    FAULT_NO_GOAL,
    FAULT_NO_START,
    FAULT_GOAL_AFTER_BOARD,
    FAULT_EMPTY_GOAL,
    FAULT_WRONG_COUNT,
    FAULT_NOTHING_FOLLOWS,
    FAULT_NO_BOARD,
    FAULT_NOT_TEXT,
    FAULT_UNCLOSED,
    FAULT_UNOPENED,
    FAULT_OUTSIDE_ROWS,
    FAULT_TOO_DEEP,
    FAULT_NO_BOARD_KEY,
    FAULT_UNMATCHED_GOAL,
    FAULT_TRANSPOSED,
    FAULT_FIELD_COUNT,
    FAULT_EMPTY_FIELD,
    FAULT_POSITIONS,
    FAULT_PLANNING_LANGUAGE,
    FAULT_NO_MEMORY,
    NOTE_TITLE,
    NOTE_HEADER,
    NOTE_MAYBE_HEADER,
    NOTE_INDEX,
    NOTE_LENGTH,
    NOTE_GAP,
    NOTE_BLANK_LAST,
    NOTE_HIGHEST_IS_BLANK,
    NOTE_UNNAMED_START,
    NOTE_GOAL_NOT_SHARED,
    NOTE_OTHER_BOARD,
    NOTE_UNNAMED_GOAL,
    NOTE_MENTIONED_GOAL,
    NOTE_MAYBE_GOAL,
    NOTE_SIDE_BY_SIDE,
    NOTE_FLAT_SHAPE,
    LAST_NOTE = NOTE_FLAT_SHAPE,
    FAULT_FREE_IN_START,
    FAULT_REPEATED_IN_GOAL,
    FAULT_TOO_LARGE_IN_GOAL,
    FAULT_TOO_MANY_CELLS,
    FAULT_BAD_NAME,
    FAULT_LOST_CHARACTER,
    FAULT_UNCLEAR_HASH,
    FAULT_UNCLEAR_LINE,
    FAULT_UNCLEAR_CELLS,
    FAULT_RUN_TOGETHER,
    FAULT_UNREAD_FORM,
    FAULT_ROWS_OR_CELLS,
    MESSAGE_COUNT
} message_id;

enum {
    MOST_ARGUMENTS = 4,
    THE_BLANK = -1 /* as the argument {tile} or {missing} */
};

typedef struct {
    message_id id;
    int64_t line;
    int64_t numbers[MOST_ARGUMENTS]; /* in the order that the template uses them */
    char text[QUOTE_SIZE];
} message;

#define MESSAGE(id, line, ...) ((message){id, line, {__VA_ARGS__}, ""})

static inline message quoting(message_id id, int64_t line, span text) {
    message made = MESSAGE(id, line, 0);
    jg_quote(text, made.text);
    return made;
}

/* Where an item's message and arguments are kept. */
typedef struct {
    char english[256], names[MOST_ARGUMENTS][16];
    jg_argument arguments[MOST_ARGUMENTS];
} wording;

/* Fills in the item's message, its identifier and its arguments, which point into the other two. */
void jg_word_message(const message *said, wording *store, jg_item *item);

#endif
