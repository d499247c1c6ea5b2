/* Looks for a shorter way to do what a few moves do. That depends only on the moves, and not on the
 * tiles, so it is a small puzzle on the rectangle around the blank's walk. A narrow beam searches
 * it. */
#ifndef JG_SUBOPTIMAL_SEGMENT_H
#define JG_SUBOPTIMAL_SEGMENT_H

#include "engines/suboptimal/beam/beam.h"
#include "search/work.h"

/* Part of a solution. */
typedef struct {
    const jg_board *board; /* only for its shape and its walls */
    int blank;             /* its cell before the moves */
    const char *moves;
    size_t steps;
} segment;

typedef struct {
    int most_moves; /* in the job's metric */
    uint32_t width;
    bool backward;
} segment_terms;

/* Starts out zeroed, and may be used again. */
typedef struct {
    bool is_found;
    partial_solution found; /* its `moves` and `length` are the answer */
    beam search;
    buffer ends[2]; /* each holds a board */
} segment_search;

/* It never pauses. */
outcome jg_search_segment(segment_search *self, segment given, segment_terms terms, job *task);

void jg_segment_search_free(segment_search *self, budget *memory);

/* The blank's cell after some legal steps. */
static inline int blank_after(int blank, int cols, const char *moves, size_t steps) {
    for (size_t i = 0; i < steps; i++)
        blank += move_offset(cols, letter_move(moves[i]));
    return blank;
}

#endif
