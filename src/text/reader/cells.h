/* Splits text into cells and marked rows, without judging whether they make a board. */
#ifndef JG_TEXT_READER_CELLS_H
#define JG_TEXT_READER_CELLS_H

#include "base/buffer.h"
#include "board/board.h"
#include "text/charset.h"

enum {
    MAX_KEPT_CELLS = MAX_CELLS + 1, /* the largest board and an extra number */
    WIDEST_COMPACT_ROW = 8,         /* two rows use up the hexadecimal digits */
    HUGE_NUMBER = 1000000000,       /* stands for any number from here up */
    NOT_A_TILE = HUGE_NUMBER + 1
};

typedef struct {
    uint32_t *values; /* the first MAX_KEPT_CELLS cells, with 0 for any blank */
    int count;
    int rows;                      /* 1 unless rows are marked */
    int first_width, last_width;   /* of the marked rows */
    int inner_width;               /* of the rows between them: 0 if none, -1 if they differ */
    int empty_before, empty_after; /* empty spreadsheet cells at the ends, not in `values` */
    bool compact;                  /* one character a tile */
    int64_t first_number;          /* the first word as a number, or -1 */
    bool ends_in_number;
    int junk_count; /* cells that are NOT_A_TILE */
    span junk;      /* the first of them */
} cell_list;

/* One more than the tile that a character stands for; 0 if it is no tile. */
extern const uint8_t jg_tile_codes[256];

/* `cells` keeps its values in `store`. False if there is no memory. */
bool jg_scan_cells(span text, buffer *store, cell_list *cells);

/* A word of digits as a number; -1 for any other word, or one too long. */
int64_t jg_word_number(span word);

static inline int kept_cells(const cell_list *cells) {
    return cells->count < MAX_KEPT_CELLS ? cells->count : MAX_KEPT_CELLS;
}

#endif
