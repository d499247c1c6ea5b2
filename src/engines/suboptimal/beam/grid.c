#include "engines/suboptimal/beam/grid.h"

#include "base/random.h"
#include "base/tuning.h"

/* Where a cell of the real board is on the grid. */
static void locate(const grid *self, int cols, int cell, uint8_t at[2]) {
    int real[2] = {cell / cols - self->open.top, cell % cols - self->open.left};
    for (int axis = 0; axis < 2; axis++) {
        int place = real[axis ^ self->transposed];
        at[axis] = (uint8_t)(self->mirrored[axis] ? self->sides[axis] - 1 - place : place);
    }
}

static void orient(grid *self, const partial_solution *board, bool prefer_transposed) {
    rectangle open = self->open = board->open;
    self->transposed = open.rows == open.cols ? prefer_transposed : open.rows < open.cols;
    self->sides[self->transposed] = open.rows;
    self->sides[!self->transposed] = open.cols;
    self->mirrored[0] = self->mirrored[1] = false;
    uint8_t home[2];
    locate(self, board->cols, board->home, home);
    for (int axis = 0; axis < 2; axis++) {
        int other_way = self->sides[axis] - 1 - home[axis];
        self->mirrored[axis] = other_way > home[axis];
        self->home[axis] = self->mirrored[axis] ? other_way : home[axis];
    }
    self->stride = self->sides[1] + 2;
    self->size = grid_size(open);
    self->shape = self->sides[0] <= 12  ? SMALL_SHAPE
                  : self->sides[1] <= 6 ? THIN_SHAPE
                                        : LARGE_SHAPE;
}

static void fill_tables(grid *self) {
    uint64_t seed = 0;
    for (int way = 1 - self->sides[0]; way < self->sides[0]; way++) {
        int far = abs(way), class = far < 4 ? far : far < 6 ? 4 : far < 10 ? 5 : 6;
        self->classes[JG_MAX_SIDE + way] = (uint8_t)(AXIS_CLASSES / 2 + (way < 0 ? -class : class));
    }
    for (int row = -1; row <= self->sides[0]; row++) {
        for (int col = -1; col <= self->sides[1]; col++) {
            int cell = grid_index(self, row, col);
            int ring = (abs(row - self->home[0]) + abs(col - self->home[1])) * RINGS /
                       (self->home[0] + self->home[1] + 1);
            self->rings[cell] = (uint8_t)(ring < RINGS ? ring : RINGS - 1);
            self->keys[cell] = random_word(&seed);
        }
    }
}

void jg_grid_begin(grid *self, const partial_solution *board, const network *net,
                   uint32_t variation, void *tables, grid_cell *cells, uint8_t blank[2]) {
    orient(self, board, variation & 1);
    self->noise = board->open.rows == board->open.cols ? variation / 2 : variation;
    self->net = net;
    self->outputs = tables;
    self->keys = (uint64_t *)(self->outputs + self->size);
    self->rings = (uint8_t *)(self->keys + self->size);
    fill_tables(self);
    for (int cell = 0; cell < self->size; cell++)
        cells[cell] = (grid_cell){.code = WALL_CODE};
    rectangle open = self->open;
    for (int row = open.top; row < open.top + open.rows; row++) {
        for (int cell = row * board->cols + open.left, left = open.cols; left; left--, cell++) {
            grid_cell tile;
            uint8_t at[2];
            locate(self, board->cols, cell, at);
            locate(self, board->cols, board->tiles[cell], tile.home);
            tile.code = grid_code(self, tile.home[0] - at[0], tile.home[1] - at[1]);
            tile.home_ring = self->rings[grid_index(self, tile.home[0], tile.home[1])];
            cells[grid_index(self, at[0], at[1])] = tile;
        }
    }
    locate(self, board->cols, board->blank, blank);
    cells[grid_index(self, blank[0], blank[1])] = (grid_cell){.code = BLANK_CODE};
}

