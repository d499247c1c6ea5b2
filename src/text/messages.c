#include "text/messages.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

#define SIDES ": rows and columns go from 2 to 256"

/* Front ends translate by identifier, so identifiers and arguments' names never change. {s} is the
 * plural ending for the number before it. */
static const jg_choice templates[MESSAGE_COUNT] = {
    [FAULT_REPEATED_TILE] = {"repeated-tile", "{tile} appears {times} and {missing} is missing"},
    [FAULT_TILE_TOO_LARGE] = {"tile-too-large",
                              "{tile} is too large for {cells} cells and {missing} is missing"},
    [FAULT_HUGE_NUMBER] = {"huge-number", "a number of ten digits or more is too large for a tile"},
    [FAULT_NOT_A_TILE] = {"not-a-tile", "'{text}' is not a tile"},
    [FAULT_UNEVEN_ROWS] =
        {"uneven-rows",
         "the rows differ in length: row {row} has {tiles} tile{s}, but the board is {cols} wide"},
    [FAULT_MISSING_ROWS] =
        {"missing-rows", "the board is {rows}x{cols}, but the text has only {found} of its rows"},
    [FAULT_BOARD_TOO_SMALL] = {"board-too-small", "a {rows}x{cols} board is too small" SIDES},
    [FAULT_BOARD_TOO_LARGE] = {"board-too-large", "a {rows}x{cols} board is too large" SIDES},
    [FAULT_TOO_MANY_TILES] = {"too-many-tiles", "there are too many tiles for any board" SIDES},
    [FAULT_LINE_TOO_LONG] = {"line-too-long", "the line is too long for any board" SIDES},
    [FAULT_UNKNOWN_SHAPE] = {"unknown-shape", "{tiles} tiles could be {text}"},
    [FAULT_NOT_A_BOARD] = {"not-a-board", "a row of {tiles} tile{s} is not a whole board"},
    [FAULT_ONE_TOO_MANY] =
        {"one-too-many", "{numbers} numbers are not a board, even without the first or the last"},
    [FAULT_LOST_ZERO] = {"lost-zero", "these {tiles} tiles have no blank: a spreadsheet drops a "
                                      "leading 0, unless the cell is text"},
    [FAULT_WRONG_TILE_COUNT] = {"wrong-tile-count",
                                "a {rows}x{cols} board has {cells} tiles, not {tiles}"},
    [FAULT_UNCLEAR_EXTRA] =
        {"unclear-extra",
         "the extra number {number} could be the first or the last: remove it, or mark the rows"},
    [FAULT_WRONG_SIZE] =
        {"wrong-size",
         "the board is {rows}x{cols}, but the size given is {given_rows}x{given_cols}"},
    [FAULT_SHAPES_DIFFER] = {"shapes-differ",
                             "the start is {rows}x{cols} but the goal is {goal_rows}x{goal_cols}"},
    [FAULT_NO_GOAL] = {"no-goal", "this start has no goal after it"},
    [FAULT_NO_START] = {"no-start", "this goal has no start"},
    [FAULT_GOAL_AFTER_BOARD] = {"goal-after-board",
                                "this is a goal, but the board before it is not named as a start"},
    [FAULT_EMPTY_GOAL] = {"empty-goal", "a goal is named here, but no board is written for it"},
    [FAULT_WRONG_COUNT] = {"wrong-count", "{number} is not the next grid's width, so it is a "
                                          "count, but the input has {found} {text}{s} after it"},
    [FAULT_NOTHING_FOLLOWS] = {"nothing-follows", "no board follows the number {number}"},
    [FAULT_NO_BOARD] = {"no-board", "no board was found"},
    [FAULT_NOT_TEXT] = {"not-text", "the input is not text: it holds the control byte {text}"},
    [FAULT_UNCLOSED] = {"unclosed", "the '{text}' on this line is never closed"},
    [FAULT_UNOPENED] = {"unopened", "the '{text}' on this line closes nothing"},
    [FAULT_OUTSIDE_ROWS] = {"outside-rows",
                            "'{text}' stands outside the brackets of the board's rows"},
    [FAULT_TOO_DEEP] = {"too-deep", "brackets are nested more than {limit} deep"},
    [FAULT_NO_BOARD_KEY] = {"no-board-key",
                            "this object has no board under start, board, initial, state or tiles"},
    [FAULT_UNMATCHED_GOAL] = {"unmatched-goal",
                              "this object's goal cannot be matched with its boards: put one goal "
                              "before them, or give each its own object"},
    [FAULT_TRANSPOSED] = {"transposed", "this code transposes or rearranges its array, which is "
                                        "not followed: write the tiles row by row"},
    [FAULT_FIELD_COUNT] = {"field-count",
                           "this row has {found} field{s}, but the header has {fields}"},
    [FAULT_EMPTY_FIELD] = {"empty-field", "the board's field is empty"},
    [FAULT_POSITIONS] =
        {"positions", "this is a list of positions, which is not read: write the tiles row by row"},
    [FAULT_PLANNING_LANGUAGE] = {"planning-language",
                                 "PDDL and ASP facts are not read: write the tiles row by row"},
    [FAULT_NO_MEMORY] = {"no-memory", "out of memory"},
    [NOTE_TITLE] = {"title", "skipped '{text}', and any later title, since it holds no tiles"},
    [NOTE_HEADER] = {"header", "took '{text}' as the header of a table"},
    [NOTE_MAYBE_HEADER] = {"maybe-header", "took this row as a board, though it may be a header"},
    [NOTE_INDEX] = {"index", "took the first number, {number}, as an index"},
    [NOTE_LENGTH] = {"length", "ignored the number {number} beside the board, as a length"},
    [NOTE_GAP] = {"gap", "took the gap in row {row} as the blank"},
    [NOTE_BLANK_LAST] = {"blank-last", "the last row is one short, so the blank was put last"},
    [NOTE_HIGHEST_IS_BLANK] = {"highest-is-blank",
                               "took the highest number, {number}, as the blank"},
    [NOTE_GOAL_NOT_SHARED] = {"goal-not-shared",
                              "a named goal serves only one start, and some start here has none"},
    [NOTE_UNNAMED_START] =
        {"unnamed-start",
         "took this board, and any unnamed ones after it, as starts for the goal before it"},
    [NOTE_OTHER_BOARD] = {"other-board", "ignored another board here, since only the start's own "
                                         "key or column named goal gives its goal"},
    [NOTE_UNNAMED_GOAL] =
        {"unnamed-goal",
         "this board follows a start but is not named as its goal, so it is a problem of its own"},
    [NOTE_MENTIONED_GOAL] = {"mentioned-goal",
                             "took this line as naming the goal of the start before it"},
    [NOTE_MAYBE_GOAL] = {"maybe-goal", "this line speaks of a goal, but its board was taken as a "
                                       "start: name a goal with 'goal:'"},
    [NOTE_SIDE_BY_SIDE] = {"side-by-side", "took these rows as two boards, side by side"},
    [NOTE_FLAT_SHAPE] = {"flat-shape", "read the list as {rows} rows of {cols} tiles, since a size "
                                       "is rows x columns"},
    [FAULT_FREE_IN_START] = {"free-in-start",
                             "? belongs only in a goal, but this board stands as a start"},
    [FAULT_REPEATED_IN_GOAL] = {"repeated-in-goal", "{tile} appears {times}"},
    [FAULT_TOO_LARGE_IN_GOAL] = {"too-large-in-goal", "{tile} is too large for {cells} cells"},
    [FAULT_TOO_MANY_CELLS] = {"too-many-cells",
                              "a custom board, or a goal with ?, has at most {limit} cells"},
    [FAULT_BAD_NAME] = {"bad-name", "'{text}' is no tile's name: a name has up to 31 bytes, and no "
                                    "spaces, quotes, brackets, colons or backslashes"},
    [FAULT_LOST_CHARACTER] = {"lost-character", "a cell has a character that is not UTF-8 or "
                                                "UTF-16, or is a control or box-drawing character"},
    [FAULT_UNCLEAR_HASH] = {"unclear-hash", "this # could be a cell or begin a comment: walls are "
                                            "written =, and comments may begin with //"},
    [FAULT_UNCLEAR_LINE] =
        {"unclear-line",
         "'{text}' may be a title, a header, a size or a rule rather than cells: remove it, "
         "end a name with a colon, or write the board with / between its rows"},
    [FAULT_UNCLEAR_CELLS] = {"unclear-cells", "'{text}' has an empty cell, or separators of two "
                                              "kinds: write a blank as 0, and / between rows"},
    [FAULT_RUN_TOGETHER] = {"run-together",
                            "these rows could be one board or several: put an empty line between "
                            "boards, or / between the rows of one"},
    [FAULT_UNREAD_FORM] =
        {"unread-form",
         "a custom board is not read in this form, at '{text}': write it with / between its rows"},
    [FAULT_ROWS_OR_CELLS] =
        {"rows-or-cells",
         "the strings in '{text}' could be rows or cells: write the board with / between its rows"},
};

