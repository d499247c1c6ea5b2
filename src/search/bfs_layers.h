/* Breadth-first search, a layer at a time, with the visited boards in an array indexed by Cantor
 * rank. bfs, bibfs and the distance tables all use it. */
#ifndef JG_SEARCH_BFS_LAYERS_H
#define JG_SEARCH_BFS_LAYERS_H

#include "board/packed.h"
#include "board/ranking.h"
#include "search/answer.h"

/* One mark per permutation: 0 if it is unvisited, and else a visited_mark. */
typedef struct {
    int cells;
    int neighbours[PACKED_CELLS][DIRECTIONS];
    unsigned exits[PACKED_CELLS]; /* the legal moves, a bit each */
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

/* Whether the memory limit has room for the map, and a useful share of the layers. */
bool jg_rank_map_fits(int cells, budget *memory);

/* It reuses `marks`, if that is large enough. */
outcome jg_rank_map_new(rank_map *map, int rows, int cols, job *task);

/* The tag, from 1 to 63, is the caller's. `move` is the one that led to the board. */
static inline uint8_t visited_mark(int tag, int move) {
    return (uint8_t)(tag << 2 | move);
}

/* Nine cells are compiled apart, so that ranking the usual board needs no loop. */
static inline uint8_t *rank_map_mark(const rank_map *map, packed board) {
    return (uint8_t *)map->marks.data +
           (map->cells == 9 ? cantor_rank(board, 9) : cantor_rank(board, map->cells));
}

static inline packed pack_board(const jg_board *board) {
    return pack(board->tiles, board_cells(board), board_blank(board));
}

/* The board before `move`. */
static inline packed rank_map_undo(const rank_map *map, packed board, int move) {
    return packed_move(board, opposite(move), map->neighbours[packed_blank(board)][opposite(move)]);
}

/* Writes the `count` moves that lead from `board` back to the root of its search. */
void jg_rank_map_retrace(const rank_map *map, packed board, int count, const char *letters,
                         char *moves);

outcome jg_bfs_layers_begin(bfs_layers *layers, rank_map *map, packed root, int tag, job *task);

/* Expands the layer, marking new boards with `tag`. DONE when the next layer has taken its place,
 * or as soon as it meets a board marked `other_tag`. */
outcome jg_bfs_layers_advance(bfs_layers *layers, rank_map *map, int tag, int other_tag, job *task);

/* Offers the job the path through `middle`. The search from the start reached that board at depth
 * `before`, by its packed_last_move, and the search from the goal reached it at depth `after`. */
outcome jg_bfs_layers_offer_path(const rank_map *map, packed middle, int before, int after,
                                 job *task);

void jg_bfs_layers_free(bfs_layers *layers, budget *memory);

#endif
