/* The named goals. */
#include "base/error.h"
#include "board/board.h"

static void fill_snail(jg_board *board) {
    static const int clockwise[] = {RIGHT, DOWN, LEFT, UP};
    int cells = board_cells(board), cell = 0, turns = 0;
    for (int i = 0; i < cells; i++)
        board->tiles[i] = 0;
    for (int tile = 1; tile < cells; tile++) {
        board->tiles[cell] = (uint16_t)tile;
        int next = neighbour(board->rows, board->cols, cell, clockwise[turns % 4]);
        if (next < 0 || board->tiles[next])
            next = neighbour(board->rows, board->cols, cell, clockwise[++turns % 4]);
        cell = next;
    }
}

void jg_fill_goal(jg_board *board, jg_goal goal) {
    if (goal == JG_GOAL_SNAIL) {
        fill_snail(board);
        return;
    }
    int cells = board_cells(board);
    for (int cell = 0; cell < cells; cell++)
        board->tiles[cell] = (uint16_t)(cell + (goal == JG_GOAL_LAST));
    if (goal == JG_GOAL_LAST)
        board->tiles[cells - 1] = 0;
}

jg_code jg_check_goal_name(jg_goal goal, jg_error *error) {
    if ((unsigned)goal > JG_GOAL_SNAIL)
        return jg_fail(error, JG_ERROR_INPUT, "there is no goal number %d", (int)goal);
    return JG_OK;
}

jg_board *jg_board_goal(int rows, int cols, jg_goal goal, jg_error *error) {
    jg_board *board = jg_check_goal_name(goal, error) ? NULL : jg_board_allocate(rows, cols, error);
    if (board)
        jg_fill_goal(board, goal);
    return board;
}
