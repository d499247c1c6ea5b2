/* Each message's constant, its identifier and its English template, for whatever ENTRY is defined
 * as. Front ends translate by identifier, so identifiers and arguments' names never change. {s} is
 * the plural ending for the number before it. */
ENTRY(FAULT_REPEATED_TILE, "repeated-tile", "{tile} appears {times} and {missing} is missing")
ENTRY(FAULT_TILE_TOO_LARGE, "tile-too-large",
      "{tile} is too large for {cells} cells and {missing} is missing")
ENTRY(FAULT_HUGE_NUMBER, "huge-number", "a number of ten digits or more is too large for a tile")
ENTRY(FAULT_NOT_A_TILE, "not-a-tile", "'{text}' is not a tile")
ENTRY(FAULT_UNEVEN_ROWS, "uneven-rows",
      "the rows differ in length: row {row} has {tiles} tile{s}, but the board is {cols} wide")
ENTRY(FAULT_MISSING_ROWS, "missing-rows",
      "the board is {rows}x{cols}, but the text has only {found} of its rows")
ENTRY(FAULT_BOARD_TOO_SMALL, "board-too-small",
      "a {rows}x{cols} board is too small: rows and columns go from 2 to 256")
ENTRY(FAULT_BOARD_TOO_LARGE, "board-too-large",
      "a {rows}x{cols} board is too large: rows and columns go from 2 to 256")
ENTRY(FAULT_TOO_MANY_TILES, "too-many-tiles",
      "there are too many tiles for any board: rows and columns go from 2 to 256")
ENTRY(FAULT_LINE_TOO_LONG, "line-too-long",
      "the line is too long for any board: rows and columns go from 2 to 256")
ENTRY(FAULT_UNKNOWN_SHAPE, "unknown-shape", "{tiles} tiles could be {text}")
ENTRY(FAULT_NOT_A_BOARD, "not-a-board", "a row of {tiles} tile{s} is not a whole board")
ENTRY(FAULT_ONE_TOO_MANY, "one-too-many",
      "{numbers} numbers are not a board, even without the first or the last")
ENTRY(FAULT_LOST_ZERO, "lost-zero",
      "these {tiles} tiles have no blank: a spreadsheet drops a leading 0, unless the cell is text")
ENTRY(FAULT_WRONG_TILE_COUNT, "wrong-tile-count",
      "a {rows}x{cols} board has {cells} tiles, not {tiles}")
ENTRY(FAULT_UNCLEAR_EXTRA, "unclear-extra",
      "the extra number {number} could be the first or the last: remove it, or mark the rows")
ENTRY(FAULT_WRONG_SIZE, "wrong-size",
      "the board is {rows}x{cols}, but the size given is {given_rows}x{given_cols}")
ENTRY(FAULT_SHAPES_DIFFER, "shapes-differ",
      "the start is {rows}x{cols} but the goal is {goal_rows}x{goal_cols}")
ENTRY(FAULT_NO_GOAL, "no-goal", "this start has no goal after it")
ENTRY(FAULT_NO_START, "no-start", "this goal has no start")
ENTRY(FAULT_GOAL_AFTER_BOARD, "goal-after-board",
      "this is a goal, but the board before it is not named as a start")
ENTRY(FAULT_EMPTY_GOAL, "empty-goal", "a goal is named here, but no board is written for it")
ENTRY(FAULT_WRONG_COUNT, "wrong-count",
      "{number} is not the next grid's width, so it is a count, but the input has {found} "
      "{text}{s} after it")
ENTRY(FAULT_NOTHING_FOLLOWS, "nothing-follows", "no board follows the number {number}")
ENTRY(FAULT_NO_BOARD, "no-board", "no board was found")
ENTRY(FAULT_NOT_TEXT, "not-text", "the input is not text: it holds the control byte {text}")
ENTRY(FAULT_UNCLOSED, "unclosed", "the '{text}' on this line is never closed")
ENTRY(FAULT_UNOPENED, "unopened", "the '{text}' on this line closes nothing")
ENTRY(FAULT_OUTSIDE_ROWS, "outside-rows",
      "'{text}' stands outside the brackets of the board's rows")
ENTRY(FAULT_TOO_DEEP, "too-deep", "brackets are nested more than {limit} deep")
ENTRY(FAULT_NO_BOARD_KEY, "no-board-key",
      "this object has no board under start, board, initial, state or tiles")
ENTRY(FAULT_UNMATCHED_GOAL, "unmatched-goal",
      "this object's goal cannot be matched with its boards: put one goal before them, or give "
      "each its own object")
ENTRY(
    FAULT_TRANSPOSED, "transposed",
    "'{text}' transposes or rearranges the board, and code is not run: write the tiles row by row")
ENTRY(FAULT_FIELD_COUNT, "field-count",
      "this row has {found} field{s}, but the header has {fields}")
ENTRY(FAULT_EMPTY_FIELD, "empty-field", "the board's field is empty")
ENTRY(FAULT_POSITIONS, "positions",
      "'{text}' speaks of positions or columns: write the tiles row by row, and remove those words")
