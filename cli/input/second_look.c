#include "input/second_look.h"

const jg_item *read_as_custom(jg_reader *reader, const char *text, size_t size, int64_t place) {
    jg_reader_set_custom(reader, true);
    jg_reader_feed(reader, text, size);
    jg_reader_feed(reader, NULL, 0);
    for (const jg_item *item; (item = jg_reader_next(reader))->kind != JG_ITEM_END;)
        if (item->kind != JG_ITEM_NOTE && !place--)
            return item;
    return NULL;
}

static int cells_of(const jg_board *board) {
    return board ? jg_board_rows(board) * jg_board_cols(board) : 0;
}

static int copies_of(const jg_board *board, int tile) {
    const uint16_t *tiles = jg_board_tiles(board);
    int count = 0;
    for (int cell = 0, cells = cells_of(board); cell < cells; cell++)
        count += tiles[cell] == tile;
    return count;
}

bool have_same_repeats(const jg_board *start, const jg_board *goal) {
    bool shares_repeat = false, has_same_tiles = cells_of(start) == cells_of(goal);
    for (int cell = 0; goal && cell < cells_of(start); cell++) {
        int tile = jg_board_tiles(start)[cell];
        int here = copies_of(start, tile), there = copies_of(goal, tile);
        shares_repeat |= here > 1 && there > 1 && tile != JG_CELL_FREE;
        has_same_tiles &= here == there;
    }
    return shares_repeat && (has_same_tiles || copies_of(goal, JG_CELL_FREE));
}

bool has_wall(const jg_board *board) {
    return jg_board_is_custom(board) && copies_of(board, JG_CELL_WALL);
}
