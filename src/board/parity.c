/* Solvability. A move is a swap and takes the blank to the other colour of a chessboard, so on any
 * board the permutation's parity plus the blank's colour never changes. On a rectangle, any two
 * boards that agree in it are connected. */
#include "board/custom/classes.h"
#include "board/custom/solvability.h"

#include <string.h>

static int invariant(const jg_board *board) {
    int cells = board_cells(board), swaps = 0, blank = 0;
    uint64_t seen[MAX_CELLS / 64];
    if (cells <= 16) {
        /* Counting inversions has no branch to mispredict. Nibble t counts the tiles above t. */
        uint64_t larger = 0;
        for (int cell = 0; cell < cells; cell++) {
            swaps += (int)(larger >> 4 * board->tiles[cell] & 1);
            blank += board->tiles[cell] ? 0 : cell;
            larger += 0x0111111111111111U >> 4 * (15 - board->tiles[cell]);
        }
    } else {
        blank = board_blank(board);
        memset(seen, 0, (size_t)(cells + 63) / 64 * sizeof *seen);
        for (int first = 0; first < cells; first++) {
            if (seen[first / 64] >> first % 64 & 1)
                continue;
            for (int cell = board->tiles[first]; cell != first; cell = board->tiles[cell]) {
                seen[cell / 64] |= UINT64_C(1) << cell % 64;
                swaps++;
            }
        }
    }
    /* With an odd width, the cells' colours simply alternate, which saves a division. */
    int colour = board->cols % 2 ? blank : blank + blank / board->cols;
    return (swaps + colour) & 1;
}

/* A lack of memory rules nothing out. */
static bool custom_is_solvable(const jg_board *start, const jg_board *goal) {
    jg_error error = {.code = JG_OK};
    jg_board *usual = goal ? NULL : jg_board_goal_for(start, JG_GOAL_LAST, &error);
    class_boards classes = {0};
    bool ruled_out = false;
    if ((goal || usual) &&
        !jg_classify(&classes, start, goal ? goal : usual, (loosening){0}, &error))
        jg_rule_out(classes.start.data, classes.goal.data, &ruled_out);
    class_boards_free(&classes);
    jg_board_free(usual);
    return !ruled_out && error.code != JG_ERROR_INPUT;
}

bool jg_solvable(const jg_board *start, const jg_board *goal) {
    if (!start)
        return false;
    if (start->is_custom || (goal && goal->is_custom))
        return custom_is_solvable(start, goal);
    /* The goal `last` is one cycle through all the cells, with the blank in the far corner. */
    if (!goal)
        return invariant(start) == ((board_cells(start) - 1 + start->rows + start->cols) & 1);
    return start->rows == goal->rows && start->cols == goal->cols &&
           invariant(start) == invariant(goal);
}
