/* A custom puzzle as its searches see it, made from a pair of class boards
 * (board/custom/classes.h).
 *
 * The cells that are not walls are "places", numbered in reading order. The blanks and the tiles
 * that the goal asks for are "tokens", numbered class by class, with the blanks as class 0. Filler
 * has no tokens, so a search for one tile on a large board has small states. */
#ifndef JG_CUSTOM_PUZZLE_H
#define JG_CUSTOM_PUZZLE_H

#include "search/answer.h"

enum {
    BLANKS = 0, /* their class */
    NOWHERE = 0xFFFF,
    FILLER = 0xFFFF,   /* in place of a token */
    ANY_CLASS = 0xFFFF /* wanted by a free cell */
};

typedef struct {
    uint16_t next[DIRECTIONS]; /* or NOWHERE */
    uint16_t wanted;           /* the class that the goal wants here */
    uint8_t row, col;
} place_facts;

typedef struct {
    uint16_t first, count; /* its tokens */
    uint16_t home_count;   /* how many places want it; the others are spare */
} tile_class;

/* A position is an array of `tokens + places` numbers: each token's place, and then each place's
 * token. */
typedef uint16_t position;

/* Starts out zeroed. */
typedef struct {
    int rows, cols, places, classes, tokens, blanks;
    bool is_multi;
    bool has_one_goal; /* no token is spare, so `homes` is the only goal position */
    place_facts *place;
    tile_class *tiles_of; /* by class_id */
    uint16_t *class_of;   /* by token */
    position *start;
    uint16_t *homes;    /* by token: a class's first tokens list the places that want it */
    uint16_t *distance; /* by class and place: around the walls to the class's nearest home */
    buffer storage;
} custom_puzzle;

/* The goal may have free cells, and the start may not. */
outcome jg_puzzle_open(custom_puzzle *self, search_problem problem, job *task);

static inline size_t position_bytes(const custom_puzzle *self) {
    return (size_t)(self->tokens + self->places) * sizeof(position);
}

/* Fills in each place's token, from each token's place. */
void jg_complete_position(const custom_puzzle *self, position *at);

/* For a class board with the start's tiles. */
void jg_position_of(const custom_puzzle *self, const jg_board *board, position *at);

bool jg_is_goal_position(const custom_puzzle *self, const position *at);

static inline int distance_home(const custom_puzzle *self, int class_id, int place) {
    return self->distance[class_id * self->places + place];
}

/* ---- Moves ---- */

/* One move of a blank. It has several steps only in the multi-tile metric. */
typedef struct {
    uint16_t from;
    uint8_t direction, steps;
} slide;

/* Takes a blank one step, and returns the token that it has changed places with. */
static inline int step_blank(const custom_puzzle *self, position *at, int from, int to) {
    position *token_at = at + self->tokens, blank = token_at[from], token = token_at[to];
    token_at[to] = blank;
    token_at[from] = token;
    at[blank] = (position)to;
    if (token != FILLER)
        at[token] = (position)from;
    return token;
}

static inline void make_slide(const custom_puzzle *self, position *at, slide move) {
    for (int from = move.from, to; move.steps--; from = to)
        step_blank(self, at, from, to = self->place[from].next[move.direction]);
}

/* Walks through the moves from a position. Begin it with only `previous` set. */
typedef struct {
    slide previous; /* that led here, with no steps at a root; moves that it makes useless are left
                       out */
    slide move;
    int blank;
    int token, token_from, token_to; /* what the last step slid; it may be FILLER */
} move_cursor;

/* With one blank in the multi-tile metric, two moves in one line are one move or none. */
static inline bool is_useless(const custom_puzzle *self, const move_cursor *moves, int to) {
    slide previous = moves->previous;
    if (self->is_multi)
        return previous.steps && (previous.direction ^ moves->move.direction) <= 1;
    return previous.steps && to == previous.from &&
           moves->move.direction == opposite(previous.direction);
}

/* Changes `at` into the next successor. When there are no more, it is as it was at first. */
SPECIALISED bool next_move(const custom_puzzle *self, position *at, move_cursor *moves) {
    slide *move = &moves->move;
    while (moves->blank < self->blanks) {
        int from = at[moves->blank], to = self->place[from].next[move->direction];
        if (to != NOWHERE && at[self->tokens + to] >= self->blanks &&
            (move->steps ? self->is_multi : !is_useless(self, moves, to))) {
            move->from = move->steps++ ? move->from : (uint16_t)from;
            moves->token = step_blank(self, at, moves->token_to = from, moves->token_from = to);
            return true;
        }
        make_slide(self, at,
                   (slide){(uint16_t)from, (uint8_t)opposite(move->direction), move->steps});
        move->steps = 0;
        move->direction = (uint8_t)((move->direction + 1) % DIRECTIONS);
        moves->blank += !move->direction;
    }
    return false;
}

/* Turns a path round, so that it leads from its end to its start. */
void jg_reverse_path(const custom_puzzle *self, slide *path, size_t count);

outcome jg_offer_path(const custom_puzzle *self, const slide *path, size_t count, job *task);

#endif
