/* Linear conflicts: of the tiles that stand in their home line, all but a longest increasing
 * subsequence must leave it and come back, at two moves each. Counting conflicting pairs would
 * overestimate. */
#include "board/heuristics.h"

#include <math.h>

/* The smallest last value of an increasing subsequence of each length. */
typedef struct {
    int length;
    uint8_t ends[JG_MAX_SIDE];
} rising;

static void extend(rising *run, uint8_t value) {
    int slot = run->length;
    while (slot && run->ends[slot - 1] > value)
        slot--;
    run->ends[slot] = value;
    run->length += slot == run->length;
}

static int line_tile(const estimator *self, const uint16_t *tiles, int axis, int line, int index) {
    return axis ? tiles[index * self->sides[1] + line] : tiles[line * self->sides[1] + index];
}

int jg_line_conflicts(const uint8_t *places, int count) {
    rising run;
    run.length = 0;
    for (int i = 0; i < count; i++)
        extend(&run, places[i]);
    return 2 * (count - run.length);
}

static int line_conflicts(const estimator *self, const uint16_t *tiles, int axis, int line) {
    uint8_t places[JG_MAX_SIDE];
    int count = 0;
    for (int index = 0; index < self->sides[!axis]; index++) {
        int tile = line_tile(self, tiles, axis, line, index);
        if (tile && self->homes[tile].at[axis] == line)
            places[count++] = self->homes[tile].at[!axis];
    }
    return count ? jg_line_conflicts(places, count) : 0;
}

int jg_conflicts_added(const estimator *self, const uint16_t *tiles, int axis, int tile,
                       place spot) {
    /* The tile adds nothing if the longest increasing subsequence through it is longer than the
     * longest without it. */
    rising without, through;
    without.length = through.length = 0;
    int line = spot.at[axis], own_index = spot.at[!axis], own = self->homes[tile].at[!axis];
    for (int index = 0; index < self->sides[!axis]; index++) {
        int other = line_tile(self, tiles, axis, line, index);
        if (index == own_index || !other || self->homes[other].at[axis] != line)
            continue;
        uint8_t value = self->homes[other].at[!axis];
        extend(&without, value);
        if ((index < own_index) == (value < own))
            extend(&through, value);
    }
    return through.length == without.length ? 0 : 2;
}

outcome jg_estimator_new(estimator *self, const jg_board *goal, jg_heuristic kind, budget *memory) {
    int cells = board_cells(goal);
    TRY(jg_budget_allocate(&self->storage, memory, 2 * (size_t)cells, sizeof(place)));
    place *homes = self->storage.data, *places = homes + cells;
    for (int row = 0, cell = 0; row < goal->rows; row++)
        for (int col = 0; col < goal->cols; col++, cell++)
            homes[goal->tiles[cell]] = places[cell] = (place){{(uint8_t)row, (uint8_t)col}};
    *self = (estimator){kind, {goal->rows, goal->cols}, homes, places, self->storage};
    return DONE;
}

int jg_estimate(const estimator *self, const uint16_t *tiles) {
    int sum = 0;
    for (int cell = 0; cell < self->sides[0] * self->sides[1]; cell++) {
        place home = self->homes[tiles[cell]], here = self->places[cell];
        int distance = abs(home.at[0] - here.at[0]) + abs(home.at[1] - here.at[1]);
        if (tiles[cell])
            sum += self->kind == JG_HEURISTIC_HAMMING ? distance > 0 : distance;
    }
    if (self->kind == JG_HEURISTIC_LINEAR_CONFLICT)
        for (int axis = 0; axis < 2; axis++)
            for (int line = 0; line < self->sides[axis]; line++)
                sum += line_conflicts(self, tiles, axis, line);
    return sum;
}

double jg_euclidean_distance(const estimator *self, int tile, int cell) {
    place home = self->homes[tile], here = self->places[cell];
    int down = home.at[0] - here.at[0], across = home.at[1] - here.at[1];
    int whole = 1, rest = down * down + across * across;
    for (int factor = 2; factor * factor <= rest; factor++)
        for (; rest % (factor * factor) == 0; rest /= factor * factor)
            whole *= factor;
    return whole * (double)(int64_t)(sqrt(rest) * 0x1p26) * 0x1p-26;
}

double jg_classic_estimate(const estimator *self, const jg_board *board) {
    if (self->kind != JG_HEURISTIC_EUCLIDEAN)
        return self->kind == JG_HEURISTIC_NONE ? 0 : jg_estimate(self, board->tiles);
    double sum = 0;
    for (int cell = 0; cell < board_cells(board); cell++)
        sum += board->tiles[cell] ? jg_euclidean_distance(self, board->tiles[cell], cell) : 0;
    return sum;
}

int jg_round_to_parity(const jg_board *start, const jg_board *goal, int bound) {
    int from = board_blank(start), to = board_blank(goal), cols = start->cols;
    return bound + ((bound + from / cols + from % cols + to / cols + to % cols) & 1);
}
