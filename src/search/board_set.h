/* A growing set of boards of any size, each with a link to its parent. Boards that are added with
 * jg_board_set_keep also go into a hash index. While that is small it doubles, which is quickest.
 * Then it grows by linear hashing, which splits one bucket per insertion, and so never pauses.
 *
 * A new board is built in the first free place, the "candidate", and is then kept or overwritten.
 */
#ifndef JG_SEARCH_BOARD_SET_H
#define JG_SEARCH_BOARD_SET_H

#include "search/answer.h"

#include <string.h>

/* Boards are numbered from 1, so that 0 can mean none. */
typedef struct {
    uint32_t parent;
    uint32_t links[2]; /* the hash index uses the first; the rest, and `flag`, are the search's */
    uint16_t blank;
    uint8_t move; /* that led here; DIRECTIONS for the start */
    int8_t flag;
    uint64_t key[]; /* the tiles, tightly packed */
} stored_board;

typedef struct {
    int rows, cols, tile_bits, key_words;
    size_t stride;
    uint32_t count;
    buffer items; /* the goal in place 0, the boards, then free places */
    buffer buckets;
    uint32_t bucket_count;
    uint32_t round_size; /* the largest power of two up to that */
} board_set;

static inline stored_board *board_set_at(const board_set *set, uint32_t index) {
    return (stored_board *)((char *)set->items.data + index * set->stride);
}

/* The first free place. Adding one to `count` keeps the board that is there. */
static inline stored_board *board_set_candidate(const board_set *set) {
    return board_set_at(set, set->count + 1);
}

static inline int board_set_compare(const board_set *set, const stored_board *a,
                                    const stored_board *b) {
    int word = 0;
    while (word + 1 < set->key_words && a->key[word] == b->key[word])
        word++;
    return (a->key[word] > b->key[word]) - (a->key[word] < b->key[word]);
}

static inline bool board_set_is_goal(const board_set *set, const stored_board *board) {
    return board_set_compare(set, board, board_set_at(set, 0)) == 0;
}

static inline uint64_t stored_tile(const board_set *set, const stored_board *board, int cell) {
    unsigned bit = (unsigned)(cell * set->tile_bits);
    return board->key[bit / 64] >> bit % 64 & ((UINT64_C(1) << set->tile_bits) - 1);
}

static inline void toggle_tile(const board_set *set, stored_board *board, int cell, uint64_t tile) {
    unsigned bit = (unsigned)(cell * set->tile_bits);
    board->key[bit / 64] ^= tile << bit % 64;
}

/* Makes a legal move in place. */
static inline void board_set_move(const board_set *set, stored_board *board, int move) {
    int cell = board->blank + move_offset(set->cols, move);
    uint64_t tile = stored_tile(set, board, cell);
    toggle_tile(set, board, cell, tile);
    toggle_tile(set, board, board->blank, tile);
    board->blank = (uint16_t)cell;
    board->move = (uint8_t)move;
}

/* Makes `child` from `parent` and a legal move. */
static inline void board_set_make_child(const board_set *set, uint32_t parent, int move,
                                        stored_board *child) {
    const stored_board *from = board_set_at(set, parent);
    *child = (stored_board){.parent = parent, .blank = from->blank};
    child->key[0] = from->key[0];
    if (set->key_words > 1) /* most boards fit one word, and so need no call */
        memcpy(child->key, from->key, (size_t)set->key_words * sizeof *from->key);
    board_set_move(set, child, move);
}

/* An empty set whose candidate is the job's start. */
outcome jg_board_set_begin(board_set *set, job *task);

/* An empty set for keys of the caller's own making. */
outcome jg_board_set_open(board_set *set, int key_words, job *task);

void jg_board_set_free(board_set *set, budget *memory);

void jg_board_set_store(const board_set *set, stored_board *into, const jg_board *board);

/* The number of an equal board in the index, or 0. */
uint32_t jg_board_set_find(const board_set *set, const stored_board *board);

/* Adds the candidate to the set and its index. */
outcome jg_board_set_keep(board_set *set, job *task);

/* Makes one step in place, unless it is off the board. */
bool jg_board_set_slide(const board_set *set, stored_board *board, int move);

/* Makes room for the children of this many parents. It may move every board in memory. */
outcome jg_board_set_reserve(board_set *set, int parents, job *task);

/* Makes `child` from `parent` and `move`, unless that is off the board or a step back. */
bool jg_board_set_try(const board_set *set, uint32_t parent, int move, stored_board *child);

void jg_board_set_unpack(const board_set *set, const stored_board *board, uint16_t *tiles);

/* The moves from the set's first board to `last`: their number, and their letters. */
size_t jg_board_set_depth(const board_set *set, const stored_board *last);
void jg_board_set_path(const board_set *set, const stored_board *last, size_t depth, char *moves);

/* Offers the job the path to `last`. That does not claim that it is shortest. */
outcome jg_board_set_offer_path(const board_set *set, const stored_board *last, job *task);

#endif