int jg_grid_phase(const grid *self, int distance) {
    /* Phase 6 begins at a mean distance of 1. */
    uint64_t cells = (uint64_t)self->sides[0] * (uint64_t)self->sides[1];
    int phase = highest_bit(64 * (uint64_t)distance * (uint64_t)distance / (cells * cells) | 1);
    return phase < PHASES ? phase : PHASES - 1;
}

void jg_grid_set_phase(grid *self, int phase) {
    self->phase = phase;
    self->weights = &self->net->phases[self->shape][phase];
    int8_t outputs[RINGS][CHANNELS];
    for (int channel = 0; channel < CHANNELS; channel++) {
        self->bias[channel] = (int8_t)self->weights->bias[channel];
        for (int ring = 0; ring < RINGS; ring++)
            outputs[ring][channel] = (int8_t)self->weights->output[ring][channel];
    }
    int last = grid_index(self, self->sides[0], self->sides[1]);
    for (int cell = grid_index(self, -1, -1); cell <= last; cell++)
        memcpy(self->outputs[cell], outputs[self->rings[cell]], CHANNELS);
}

static void measure_drift(grid *self, const grid_cell *cells) {
    int32_t(*drift)[JG_MAX_SIDE] = self->drift;
    /* First, each line's sum of its tiles' ways across that line. */
    for (int axis = 0; axis < 2; axis++)
        memset(drift[axis], 0, (size_t)self->sides[axis] * sizeof **drift);
    for (int row = 0; row < self->sides[0]; row++) {
        const grid_cell *tile = cells + grid_index(self, row, 0);
        for (int col = 0; col < self->sides[1]; col++, tile++) {
            drift[0][row] += tile->code < WAYS ? tile->home[0] - row : 0;
            drift[1][col] += tile->code < WAYS ? tile->home[1] - col : 0;
        }
    }
    for (int axis = 0; axis < 2; axis++) {
        int32_t gain = 0, before = 0;
        for (int line = 0; line < self->sides[axis]; line++) {
            gain -= line ? before + drift[axis][line] : 0;
            before = drift[axis][line];
            drift[axis][line] = gain / self->sides[!axis];
        }
    }
}

/* Left to itself, the search finishes a large board in patches, and leaves islands of a few
 * misplaced tiles that it cannot get back to. So toward the end the blank is tied to the misplaced
 * tile that is farthest from the blank's home, or to one that is nearly as far and nearer to hand.
 */
static void add_leash(grid *self, const grid_cell *cells, const uint8_t blank[2]) {
    int anchor[2] = {self->home[0], self->home[1]}, best = INT32_MIN;
    for (int row = 0; row < self->sides[0]; row++) {
        const grid_cell *tile = cells + grid_index(self, row, 0);
        for (int col = 0; col < self->sides[1]; col++, tile++) {
            int urgency = 2 * (abs(row - self->home[0]) + abs(col - self->home[1])) -
                          abs(row - blank[0]) - abs(col - blank[1]);
            if (urgency > best && tile->code < WAYS && tile->code != HOME_CODE) {
                best = urgency;
                anchor[0] = row;
                anchor[1] = col;
            }
        }
    }
    for (int axis = 0; axis < 2; axis++) {
        for (int line = 0; line < self->sides[axis]; line++) {
            int stretch = abs(line - anchor[axis]) - LEASH_LENGTH;
            self->blank_scores[axis][line] += stretch > 0 ? LEASH_PULL * stretch : 0;
        }
    }
}

void jg_grid_score_blanks(grid *self, const grid_cell *cells, const uint8_t blank[2]) {
    measure_drift(self, cells);
    for (int axis = 0; axis < 2; axis++)
        for (int line = 0; line < self->sides[axis]; line++)
            self->blank_scores[axis][line] =
                self->drift[axis][line] * self->weights->drift / (1 << FRACTION_BITS) +
                (self->noise ? (int32_t)random_under(&self->noise, MOST_NOISE) : 0);
    if (self->shape == LARGE_SHAPE && self->phase <= LEASH_PHASE && !self->net->is_multi)
        add_leash(self, cells, blank);
}
