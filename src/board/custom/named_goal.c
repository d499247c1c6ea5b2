/* The named goals, with a custom board's tiles and walls. */
#include "base/error.h"
#include "board/custom/cells.h"

enum {
    FIRST_LETTER = 10 /* A follows 9 */
};

/* 0 for a word that is no single letter. */
static int number_of(const jg_board *board, int tile, int first_letter) {
    char room[CELL_TEXT_SIZE];
    if (!is_word(board, tile))
        return tile;
    const char *word = jg_cell_text(board, tile, room);
    int letter = (*word | 0x20) - 'a';
    return !word[1] && letter >= 0 && letter < 26 ? first_letter + letter : 0;
}

/* `numbered` is the goal of an ordinary board. `goal` comes as a copy of `start`. */
static jg_code place_tiles(jg_board *goal, const jg_board *start, const jg_board *numbered,
                           int first_letter, jg_error *error) {
    int cells = board_cells(start);
    for (int cell = 0; cell < cells; cell++)
        goal->tiles[cell] = start->tiles[cell] == JG_CELL_WALL ? JG_CELL_WALL : 0;
    for (int cell = 0; cell < cells; cell++) {
        if (start->tiles[cell] == JG_CELL_FREE)
            return jg_fail(error, JG_ERROR_INPUT, FREE_CELL_IN_START);
        if (!holds_tile(start, cell))
            continue;
        int number = number_of(start, start->tiles[cell], first_letter), home = 0;
        while (home < cells && numbered->tiles[home] != number)
            home++;
        const char *fault = !number         ? _("is no number or letter")
                            : home == cells ? _("comes after the last cell")
                            : goal->tiles[home] == JG_CELL_WALL
                                ? _("has a wall in the cell of its number")
                            : goal->tiles[home] ? _("appears more than once")
                                                : NULL;
        char room[CELL_TEXT_SIZE];
        if (fault)
            return jg_fail(error, JG_ERROR_INPUT, "this board needs a goal of its own: tile %s %s",
                           jg_cell_text(start, start->tiles[cell], room), fault);
        goal->tiles[home] = start->tiles[cell];
    }
    return JG_OK;
}

static bool has_numbers(const jg_board *board) {
    for (int cell = 0; cell < board_cells(board); cell++)
        if (board->tiles[cell] && board->tiles[cell] < JG_CELL_WORD)
            return true;
    return false;
}

jg_code jg_fill_goal_for(jg_board *copy, const jg_board *start, jg_goal goal, jg_error *error) {
    if (!start->is_custom) {
        jg_fill_goal(copy, goal);
        return JG_OK;
    }
    jg_board *numbered = jg_board_goal(start->rows, start->cols, goal, error);
    /* On a board of letters alone, A comes first. */
    jg_code code =
        numbered ? place_tiles(copy, start, numbered, has_numbers(start) ? FIRST_LETTER : 1, error)
                 : JG_ERROR_MEMORY;
    jg_board_free(numbered);
    return code;
}

jg_board *jg_board_goal_for(const jg_board *start, jg_goal goal, jg_error *error) {
    jg_board *placed = jg_check_goal_name(goal, error) ? NULL : jg_board_copy(start, error);
    if (placed && !jg_fill_goal_for(placed, start, goal, error))
        return placed;
    jg_board_free(placed);
    return NULL;
}
