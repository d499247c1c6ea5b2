/* The nodes and the inner loop of the multi-tile search on labelled tables. */
#ifndef JG_MULTI_SLIDE_EXPAND_H
#define JG_MULTI_SLIDE_EXPAND_H

#include "pdb/labelled/slide_heuristic.h"

enum {
    SLIDE_BATCH = 64, /* the most parents at once */
    TRAIL_BITS = 3    /* for one move */
};

/* A trail is a 1, followed by as many of the first moves from the search's root as fit. */
static const uint64_t EMPTY_TRAIL = 1, FULL_TRAIL = UINT64_C(1) << (64 - TRAIL_BITS);

typedef struct {
    uint64_t boards[PACKINGS];
    uint64_t trail;
    fsm_state moves;
    uint8_t depth, estimates[SLIDE_VIEWS];
    uint8_t line; /* plus MOST_LINES if it aims at the goal's row */
} slide_node;

/* One look-up: one move of one parent. */
typedef struct {
    const slide_node *parent;
    const slide_step *steps; /* the move's, by packing */
    const uint8_t *byte;
    uint64_t boards[SLIDE_VIEWS];
    uint8_t move, view, bit, estimates[SLIDE_VIEWS];
} slide_probe;

typedef struct {
    int children, generated;
    const slide_node *goal; /* among the children, or NULL */
} slide_expansion;

/* Writes those children of `count` nodes that may still reach their goal within `bound`. `probes`
 * has room for one per child. */
typedef slide_expansion (*slide_expander)(const slide_heuristic *heuristic,
                                          const slide_node *parents, int count, int bound,
                                          slide_node *children, slide_probe *probes);

/* For this processor. */
slide_expander jg_slide_expander(void);

#endif
