/* Custom boards as users write them. A cell holds 0 for a blank, a tile's number, a word's code, a
 * wall or a free cell (JG_CELL_* in jiugong/boards.h). The words follow the tiles in memory, as
 * strings in strcmp order, so equal boards have equal bytes. */
#ifndef JG_BOARD_CUSTOM_CELLS_H
#define JG_BOARD_CUSTOM_CELLS_H

#include "base/buffer.h"
#include "board/board.h"

enum {
    CELL_TEXT_SIZE = 32,
    NO_SUCH_TILE = -1
};

#define FREE_CELL_IN_START N_("the start has a ?, which only a goal may have")

static inline bool is_word(const jg_board *board, int tile) {
    return board->is_custom && tile >= JG_CELL_WORD && tile < JG_CELL_WALL;
}

/* Whether jg_board_from_cells takes this text for a cell. */
bool jg_is_cell_text(const char *text);

/* As jg_board_from_cells, for a checked shape and checked texts. The board lies in `store`. NULL if
 * there is no memory. */
jg_board *jg_spell_board(buffer *store, int rows, int cols, const char *const *cells);

/* How a tile of this board, a blank, a wall or a free cell is written. It may be put in `room`. */
const char *jg_cell_text(const jg_board *board, int tile, char room[CELL_TEXT_SIZE]);

/* The reverse: what this board's cells would hold for a text; or NO_SUCH_TILE. */
int jg_cell_value(const jg_board *board, const char *text);

#endif
