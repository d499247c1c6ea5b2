/* The beam search's inner loops: scoring a board's children, and cutting them down to the best.
 * They are compiled twice, with and without AVX2, and give the same results. */
#ifndef JG_SUBOPTIMAL_EXPAND_H
#define JG_SUBOPTIMAL_EXPAND_H

#include "engines/suboptimal/beam/grid.h"

enum {
    GOAL_RANK = -(1 << 29) /* the goal must make the cut, whatever the weights say */
};

/* A board of a layer, or a candidate for the next. Scores are relative within a layer. */
typedef struct {
    uint64_t hash;
    int32_t rank;     /* the whole score */
    int32_t settled;  /* the score without the blank's terms and the windows that hold the blank */
    int32_t distance; /* Manhattan */
    uint32_t parent;  /* in the layer before */
    uint32_t slot;    /* where its cells are, once it is in a layer */
    uint8_t blank[2];
    beam_move last;
} beam_node;

typedef struct {
    beam_node *nodes; /* in their parents' order */
    int32_t *ranks;   /* the same nodes' ranks, side by side for counting */
    uint32_t count;
    int32_t cutoff;        /* a child must rank below this */
    int32_t most_distance; /* and its distance must not exceed this */
    uint64_t generated;
} candidate_list;

typedef struct {
    /* Adds the children of a layer's board number `index`: one for each step or slide in the
     * directions that have a bit in `moves`, and of at most `longest` tiles. */
    void (*expand)(const grid *area, const grid_cell *cells, const beam_node *parent,
                   uint32_t index, unsigned moves, int longest, candidate_list *into);
    /* Keeps the best `width`, or a few less, and lowers the cutoff to match. */
    void (*cut)(candidate_list *list, uint32_t width);
    /* A board's `settled` score from scratch, modulo 2^32. */
    uint32_t (*score)(const grid *area, const grid_cell *cells, const uint8_t blank[2]);
} beam_loops;

const beam_loops *jg_beam_loops(void);

#endif
