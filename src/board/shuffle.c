/* Uniform random boards. */
#include "base/error.h"
#include "base/random.h"
#include "board/board.h"

jg_board *jg_scramble(const jg_board *goal, bool solvable, uint64_t *seed, jg_error *error) {
    if (!goal || !seed) {
        jg_fail(error, JG_ERROR_INPUT, "a goal and a seed are needed");
        return NULL;
    }
    jg_board *board = jg_check_ordinary(goal, error) ? NULL : jg_board_copy(goal, error);
    if (!board)
        return NULL;
    board->tiles[0] = 0;
    for (int cell = 1; cell < board_cells(board); cell++) {
        uint32_t other = random_under(seed, (uint32_t)cell + 1);
        board->tiles[cell] = (uint16_t)cell;
        board->tiles[cell] = board->tiles[other];
        board->tiles[other] = (uint16_t)cell;
    }
    /* Swapping two tiles pairs the two halves off, so the result stays uniform. */
    bool swap = jg_solvable(board, goal) != solvable;
    for (uint16_t *tile = board->tiles; swap && tile < board->tiles + board_cells(board); tile++)
        *tile = (uint16_t)(*tile == 1 ? 2 : *tile == 2 ? 1 : *tile);
    return board;
}
