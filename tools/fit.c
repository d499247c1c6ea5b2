/* Fits the beam search's weights, and prints src/engines/suboptimal/weights.c. The result depends
 * only on the seed and the number of steps.
 *
 * It plays generated boards with the weights so far. In each layer of a beam that reached the goal,
 * one board lay on the path to it; the weights are moved to rank it above a sample of the
 * others, by a softmax loss and Adam. */
#include "engines/suboptimal/beam.h"
#include "os/thread_pool.h"

#include <math.h>
#include <stdio.h>
#include <string.h>

enum {
    GAMES_PER_STEP = 16,
    RIVALS = 12,
    LAYER_STRIDE = 3, /* neighbouring layers say much the same */
    LONGEST_GAME = 2400,
    MOST_CELLS = 144,
    MOST_FEATURES = MOST_CELLS * (NEARBY + TILE_FEATURES),
    UNITS = 32 /* of score, to one unit of log odds */
};

static const double RATE = 0.012, DECAY = 0.02;

typedef struct {
    uint8_t tiles[RIVALS][MOST_CELLS];
    int phase;
} layer_sample;

typedef struct {
    partial_solution board;
    beam search;
    layer_sample samples[LONGEST_GAME / LAYER_STRIDE + 1];
    double gradient[PHASES][WEIGHTS];
    double stretch; /* the length over the Manhattan distance; 0 if it got stuck */
} game;

typedef struct {
    uint64_t seed;
    int step;
    uint32_t width;
    atomic_int next_game;
    budget memory;
    pair_numbers numbers;
    evaluation evaluator;
    int16_t rounded[PHASES][WEIGHTS];
    /* The last row is shared by all phases, so that rare features learn from every one. */
    double weights[PHASES + 1][WEIGHTS], mean[PHASES + 1][WEIGHTS], power[PHASES + 1][WEIGHTS];
    game games[GAMES_PER_STEP];
} trainer;

static uint32_t random_below(uint64_t *seed, uint32_t limit) {
    *seed = *seed * 6364136223846793005U + 1442695040888963407U;
    return (uint32_t)(((*seed ^ *seed >> 31) * 0xBF58476D1CE4E5B9U >> 32) * limit >> 32);
}

static void must(bool condition) {
    if (!condition) {
        fputs("fit: out of memory\n", stderr);
        exit(1);
    }
}

/* Some are shuffled thoroughly, and some less so. Half of the goals have the blank in a corner. */
static void deal(trainer *self, game *play, uint64_t *seed) {
    static const int shapes[GAMES_PER_STEP][2] = {{5, 5}, {5, 5}, {5, 5},   {4, 6},  {3, 9}, {6, 6},
                                                  {6, 6}, {6, 6}, {5, 8},   {7, 7},  {7, 7}, {7, 7},
                                                  {7, 7}, {8, 8}, {10, 10}, {12, 12}};
    const int *shape = shapes[play - self->games];
    jg_board *goal = jg_board_goal(shape[0], shape[1], JG_GOAL_LAST, NULL);
    must(goal);
    for (uint32_t steps = random_below(seed, 2) * 300; steps; steps--)
        jg_board_apply(goal, &"udlr"[random_below(seed, 4)], 1);
    jg_board *start = jg_board_copy(goal, NULL);
    must(start);
    for (uint32_t steps = 2000U << random_below(seed, 7); steps; steps--)
        jg_board_apply(start, &"udlr"[random_below(seed, 4)], 1);
    must(!jg_partial_begin(&play->board, start, goal, &self->memory));
    jg_board_free(start);
    jg_board_free(goal);
}

