/* Self-play on generated boards. A game goes on from one training step to the next, a stretch of
 * layers at a time, so that large boards teach as often as small ones. */
#ifndef FIT_GAME_H
#define FIT_GAME_H

#include "engines/suboptimal/beam/beam.h"
#include "engines/suboptimal/sweep.h"
#include "gradient.h"

enum {
    GAMES = 24,
    STRETCH = 256,        /* layers */
    TRUSTED_LAYERS = 192, /* in later ones, the winner would only echo the scores */
    SAMPLE_EVERY = 4,     /* neighbouring layers say much the same */
    SAMPLES = STRETCH / SAMPLE_EVERY
};

/* Some boards of a layer, and what their scores depended on. */
typedef struct {
    scored_board rivals[RIVALS];
    int phase;
    int32_t drift[2][JG_MAX_SIDE];
} layer_sample;

/* Sums, for the progress report. */
typedef struct {
    double loss, samples, games, stalls, moves, distance;
} tally;

/* Starts out zeroed, but for `number` and `seed`. */
typedef struct {
    int number; /* decides the sizes of its boards */
    uint64_t seed;
    gradient slopes;
    tally counts;

    partial_solution board;
    int first_distance, distance, moves;
    sweeper sweeps;
    beam search;
    buffer ranks; /* by entry of the beam's history */
    layer_sample samples[SAMPLES];
    buffer cells; /* of the samples */
} game;

typedef struct {
    const network *net;
    int children; /* per layer, which decides the beam's width */
    int longest_side;
    budget *memory;
} game_rules;

/* Plays about STRETCH layers, and sets `slopes` to what they teach. */
outcome play_game(game *self, const game_rules *rules);

#endif