ENTRY(FAULT_NO_MEMORY, "no-memory", "out of memory")
ENTRY(NOTE_TITLE, "title", "skipped '{text}', and any later title, since it holds no tiles")
ENTRY(NOTE_HEADER, "header", "took '{text}' as the header of a table")
ENTRY(NOTE_MAYBE_HEADER, "maybe-header", "took this row as a board, though it may be a header")
ENTRY(NOTE_INDEX, "index", "took the first number, {number}, as an index")
ENTRY(NOTE_LENGTH, "length", "ignored the number {number} beside the board, as a length")
ENTRY(NOTE_GAP, "gap", "took the gap in row {row} as the blank")
ENTRY(NOTE_BLANK_LAST, "blank-last", "the last row is one short, so the blank was put last")
ENTRY(NOTE_HIGHEST_IS_BLANK, "highest-is-blank", "took the highest number, {number}, as the blank")
ENTRY(NOTE_UNNAMED_START, "unnamed-start",
      "took this board, and any unnamed ones after it, as starts for the goal before it")
ENTRY(NOTE_SIDE_BY_SIDE, "side-by-side", "took these rows as two boards, side by side")
ENTRY(NOTE_SKIPPED_ROWS, "skipped-rows",
      "took the rows down to line {number} as one faulty board: an empty line would end it sooner")
ENTRY(NOTE_FLAT_SHAPE, "flat-shape",
      "read the list as {rows} rows of {cols} tiles, since a size is rows x columns")
ENTRY(FAULT_FREE_IN_START, "free-in-start",
      "? belongs only in a goal, but this board stands as a start")
ENTRY(FAULT_REPEATED_IN_GOAL, "repeated-in-goal", "{tile} appears {times}")
ENTRY(FAULT_TOO_LARGE_IN_GOAL, "too-large-in-goal", "{tile} is too large for {cells} cells")
ENTRY(FAULT_TOO_MANY_CELLS, "too-many-cells",
      "a custom board, or a goal with ?, has at most {limit} cells")
ENTRY(FAULT_BAD_NAME, "bad-name",
      "'{text}' is no tile's name: a name has up to 31 bytes, and no spaces, quotes, brackets, "
      "colons, commas or slashes")
ENTRY(
    FAULT_LOST_CHARACTER, "lost-character",
    "a cell has a character that is not UTF-8 or UTF-16, or is a control or box-drawing character")
ENTRY(FAULT_UNCLEAR_HASH, "unclear-hash",
      "this # could be a cell or begin a comment: walls are written =, and comments may begin with "
      "//")
ENTRY(FAULT_UNCLEAR_LINE, "unclear-line",
      "'{text}' may be a title, a header, a size or a rule rather than cells: remove it, end a "
      "name with a colon, or write the board with / between its rows")
ENTRY(FAULT_UNCLEAR_CELLS, "unclear-cells",
      "'{text}' has an empty cell, or separators of two kinds: write a blank as 0, and / between "
      "rows")
ENTRY(FAULT_RUN_TOGETHER, "run-together",
      "these rows could be one board or several: put an empty line between boards, or / between "
      "the rows of one")
ENTRY(FAULT_UNREAD_FORM, "unread-form",
      "'{text}' is not understood, and may change the board: remove it, and write the tiles as "
      "they stand")
ENTRY(FAULT_ROWS_OR_CELLS, "rows-or-cells",
      "the strings in '{text}' could be rows or cells: write the board with / between its rows")
ENTRY(FAULT_ZERO_IS_NO_TILE, "zero-is-no-tile",
      "0 is a blank on a custom board, and so cannot be a tile: rename it")
ENTRY(FAULT_SECOND_BOARD, "second-board",
      "there is a second board here, which may or may not be the goal: if it is, name it goal")
ENTRY(FAULT_GOAL_NOT_SHARED, "goal-not-shared",
      "a named goal serves only one start, and there are several beside it: name a goal for each")
ENTRY(FAULT_MAYBE_GOAL, "maybe-goal",
      "this line speaks of a goal, but does not name the board as one: write 'goal:' before it, or "
      "remove the line")
ENTRY(
    FAULT_BAD_SETTING, "bad-setting",
    "'{text}' is not understood as a side, a blank or a part of the goal: correct it, or remove it")
ENTRY(FAULT_LATE_SETTING, "late-setting",
      "'{text}' comes too late to change the board before it: put it first")
ENTRY(FAULT_OPTIONS_DIFFER, "options-differ",
      "the input says '{text}', which differs from the option given: leave one of them out")
ENTRY(FAULT_WRONG_SIDE, "wrong-side",
      "the board has {cells} cells, and does not fit the size {number} that the input states")
ENTRY(FAULT_UNCLEAR_SIDE, "unclear-side",
      "the list could be {rows}x{cols}, or have the {number} that stands beside it as a side: mark "
      "its rows")
ENTRY(FAULT_UNCLEAR_BLANK, "unclear-blank",
      "the {number} beside this board may be the number for its blank, or else its place, which "
      "must be removed")
ENTRY(FAULT_BAD_HEADINGS, "bad-headings",
      "the numbers in the headings from '{text}' on skip or repeat one: give each cell a column")
ENTRY(FAULT_BLANKS_DIFFER, "blanks-differ",
      "the start and the goal number their tiles differently: write them alike")
ENTRY(FAULT_NO_BLANK, "no-blank", "this board has no blank: write one as 0")
ENTRY(FAULT_UNKNOWN_GOAL, "unknown-goal",
      "the goal '{text}' is no board, and is not last, first or snail")
#undef ENTRY
