/* How beam search ranks the positions of a custom puzzle; less is better. It is no lower bound.
 *
 * Each token costs by its distance from home. On small boards each pair of tokens has two more
 * costs:
 *
 *   - The detour that the two would need to pass each other on an empty board. That is a linear
 *     conflict where there are no walls, and far more in a corridor.
 *   - If their homes adjoin, the gap between them. Tiles can enter a corridor only as a train, and
 *     forming one often takes them farther from home. */
#ifndef JG_CUSTOM_SCORING_H
#define JG_CUSTOM_SCORING_H

#include "engines/custom/puzzle.h"

enum {
    SCORING_STYLES = 4
};

/* Starts out zeroed, and may be opened again. */
typedef struct {
    const custom_puzzle *game;
    buffer costs;      /* int32_t, by class and place */
    buffer partners;   /* uint64_t, by token and place: the tokens that it may have a cost with; or
                          empty */
    buffer pair_costs; /* uint8_t, by token, place, other token and its place */
} scoring;

/* Each `style`, from 0, weighs the costs differently. The first gives the shortest solutions,
 * but a beam that it traps may get through with another. */
outcome jg_scoring_open(scoring *self, const custom_puzzle *game, int style, budget *memory);
void jg_scoring_free(scoring *self, budget *memory);

/* What one token adds to the score by being at `place`, with the others as in `at`. */
static inline int token_score(const scoring *self, const position *at, int token, int place) {
    const custom_puzzle *game = self->game;
    int score = ((const int32_t *)self->costs.data)[game->class_of[token] * game->places + place];
    if (!self->partners.data)
        return score;
    int row = token * game->places + place;
    const uint8_t *costs =
        (const uint8_t *)self->pair_costs.data + row * game->tokens * game->places;
    for (uint64_t rest = ((const uint64_t *)self->partners.data)[row]; rest; rest &= rest - 1)
        score += costs[lowest_bit64(rest) * game->places + at[lowest_bit64(rest)]];
    return score;
}

#endif
