/* A census counts the boards at each distance from a goal, by a parallel breadth-first search of
 * the whole puzzle in two bits per board. */
#ifndef JG_SMALL_CENSUS_H
#define JG_SMALL_CENSUS_H

#include "search/job.h"

enum {
    CENSUS_CELLS = 12,
    MOST_DISTANCES = 128
};

/* Starts out zeroed but for the first two fields. */
typedef struct {
    const jg_board *goal;
    int last_distance; /* to stop at, with its boards still marked */
    int distance;      /* of the layer in hand; when DONE, of the last that has any boards */
    uint64_t counts[MOST_DISTANCES];
    pages marks;
    size_t words;
    bool multi;
    int64_t passing[16]
                   [16]; /* the change in the halved rank, by the tile and the one that it passes */
    double deadline;
    atomic_size_t next_word;
    atomic_uint_least64_t found;
    uint64_t total;
} census;

/* A step function, whose state is a census. It fills `counts` up to, but not including,
 * `last_distance`. */
outcome jg_census_step(void *state, job *task);

/* Sets `board` to the first board at `last_distance` whose number is at least `*from`, and `*from`
 * to that number. False if there is none. */
bool jg_census_next_board(const census *self, uint64_t *from, jg_board *board);

#endif
