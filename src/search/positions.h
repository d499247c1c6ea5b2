/* A growing list of boards of any size, each with the way back to the start. A search threads its
 * own index (a tree, a hash table) through the links. */
#ifndef JG_SEARCH_POSITIONS_H
#define JG_SEARCH_POSITIONS_H

#include "search/job.h"

/* Positions are numbered from 1, so that 0 can mean none. */
typedef struct {
    uint32_t parent;
    uint32_t links[2];
    uint16_t blank;
    uint8_t move; /* that led here; DIRECTIONS for the start */
    int8_t flag;
    uint64_t key[]; /* the tiles, tightly packed */
} position;

typedef struct {
    int rows, cols, tile_bits, key_words;
    size_t stride;
    uint32_t count;
    block items; /* the goal, the positions, then free places */
} positions;

static inline position *position_at(const positions *list, uint32_t index) {
    return (position *)((char *)list->items.data + index * list->stride);
}

/* The first free place. Adding one to `count` keeps the board that is there. */
static inline position *positions_candidate(const positions *list) {
    return position_at(list, list->count + 1);
}

static inline int positions_compare(const positions *list, const position *a, const position *b) {
    int word = 0;
    while (word + 1 < list->key_words && a->key[word] == b->key[word])
        word++;
    return (a->key[word] > b->key[word]) - (a->key[word] < b->key[word]);
}

static inline bool positions_is_goal(const positions *list, const position *board) {
    return positions_compare(list, board, position_at(list, 0)) == 0;
}

/* The start becomes position 1. */
outcome jg_positions_begin(positions *list, job *task);

/* Makes room for the children of this many parents. It may move every position. */
outcome jg_positions_reserve(positions *list, int parents, job *task);

/* Makes `child` from `parent` and `move`, unless that is off the board or a step back. */
bool jg_positions_try(const positions *list, uint32_t parent, int move, position *child);

void jg_positions_unpack(const positions *list, const position *board, uint16_t *tiles);

/* Makes the job's proven answer the path to `last`. */
outcome jg_positions_answer(const positions *list, const position *last, job *task);

#endif
