/* Numbering a board's tiles, custom boards, and choosing a start's goal. */
#ifndef JIUGONG_BOARDS_H
#define JIUGONG_BOARDS_H

#include <jiugong/solve.h>

/* Changes how the board and its moves are written and read: `number` stands for the blank, and if
 * the board has more cells than that, the tiles below it are numbered from 0. jg_board_tiles is
 * unchanged, with 0 for the blank. Copies keep the setting. A board with walls, words or numbers
 * beyond its cells ignores it. */
JG_API void jg_board_set_blank(jg_board *board, uint16_t number);

/* The same with -1 for the blank, so that all the tiles are numbered from 0. */
JG_API void jg_board_number_from_zero(jg_board *board);

/* Either of those, by the text of the command's --blank. False, with no change, if that is a word;
 * `board` may be NULL, to ask only that. */
JG_API bool jg_board_set_blank_text(jg_board *board, const char *text);

/* The number that stands for the blank: 0, unless one of those has changed it. */
JG_API int jg_board_blank(const jg_board *board);

/* Sets `*goal` to the goal of `start`: the board `given` by the caller, or the goal of that `name`,
 * or the one `stated` by the input, or else JG_GOAL_LAST. Any of the three may be NULL. It refuses
 * goals that disagree, or that are shaped or numbered unlike the start, and then sets `*error_id`
 * unless that is NULL. `*goal` is NULL or an earlier result, and is for jg_board_free. */
JG_API jg_code jg_settle_goal(jg_board **goal, const jg_board *start, const jg_board *stated,
                              const jg_board *given, const char *name, const char **error_id,
                              jg_error *error);

/* ---- Custom boards ---- */

/* A custom board may have tiles with any names, equal tiles, walls and several blanks; and a goal,
 * free cells, where anything may end. It has at most JG_MAX_CUSTOM_CELLS cells. These boards are
 * for solving, hints, moves, scrambles and writing text; other calls refuse them with
 * JG_ERROR_INPUT.
 *
 * With several blanks, a move is the blank's row and column, from 1, and its letter. Spaces
 * separate the moves: "2,3u 1,1r". */
#define JG_MAX_CUSTOM_CELLS 4096

/* What jg_board_tiles holds on a custom board, besides 0 for a blank and the tiles' numbers. */
enum {
    JG_CELL_WORD = 0x8000, /* plus the name's place among the board's words, in strcmp order */
    JG_CELL_WALL = 0xFFFE,
    JG_CELL_FREE = 0xFFFF
};

/* `cells` is in reading order: "0", "." or "_" for a blank, "=" for a wall, "?" for a free cell, or
 * else a tile's name. That is up to 31 bytes of UTF-8, without spaces or any of ,;/|\"'()[]{}. If
 * the cells spell an ordinary board, within the limit on their number, the result is one. */
JG_API jg_board *jg_board_from_cells(int rows, int cols, const char *const *cells, jg_error *error);

JG_API bool jg_board_is_custom(const jg_board *board);

/* A named goal with the tiles and walls of `start`. Each tile goes where its number does on an
 * ordinary board, and blanks fill the rest. A is 10, or on a board with no numbers 1. */
JG_API jg_board *jg_board_goal_for(const jg_board *start, jg_goal goal, jg_error *error);

/* Of the goal's cell in column x and row y, from 0. */
typedef enum jg_label {
    JG_LABEL_NONE = 0,
    JG_LABEL_ROWS = 1,        /* y */
    JG_LABEL_COLUMNS = 2,     /* x */
    JG_LABEL_FRINGE = 3,      /* min(x, y) */
    JG_LABEL_CHECKERBOARD = 4 /* (x + y) mod 2 */
} jg_label;

#endif
