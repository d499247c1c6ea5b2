#include "pdb/move_graph.h"

#include <assert.h>
#include <string.h>

static void add_cells(move_graph *graph, puzzle shape) {
    graph->places = puzzle_cells(shape);
    for (int cell = 0; cell < graph->places; cell++) {
        graph->cells[cell] = (uint8_t)cell;
        for (int move = 0; move < DIRECTIONS; move++) {
            int next = neighbour(shape.rows, shape.cols, cell, move);
            if (next >= 0)
                graph->moves[cell][move] =
                    (blank_move){(uint8_t)next, (uint8_t)next, (uint8_t)opposite(move)};
        }
    }
}

static void add_lines(move_graph *graph, puzzle shape) {
    assert(shape.rows <= LINE_CELLS && shape.cols <= LINE_CELLS);
    graph->places = shape.cols + shape.rows;
    if (shape.rows > DIRECTIONS || shape.cols > DIRECTIONS)
        graph->width = LINE_CELLS;
    for (int cell = 0; cell < puzzle_cells(shape); cell++) {
        uint8_t row = (uint8_t)(cell / shape.cols), col = (uint8_t)(cell % shape.cols),
                row_place = (uint8_t)(shape.cols + row);
        graph->cells[col] = col;
        graph->cells[row_place] = (uint8_t)(cell - col);
        graph->moves[col][row] = (blank_move){row_place, (uint8_t)cell, col};
        graph->moves[row_place][col] = (blank_move){col, (uint8_t)cell, row};
    }
}

move_graph jg_move_graph(puzzle shape, jg_metric metric) {
    move_graph graph = {.cols = shape.cols, .width = DIRECTIONS};
    memset(graph.moves, NO_PLACE, sizeof graph.moves);
    (metric == JG_METRIC_MULTI ? add_lines : add_cells)(&graph, shape);
    return graph;
}
