#include "engines/custom/scoring.h"

#include <math.h>
#include <string.h>

enum {
    MOST_PAIRED_PLACES = 44, /* beyond which finding the detours takes too much of a second */
    STEP_COST = 16,
    UNSEEN = 0xFF
};

/* A token one step from home costs STEP_COST. These were chosen on generated boards with walls. */
typedef struct {
    double power; /* of a token's distance */
    int detour;   /* for each of its moves */
    int gaps[3];  /* for each step of a gap, by how many of the two homes are in a corridor */
} weighting;

static const weighting styles[SCORING_STYLES] = {
    {1.4, 28, {4, 10, 24}},
    {1.2, 28, {0, 30, 30}},
    {1.2, 14, {6, 20, 20}},
    {1.7, 40, {4, 16, 40}},
};

typedef uint8_t by_two_places[MOST_PAIRED_PLACES][MOST_PAIRED_PLACES];

static bool is_paired(const custom_puzzle *game, int token) {
    return token >= game->blanks && game->tiles_of[game->class_of[token]].count == 1;
}

/* Breadth-first search over the places of two tokens, from their homes. */
static void measure_pair(const custom_puzzle *game, int a, int b, by_two_places moves) {
    uint8_t queue[MOST_PAIRED_PLACES * MOST_PAIRED_PLACES][2] = {
        {(uint8_t)game->homes[a], (uint8_t)game->homes[b]}};
    memset(moves, UNSEEN, sizeof(by_two_places));
    moves[queue[0][0]][queue[0][1]] = 0;
    for (int i = 0, queued = 1; i < queued; i++) {
        int first = queue[i][0], second = queue[i][1];
        for (int move = 0; move < 2 * DIRECTIONS; move++) {
            int x = move < DIRECTIONS ? game->place[first].next[move] : first;
            int y = move < DIRECTIONS ? second : game->place[second].next[move - DIRECTIONS];
            if (x == NOWHERE || y == NOWHERE || x == y || moves[x][y] != UNSEEN)
                continue;
            moves[x][y] = (uint8_t)(moves[first][second] + 1);
            queue[queued][0] = (uint8_t)x;
            queue[queued++][1] = (uint8_t)y;
        }
    }
}

/* Floyd and Warshall's method. */
static void measure_places(const custom_puzzle *game, by_two_places apart) {
    memset(apart, UNSEEN, sizeof(by_two_places));
    for (int place = 0; place < game->places; place++) {
        apart[place][place] = 0;
        for (int move = 0; move < DIRECTIONS; move++)
            if (game->place[place].next[move] != NOWHERE)
                apart[place][game->place[place].next[move]] = 1;
    }
    for (int via = 0; via < game->places; via++)
        for (int x = 0; x < game->places; x++)
            for (int y = 0; y < game->places; y++)
                if (apart[x][via] + apart[via][y] < apart[x][y])
                    apart[x][y] = (uint8_t)(apart[x][via] + apart[via][y]);
}

static bool is_in_corridor(const custom_puzzle *game, int place) {
    int ways = 0;
    for (int move = 0; move < DIRECTIONS; move++)
        ways += game->place[place].next[move] != NOWHERE;
    return ways <= 2;
}

static void note_cost(scoring *self, int a, int x, int b, int y, int cost) {
    const custom_puzzle *game = self->game;
    int row = a * game->places + x;
    ((uint64_t *)self->partners.data)[row] |= UINT64_C(1) << b;
    ((uint8_t *)self->pair_costs.data)[(row * game->tokens + b) * game->places + y] =
        (uint8_t)(cost < UINT8_MAX ? cost : UINT8_MAX);
}

static void score_pair(scoring *self, int a, int b, const weighting *weights, by_two_places apart) {
    const custom_puzzle *game = self->game;
    by_two_places moves;
    measure_pair(game, a, b, moves);
    int home_a = game->homes[a], home_b = game->homes[b];
    int gap = apart[home_a][home_b] == 1
                  ? weights->gaps[is_in_corridor(game, home_a) + is_in_corridor(game, home_b)]
                  : 0;
    for (int x = 0; x < game->places; x++) {
        for (int y = 0; y < game->places; y++) {
            int cost = weights->detour * (moves[x][y] - apart[home_a][x] - apart[home_b][y]) +
                       gap * (apart[x][y] - 1);
            if (moves[x][y] != UNSEEN && cost > 0) {
                note_cost(self, a, x, b, y, cost);
                note_cost(self, b, y, a, x, cost);
            }
        }
    }
}

static outcome score_distances(scoring *self, const weighting *weights, budget *memory) {
    const custom_puzzle *game = self->game;
    size_t places = (size_t)game->places, count = (size_t)game->classes * places;
    /* The costs are followed by the cost of each distance. The blanks' cost nothing. */
    TRY(jg_budget_allocate(&self->costs, memory, count + places, sizeof(int32_t)));
    int32_t *costs = self->costs.data, *by_distance = costs + count;
    for (int distance = 0; distance < game->places; distance++)
        by_distance[distance] =
            (int32_t)(STEP_COST * fmin(pow(distance, weights->power), 8 * distance));
    for (size_t i = places; i < count; i++)
        costs[i] = by_distance[game->distance[i]];
    return DONE;
}

outcome jg_scoring_open(scoring *self, const custom_puzzle *game, int style, budget *memory) {
    const weighting *weights = &styles[style];
    size_t rows = (size_t)game->tokens * (size_t)game->places;
    jg_scoring_free(self, memory);
    self->game = game;
    TRY(score_distances(self, weights, memory));
    if (game->places > MOST_PAIRED_PLACES)
        return DONE;
    TRY(jg_budget_allocate(&self->pair_costs, memory, rows, rows));
    TRY(jg_budget_allocate(&self->partners, memory, rows, sizeof(uint64_t)));
    by_two_places apart;
    measure_places(game, apart);
    for (int a = 0; a < game->tokens; a++)
        for (int b = 0; b < a && is_paired(game, a); b++)
            if (is_paired(game, b))
                score_pair(self, a, b, weights, apart);
    return DONE;
}

void jg_scoring_free(scoring *self, budget *memory) {
    FREE_BUFFERS(memory, &self->costs, &self->partners, &self->pair_costs);
}
