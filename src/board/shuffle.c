/* Well shuffled boards: uniform ones, or for a custom goal the end of a long walk. */
#include "base/error.h"
#include "base/random.h"
#include "board/legal_moves.h"

enum {
    MOVES_PER_PAIR_OF_CELLS = 16,
    LONGEST_SHUFFLE = 1 << 24,
    SHUFFLES = 16 /* while they end on the goal, as they must on some tiny puzzles */
};

/* The walk's length is random too, since on a ring it has no other choice to make. */
static jg_board *shuffle_custom(const jg_board *goal, bool solvable, uint64_t *seed,
                                jg_error *error) {
    if (!solvable)
        jg_fail(error, JG_ERROR_INPUT, "an unsolvable board needs an ordinary goal");
    if (!solvable || jg_check_playable(goal, JG_METRIC_SINGLE, error))
        return NULL;
    jg_board *board = jg_board_copy(goal, error);
    uint32_t least = (uint32_t)(MOVES_PER_PAIR_OF_CELLS * board_cells(goal) * board_cells(goal));
    least = least < LONGEST_SHUFFLE ? least : LONGEST_SHUFFLE;
    for (int left = SHUFFLES; left && jg_board_equal(board, goal); left--) {
        if (!jg_wander(board, least + random_under(seed, least), JG_METRIC_SINGLE, seed)) {
            jg_fail_memory(error);
            jg_board_free(board);
            return NULL;
        }
    }
    return board;
}

jg_board *jg_scramble(const jg_board *goal, bool solvable, uint64_t *seed, jg_error *error) {
    if (!goal || !seed) {
        jg_fail(error, JG_ERROR_INPUT, "a goal and a seed are needed");
        return NULL;
    }
    if (goal->is_custom)
        return shuffle_custom(goal, solvable, seed, error);
    jg_board *board = jg_board_copy(goal, error);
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
