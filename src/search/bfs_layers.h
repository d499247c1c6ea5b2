/* A breadth-first wave over an array indexed by Cantor rank: the part that bfs, bibfs and the
 * distance tables have in common. */
#ifndef JG_SEARCH_BFS_LAYERS_H
#define JG_SEARCH_BFS_LAYERS_H

#include "board/packed.h"
#include "board/ranking.h"
#include "search/answer.h"

/* A byte a permutation: 0 if unvisited, else a tag from 1 to 63 above the move that led there. */
typedef struct {
    int cells;
    int neighbours[PACKED_CELLS][DIRECTIONS];
    buffer marks;
    uint64_t visited;
} rank_map;

typedef struct {
    buffer layer, next_layer; /* of packed boards */
    size_t count, next_count, expanded;
    int depth; /* of `layer` */
    bool met;
    packed meeting; /* if met: one move beyond `layer` */
} bfs_layers;

outcome jg_rank_map_new(rank_map *map, int rows, int cols, job *task);

static inline uint8_t *rank_map_mark(const rank_map *map, packed board) {
    return (uint8_t *)map->marks.data + cantor_rank(board, map->cells);
}

static inline packed pack_board(const jg_board *board) {
    return pack(board->tiles, board_cells(board), board_blank(board));
}

/* The board before `move`. */
static inline packed rank_map_undo(const rank_map *map, packed board, int move) {
    return packed_move(board, opposite(move), map->neighbours[packed_blank(board)][opposite(move)]);
}

/* Writes the `count` moves that lead from `board` back to where its wave began. */
void jg_rank_map_retrace(const rank_map *map, packed board, int count, const char *letters,
                         char *moves);

outcome jg_bfs_layers_begin(bfs_layers *layers, rank_map *map, packed root, int tag, job *task);

/* Expands the layer, marking new boards with `tag`. DONE when the next layer has taken its place,
 * or as soon as it meets a board marked `other_tag`. */
outcome jg_bfs_layers_advance(bfs_layers *layers, rank_map *map, int tag, int other_tag, job *task);

/* Makes the job's answer the path through `middle`, which the wave from the start reached by its
 * last move at depth `before`, and the wave from the goal at depth `after`. */
outcome jg_bfs_layers_offer_path(const rank_map *map, packed middle, int before, int after,
                                 job *task);

void jg_bfs_layers_free(bfs_layers *layers, budget *memory);

#endif