/* The same terms as the beam sums. Returns their number. */
static int list_features(const trainer *self, const game *play, const tile_features *tile_table,
                         const uint8_t *tiles, int *features, int *squared) {
    int cells = play->search.cells, count = 0;
    uint8_t codes[MOST_CELLS + 1] = {0};
    codes[cells] = WALL_CODE;
    *squared = 0;
    for (int cell = 0; cell < cells; cell++) {
        const tile_features *found = &tile_table[tiles[cell] * cells + cell];
        codes[cell] = (uint8_t)found->code;
        *squared += found->squared;
        for (int i = 0; i < found->feature_count; i++)
            features[count++] = found->features[i];
    }
    for (int cell = 0; cell < cells; cell++) {
        for (int near = 0; near < NEARBY; near++) {
            int other = play->search.nearby[cell][near];
            if (near < NEARBY / 2 || other == cells)
                features[count++] = self->numbers[codes[cell]][near][codes[other]];
        }
    }
    return count;
}

static void learn_layer(const trainer *self, game *play, const tile_features *tile_table,
                        const uint8_t *winner, const layer_sample *sample) {
    int features[RIVALS + 1][MOST_FEATURES], counts[RIVALS + 1];
    double odds[RIVALS + 1], total = 0, winners_score = 0;
    for (int i = 0; i <= RIVALS; i++) {
        int squared;
        counts[i] = list_features(self, play, tile_table, i ? sample->tiles[i - 1] : winner,
                                  features[i], &squared);
        int score = SQUARE_WEIGHT * squared;
        for (int f = 0; f < counts[i]; f++)
            score += self->rounded[sample->phase][features[i][f]];
        winners_score = i ? winners_score : score;
        total += odds[i] = exp(fmin((winners_score - score) / UNITS, 50));
    }
    for (int i = 0; i <= RIVALS; i++)
        for (int f = 0; f < counts[i]; f++)
            play->gradient[sample->phase][features[i][f]] += !i - odds[i] / total;
}

static void learn_game(const trainer *self, game *play) {
    const beam *search = &play->search;
    int cells = search->cells, blank = search->blank_tile;
    uint8_t moves[LONGEST_GAME], tiles[MOST_CELLS] = {0};
    tile_features *tile_table = calloc((size_t)cells * (size_t)cells, sizeof *tile_table);
    must(tile_table);
    for (int tile = 0; tile < cells; tile++) {
        tiles[tile] = (uint8_t)tile;
        for (int cell = 0; cell < cells; cell++)
            tile_table[tile * cells + cell] =
                jg_tile_features(&play->board, play->board.tiles[tile], cell);
    }
    jg_beam_path(search, search->depth, search->best, moves);
    for (int depth = 1; depth <= search->depth; depth++) {
        int next = search->beside[blank][moves[depth - 1]];
        tiles[blank] = tiles[next];
        tiles[blank = next] = (uint8_t)search->blank_tile;
        if (depth % LAYER_STRIDE == 0)
            learn_layer(self, play, tile_table, tiles, &play->samples[depth / LAYER_STRIDE]);
    }
    free(tile_table);
}

static void play_game(trainer *self, int number) {
    game *play = &self->games[number];
    beam *search = &play->search;
    uint64_t seed = (self->seed << 32) + (uint64_t)self->step * GAMES_PER_STEP + (uint64_t)number;
    deal(self, play, &seed);
    memset(play->gradient, 0, sizeof play->gradient);
    play->stretch = 0;
    int distance = jg_partial_distance(&play->board);
    must(!jg_beam_begin(search, &play->board, play->board.open, &self->evaluator, self->width,
                        &self->memory));
    while (search->count && search->depth < 2 * distance + 40 && search->depth < LONGEST_GAME) {
        if (!beam_state_at(search, search->best)->distance) {
            play->stretch = (double)search->depth / distance;
            learn_game(self, play);
            return;
        }
        int phase = search->phase;
        outcome advanced;
        while ((advanced = jg_beam_advance(search, &self->memory)) == MORE)
            continue;
        must(advanced == DONE);
        if (search->depth % LAYER_STRIDE)
            continue;
        layer_sample *sample = &play->samples[search->depth / LAYER_STRIDE];
        sample->phase = phase;
        for (int i = 0; i < RIVALS; i++)
            memcpy(sample->tiles[i],
                   beam_state_at(search, random_below(&seed, search->count))->cells +
                       search->cells + 1,
                   (size_t)search->cells);
    }
}