const jg_choice *jg_message_at(int index) {
    return index >= 0 && index + 1 < MESSAGE_COUNT ? &templates[index + 1] : NULL;
}

static int put_argument(char *to, size_t room, const jg_argument *argument) {
    bool is_tile = strcmp(argument->name, "tile") == 0;
    bool is_times = strcmp(argument->name, "times") == 0;
    if (argument->text)
        return snprintf(to, room, "%s", argument->text);
    if (argument->number == THE_BLANK && (is_tile || strcmp(argument->name, "missing") == 0))
        return snprintf(to, room, "the blank");
    if (is_times && argument->number == 2)
        return snprintf(to, room, "twice");
    return snprintf(to, room, "%s%" PRId64 "%s", is_tile ? "tile " : "", argument->number,
                    is_times ? " times" : "");
}

void jg_word_message(const message *said, wording *store, jg_item *item) {
    char *to = store->english;
    int count = 0, numbers = 0;
    for (const char *at = templates[said->id].summary; *at; at++) {
        if (*at != '{') {
            *to++ = *at;
            continue;
        }
        span name = {at + 1, strchr(at, '}')};
        at = name.end;
        if (jg_span_is(name, "s")) {
            *to = 's';
            to += said->numbers[numbers - 1] != 1;
            continue;
        }
        snprintf(store->names[count], sizeof *store->names, "%.*s", (int)span_size(name),
                 name.start);
        jg_argument *argument = &store->arguments[count];
        *argument = (jg_argument){store->names[count++], 0, NULL};
        if (jg_span_is(name, "text"))
            argument->text = said->text;
        else
            argument->number = said->numbers[numbers++];
        to += put_argument(to, QUOTE_SIZE, argument);
    }
    *to = '\0';
    item->message = store->english;
    item->message_id = templates[said->id].name;
    item->arguments = store->arguments;
    item->argument_count = count;
}
