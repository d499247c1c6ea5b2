#include "gradient.h"

#include <math.h>

/* What is needed to add the gradient of a part of a score. */
typedef struct {
    gradient *sum;
    float *of_phase;
    const grid *area;
    const phase_weights *weights;
} context;

static void add_window(const context *self, const grid_cell *cells, int middle, float factor) {
    const grid *area = self->area;
    int ring = area->rings[middle];
    uint8_t codes[WINDOW_CELLS];
    int8_t layer[CHANNELS];
    float slopes[CHANNELS];
    for (int channel = 0; channel < CHANNELS; channel++)
        layer[channel] = (int8_t)self->weights->bias[channel];
    for (int cell = 0; cell < WINDOW_CELLS; cell++) {
        codes[cell] = cells[middle + (cell / 3 - 1) * area->stride + cell % 3 - 1].code;
        for (int channel = 0; channel < CHANNELS; channel++)
            layer[channel] =
                (int8_t)(layer[channel] + area->net->embeddings[cell][codes[cell]][channel]);
    }
    float *outputs = self->of_phase + WEIGHT_AT(output) + ring * CHANNELS;
    for (int channel = 0; channel < CHANNELS; channel++) {
        int active = -(layer[channel] > 0);
        slopes[channel] = factor * (float)(self->weights->output[ring][channel] & active);
        outputs[channel] += factor * (float)(layer[channel] & active);
        self->of_phase[WEIGHT_AT(bias) + channel] += slopes[channel];
    }
    for (int cell = 0; cell < WINDOW_CELLS; cell++)
        for (int channel = 0; channel < CHANNELS; channel++)
            self->sum->embeddings[cell][codes[cell]][channel] += slopes[channel];
}

/* The terms of the tile on a cell. */
static void add_cell(const context *self, const grid_cell *cells, int cell, float factor) {
    const grid *area = self->area;
    int row = cell / area->stride - 2, col = cell % area->stride - 2;
    grid_cell tile = cells[cell];
    float *sum = self->of_phase, fraction = factor / (1 << FRACTION_BITS);
    if (tile.code >= BLANK_CODE)
        return;
    int down = tile.home[0] - row, across = tile.home[1] - col;
    sum[WEIGHT_AT(square) + tile.home_ring] += fraction * (float)(down * down + across * across);
    sum[WEIGHT_AT(near) + tile.home_ring * NEAR_DISTANCES + near_distance(down, across)] += factor;
    sum[WEIGHT_AT(way) + tile.code] += factor;
}

/* Adds the gradient of the winner's score less the rival's, times `chance`. Only the cells that
 * differ matter. The winner's windows are added later, once each, by `shares`. */
static void add_difference(const context *self, const grid_cell *winner, const grid_cell *rival,
                           float chance, float *shares) {
    int size = self->area->size, stride = self->area->stride;
    bool differs[MOST_CELLS];
    memset(differs, 0, (size_t)size);
    for (int cell = 0; cell < size; cell++) {
        if (!memcmp(winner + cell, rival + cell, sizeof *rival))
            continue;
        add_cell(self, winner, cell, chance);
        add_cell(self, rival, cell, -chance);
        for (int row = -1; row <= 1; row++)
            memset(differs + cell + row * stride - 1, true, 3);
    }
    for (int cell = 0; cell < size; cell++) {
        if (differs[cell]) {
            add_window(self, rival, cell, -chance);
            shares[cell] += chance;
        }
    }
}

double add_gradient(gradient *sum, const grid *area, int phase, const scored_board *winner,
                    const scored_board rivals[RIVALS]) {
    context self = {sum, sum->phases[area->shape][phase], area,
                    &area->net->phases[area->shape][phase]};
    double odds[RIVALS], total = 1;
    for (int i = 0; i < RIVALS; i++)
        total += odds[i] = exp(fmin((double)(winner->rank - rivals[i].rank) / UNITS, 50));
    float shares[MOST_CELLS];
    memset(shares, 0, (size_t)area->size * sizeof *shares);
    for (int i = 0; i < RIVALS; i++) {
        float chance = (float)(odds[i] / total);
        add_difference(&self, winner->cells, rivals[i].cells, chance, shares);
        self.of_phase[WEIGHT_AT(drift)] +=
            chance * (float)(winner->drift - rivals[i].drift) / (1 << FRACTION_BITS);
    }
    for (int cell = 0; cell < area->size; cell++)
        if (shares[cell] > 0)
            add_window(&self, winner->cells, cell, shares[cell]);
    return log(total);
}
