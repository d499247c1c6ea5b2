/* The positions that an exact search has reached, in a board_set. A key lists the tokens' places,
 * sorted within each class, so positions that only exchange equal tiles are one. */
#ifndef JG_CUSTOM_POSITION_SET_H
#define JG_CUSTOM_POSITION_SET_H

#include "engines/custom/puzzle.h"
#include "search/board_set.h"

/* Starts out zeroed. */
typedef struct {
    const custom_puzzle *game;
    board_set stored;
    int place_bits, per_word;
    position *at; /* the position in hand */
    buffer scratch, path;
} position_set;

/* The start is then in hand. */
outcome jg_position_set_open(position_set *self, const custom_puzzle *game, job *task);
void jg_position_set_free(position_set *self, budget *memory);

static inline stored_board *stored_position(const position_set *self, uint32_t number) {
    return board_set_at(&self->stored, number);
}

/* A number of the search's own, which is 0 at first. */
static inline uint32_t *position_mark(const position_set *self, uint32_t number) {
    return &stored_position(self, number)->links[1];
}

/* A root has the parent 0, and a move of no steps. */
static inline void set_parent(position_set *self, uint32_t number, uint32_t parent, slide move) {
    stored_board *child = stored_position(self, number);
    child->parent = parent;
    child->blank = move.from;
    child->move = move.direction;
    child->flag = (int8_t)move.steps;
}

static inline slide move_to(const position_set *self, uint32_t number) {
    const stored_board *child = stored_position(self, number);
    return (slide){child->blank, child->move, (uint8_t)child->flag};
}

/* Finds the position in hand, or else adds it as a root. */
outcome jg_position_set_add(position_set *self, uint32_t *number, job *task);

/* Takes a position in hand, and returns a cursor for its moves. */
move_cursor jg_position_set_take(position_set *self, uint32_t number);

/* Adds the moves from a root to a position to `path`. */
outcome jg_append_path(position_set *self, uint32_t last, budget *memory);

static inline size_t path_length(const position_set *self) {
    return self->path.size / sizeof(slide);
}

/* For an exact search that has run out of positions, having left out only the paths that are too
 * long to be of use. If there is no solution to beat, that proves that there is none at all. */
static inline void job_note_exhausted(job *task) {
    if (job_length_to_beat(task) > NO_UPPER_BOUND)
        task->answer.unsolvable = true;
    else
        job_raise_bound(task, job_length_to_beat(task));
}

#endif
