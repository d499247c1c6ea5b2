/* The blank's moves in each metric, as a small graph of "places".
 *
 * In the single-tile metric a place is the blank's cell, and its moves are u, d, l and r.
 *
 * In the multi-tile metric, moves along columns and along rows alternate, and before a move along a
 * line it does not matter where on that line the blank stands. So a place is a line: the columns,
 * and then the rows. The blank is kept on its first cell. Move number m takes it to cell m of that
 * line, and so to the line that crosses there. */
#ifndef JG_PDB_MOVE_GRAPH_H
#define JG_PDB_MOVE_GRAPH_H

#include "pdb/cell_set.h"

enum {
    LINE_CELLS = 8, /* of a board that has multi-tile tables */
    NO_PLACE = 255
};

typedef struct {
    uint8_t place; /* after the move, or NO_PLACE */
    uint8_t via;   /* the cell that the blank slides to, before it slides on to that place's */
    uint8_t back;  /* the move that undoes it */
} blank_move;

typedef struct {
    int cols, places;
    int width;                  /* 4 or 8: no place has more moves */
    uint8_t cells[TABLE_CELLS]; /* the blank's, by place */
    blank_move moves[TABLE_CELLS][LINE_CELLS];
} move_graph;

move_graph jg_move_graph(puzzle shape, jg_metric metric);

/* Slides the blank along a row or a column, on a board of one byte per cell. */
static inline void slide_blank_to(uint8_t *board, int cols, int from, int to) {
    int step = (from / cols == to / cols ? 1 : cols) * (from < to ? 1 : -1);
    uint8_t blank = board[from];
    for (; from != to; from += step)
        board[from] = board[from + step];
    board[to] = blank;
}

static inline void make_blank_move(const move_graph *graph, uint8_t *board, int from, int move) {
    blank_move made = graph->moves[from][move];
    slide_blank_to(board, graph->cols, graph->cells[from], made.via);
    if (made.via != graph->cells[made.place])
        slide_blank_to(board, graph->cols, made.via, graph->cells[made.place]);
}

#endif
