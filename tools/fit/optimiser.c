#include "optimiser.h"

#include "base/random.h"

#include <math.h>

static const float EMBEDDING_RATE = 0.2F, DECAY = 0.002F;

/* A member of phase_weights. One that is `logarithmic` spans orders of magnitude between phases. */
typedef struct {
    int first, count; /* per ring, if it has rings */
    float rate, most;
    bool logarithmic;
} weight_kind;

static const weight_kind kinds[] = {{WEIGHT_AT(bias), CHANNELS, 0.03F, MOST_BIAS, false},
                                    {WEIGHT_AT(output), CHANNELS, 0.015F, MOST_OUTPUT, false},
                                    {WEIGHT_AT(square), 1, 0.003F, MOST_SQUARE, true},
                                    {WEIGHT_AT(near), NEAR_DISTANCES, 1, INT16_MAX, false},
                                    {WEIGHT_AT(way), WAYS, 1, INT16_MAX, false},
                                    {WEIGHT_AT(drift), 1, 0.003F, MOST_SQUARE, true}};

enum {
    KINDS = sizeof kinds / sizeof *kinds,
    PARTS = 5
};

static const weight_kind *kind_of(int weight) {
    const weight_kind *kind = kinds + KINDS - 1;
    while (weight < kind->first)
        kind--;
    return kind;
}

static parameter *part_of(optimiser *self, int set, int weight, int part) {
    const weight_kind *kind = kind_of(weight);
    int rows[PARTS] = {set, GROUP_ROWS + set / PHASES_PER_GROUP, PHASE_ROWS + set % PHASES,
                       SHARED_ROW, RINGLESS_ROW};
    int ringless = kind->first + (weight - kind->first) % kind->count;
    return &self->rows[rows[part]][rows[part] == RINGLESS_ROW ? ringless : weight];
}

static float clamp(float value, float most) {
    return value < -most ? -most : value > most ? most : value;
}

static int16_t *phase_weight(optimiser *self, int set, int weight) {
    return (int16_t *)&self->rounded.phases[set / PHASES][set % PHASES] + weight;
}

static void round_weights(optimiser *self) {
    for (int weight = 0; weight < EMBEDDING_WEIGHTS; weight++)
        ((int8_t *)self->rounded.embeddings)[weight] =
            (int8_t)lrintf(self->embeddings[weight].value);
    for (int set = 0; set < SETS; set++) {
        /* The squares' multiple starts in inverse proportion to the phase's typical distance. */
        float scale =
            UNITS * (1 << FRACTION_BITS) * 0.5F / (1 + exp2f((float)(set % PHASES - 6) / 2));
        for (int weight = 0; weight < PHASE_WEIGHTS; weight++) {
            const weight_kind *kind = kind_of(weight);
            float sum = 0;
            for (int part = 0; part < PARTS; part++)
                sum += part_of(self, set, weight, part)->value;
            *phase_weight(self, set, weight) =
                (int16_t)lrintf(clamp(kind->logarithmic ? scale * expf(sum) : sum, kind->most));
        }
    }
}

void begin_optimiser(optimiser *self, uint64_t seed) {
    for (int weight = 0; weight < EMBEDDING_WEIGHTS; weight++)
        self->embeddings[weight].value = (float)random_under(&seed, 3001) / 1000 - 1.5F;
    for (int channel = 0; channel < CHANNELS; channel++)
        self->rows[RINGLESS_ROW][WEIGHT_AT(output) + channel].value = channel % 2 ? 3 : -3;
    round_weights(self);
}

void add_slopes(optimiser *self, const gradient *slopes) {
    for (int weight = 0; weight < EMBEDDING_WEIGHTS; weight++)
        self->embeddings[weight].slope += ((const float *)slopes->embeddings)[weight];
    for (int set = 0; set < SETS; set++)
        for (int weight = 0; weight < PHASE_WEIGHTS; weight++)
            self->rows[set][weight].slope += slopes->phases[set / PHASES][set % PHASES][weight];
}

static void adam(parameter *self, float rate, float beta2) {
    self->mean += (self->slope - self->mean) * 0.1F;
    /* The 1 keeps a parameter that is seldom seen from taking full steps. */
    self->power += (self->slope * self->slope + 1 - self->power) * (1 - beta2);
    self->value -= rate * self->mean / sqrtf(self->power);
    self->slope = 0;
}

void descend(optimiser *self, float pace) {
    float beta2 = fminf(0.995F, 1 - 1 / (float)++self->steps);
    for (parameter *each = self->embeddings; each < self->embeddings + EMBEDDING_WEIGHTS; each++) {
        adam(each, pace * EMBEDDING_RATE, beta2);
        each->value = clamp(each->value * (1 - pace * DECAY / 8), MOST_EMBEDDING + 0.49F);
    }
    for (int set = 0; set < SETS; set++) {
        for (int weight = 0; weight < PHASE_WEIGHTS; weight++) {
            const weight_kind *kind = kind_of(weight);
            float *slope = &self->rows[set][weight].slope, now = *phase_weight(self, set, weight);
            *slope *= kind->logarithmic ? now : 1;
            /* A weight at its limit is not pushed further. */
            *slope = fabsf(now) == kind->most && now * *slope < 0 ? 0 : *slope;
            for (int part = 1; part < PARTS; part++)
                part_of(self, set, weight, part)->slope += *slope;
        }
    }
    for (int row = 0; row < PARAMETER_ROWS; row++) {
        for (int weight = 0; weight < PHASE_WEIGHTS; weight++) {
            parameter *each = &self->rows[row][weight];
            adam(each, pace * kind_of(weight)->rate, beta2);
            each->value *= row < SHARED_ROW ? 1 - pace * DECAY : 1;
        }
    }
    round_weights(self);
}
