/* Lists the boards at one distance from the job's goal, by breadth-first search. It serves where
 * there is no census: on large boards, and on custom ones. */
#ifndef JG_API_LAYERS_H
#define JG_API_LAYERS_H

#include "api/solver.h"
#include "search/board_set.h"

/* Starts out zeroed. */
typedef struct {
    board_set set;
    uint32_t expanded, layer_end; /* in the end, the last layer is the boards after `expanded` */
    int distance, wanted;
    buffer board;
} layer_search;

/* `distance` stays below `wanted` if no board is so far. Free the search even if this fails. */
jg_code jg_search_layers(layer_search *self, jg_solver *solver, int wanted, double seconds,
                         double nodes, jg_error *error);

void jg_layer_search_free(layer_search *self, budget *memory);

/* A set stores no walls, so `board` must have the puzzle's already. */
static inline void unpack_beside_walls(const board_set *set, uint32_t number, jg_board *board) {
    for (int cell = 0; cell < board_cells(board); cell++)
        if (!board->is_custom || board->tiles[cell] != JG_CELL_WALL)
            board->tiles[cell] = (uint16_t)stored_tile(set, board_set_at(set, number), cell);
}

/* Adds the board unless the set has it. */
outcome jg_remember_board(board_set *set, const jg_board *board, job *task);

#endif