static void play_games(void *shared, int thread) {
    (void)thread;
    trainer *self = shared;
    for (int number; (number = self->next_game++) < GAMES_PER_STEP;)
        play_game(self, GAMES_PER_STEP - 1 - number);
}

static void update(trainer *self, double rate) {
    for (int w = 0; w < WEIGHTS; w++) {
        double gradients[PHASES + 1] = {0};
        for (int phase = 0; phase < PHASES; phase++) {
            for (int number = 0; number < GAMES_PER_STEP; number++)
                gradients[phase] += self->games[number].gradient[phase][w];
            gradients[PHASES] += gradients[phase];
        }
        for (int row = 0; row <= PHASES; row++) {
            double *mean = &self->mean[row][w], *power = &self->power[row][w];
            *mean += (gradients[row] - *mean) * 0.1;
            *power +=
                (gradients[row] * gradients[row] - *power) * fmax(0.01, 1.0 / (self->step + 1));
            self->weights[row][w] -=
                rate * (*mean / (sqrt(*power) + 1) + DECAY * self->weights[row][w]);
        }
        for (int phase = 0; phase < PHASES; phase++)
            self->rounded[phase][w] =
                (int16_t)lround((self->weights[phase][w] + self->weights[PHASES][w]) * UNITS);
    }
}

static void print_weights(const trainer *self, int steps) {
    printf("/* Generated by tools/fit.c with seed %d, %d steps and width %u. Do not edit. */\n"
           "#include \"engines/suboptimal/evaluation.h\"\n\n/* clang-format off */\n"
           "const int16_t jg_fitted_weights[PHASES][WEIGHTS] = {",
           (int)self->seed, steps, (unsigned)self->width);
    for (int phase = 0; phase < PHASES; phase++) {
        printf("\n{");
        for (int w = 0; w < WEIGHTS; w++)
            printf("%s%d,", w % 30 ? "" : "\n", self->rounded[phase][w]);
        printf("\n},");
    }
    puts("\n};");
}

int main(int count, char **arguments) {
    if (count != 4) {
        fputs("usage: fit SEED STEPS WIDTH > src/engines/suboptimal/weights.c\n", stderr);
        return 2;
    }
    static trainer self = {.memory.limit = SIZE_MAX};
    self.seed = strtoul(arguments[1], NULL, 10);
    int steps = (int)strtol(arguments[2], NULL, 10), threads = 0;
    self.width = (uint32_t)strtoul(arguments[3], NULL, 10);
    thread_pool *pool = NULL;
    must(!jg_thread_pool_grow(&pool, &threads, &self.memory));
    double stretch = 0, solved = 0;
    for (; self.step < steps; self.step++) {
        jg_evaluation_prepare(&self.evaluator, (const int16_t(*)[WEIGHTS])self.rounded,
                              self.numbers);
        self.next_game = 0;
        jg_thread_pool_run(pool, threads, play_games, &self);
        update(&self, RATE * fmin(1, 1.5 * (steps - self.step) / steps));
        for (int number = 0; number < GAMES_PER_STEP; number++) {
            stretch += self.games[number].stretch;
            solved += self.games[number].stretch > 0;
        }
        if (self.step % 50 == 49) {
            fprintf(stderr, "step %d: %.1f%% solved, at %.4f times the Manhattan distance\n",
                    self.step + 1, solved * 2 / GAMES_PER_STEP, stretch / solved);
            stretch = solved = 0;
        }
    }
    print_weights(&self, steps);
    jg_thread_pool_free(pool, &self.memory);
    return 0;
}
