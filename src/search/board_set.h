/* A growing list of boards of any size, each with the way back to the first. It has a hash index,
 * for those kept with jg_positions_keep, which splits one bucket at a time and so never pauses for
 * long. */
#ifndef JG_SEARCH_BOARD_SET_H
#define JG_SEARCH_BOARD_SET_H

#include "search/job.h"

/* Positions are numbered from 1, so that 0 can mean none. */
typedef struct {
    uint32_t parent;
    uint32_t links[2]; /* the index uses the first; the rest is the search's */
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
    block buckets;
    uint32_t bucket_count;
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

/* An empty list whose candidate is the job's start. */
outcome jg_positions_begin(positions *list, job *task);
void jg_positions_free(positions *list, budget *memory);

void jg_positions_store(const positions *list, position *into, const jg_board *board);

/* The number of an equal board in the index, or 0. */
uint32_t jg_positions_find(const positions *list, const position *board);

/* Adds the candidate to the list and the index. */
outcome jg_positions_keep(positions *list, job *task);

/* Makes one step in place, unless it is off the board. */
bool jg_positions_slide(const positions *list, position *board, int move);

/* Makes room for the children of this many parents. It may move every position. */
outcome jg_positions_reserve(positions *list, int parents, job *task);

/* Makes `child` from `parent` and `move`, unless that is off the board or a step back. */
bool jg_positions_try(const positions *list, uint32_t parent, int move, position *child);

void jg_positions_unpack(const positions *list, const position *board, uint16_t *tiles);

/* Makes the job's proven answer the path to `last`. */
outcome jg_positions_answer(const positions *list, const position *last, job *task);

#endif
