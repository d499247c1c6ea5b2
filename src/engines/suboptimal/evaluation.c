#include "engines/suboptimal/evaluation.h"

#include <string.h>

const int8_t jg_nearby[NEARBY][2] = {{0, 1},  {1, 0},  {1, 1},  {1, -1}, {0, 2},   {2, 0},
                                     {0, 3},  {3, 0},  {0, -1}, {-1, 0}, {-1, -1}, {-1, 1},
                                     {0, -2}, {-2, 0}, {0, -3}, {-3, 0}};

static int clamp(int value, int low, int high) {
    return value < low ? low : value > high ? high : value;
}

static int code_of(int down, int across) {
    return (clamp(down, -CODE_REACH, CODE_REACH) + CODE_REACH) * CODE_SIDE +
           clamp(across, -CODE_REACH, CODE_REACH) + CODE_REACH;
}

/* One of the eight symmetries of the square. */
static int turn_code(int symmetry, int code) {
    if (code >= BLANK_CODE)
        return code;
    int down = (code / CODE_SIDE - CODE_REACH) * (symmetry & 1 ? -1 : 1);
    int across = (code % CODE_SIDE - CODE_REACH) * (symmetry & 2 ? -1 : 1);
    return symmetry & 4 ? code_of(across, down) : code_of(down, across);
}

static int turn_nearby(int symmetry, int near) {
    int turned = turn_code(symmetry, code_of(jg_nearby[near][0], jg_nearby[near][1])), found = 0;
    while (code_of(jg_nearby[found][0], jg_nearby[found][1]) != turned)
        found++;
    return found;
}

void jg_number_pairs(pair_numbers numbers) {
    int codes[8][CODES], nears[8][NEARBY];
    for (int symmetry = 0; symmetry < 8; symmetry++) {
        for (int code = 0; code < CODES; code++)
            codes[symmetry][code] = turn_code(symmetry, code);
        for (int near = 0; near < NEARBY; near++)
            nears[symmetry][near] = turn_nearby(symmetry, near);
    }
    memset(numbers, 0xFF, sizeof(pair_numbers));
    uint16_t count = 0;
    for (int near = 0; near < NEARBY; near++) {
        for (int pair = 0; pair < CODES * CODES; pair++) {
            if (numbers[pair / CODES][near][pair % CODES] != UINT16_MAX)
                continue;
            for (int symmetry = 0; symmetry < 8; symmetry++) {
                int a = codes[symmetry][pair / CODES], b = codes[symmetry][pair % CODES];
                numbers[a][nears[symmetry][near]][b] = count;
                numbers[b][nears[symmetry][near] ^ NEARBY / 2][a] = count;
            }
            count++;
        }
    }
}

void jg_evaluation_prepare(evaluation *self, const int16_t (*weights)[WEIGHTS],
                           pair_numbers scratch) {
    jg_number_pairs(scratch);
    self->weights = weights;
    for (int phase = 0; phase < PHASES; phase++) {
        for (int code = 0; code < CODES; code++) {
            for (int near = 0; near < NEARBY; near++) {
                int8_t *row = self->pairs[phase][code][near];
                for (int other = 0; other < CODES; other++)
                    row[other] =
                        (int8_t)clamp(weights[phase][scratch[code][near][other]], -127, 127);
                row[BLANK_CODE] = 0;
            }
        }
    }
}

/* How far a cell is from the blank's home, as a share of the farthest that is open. The far parts
 * should be finished first. */
static int ring_of(const partial_solution *board, int cell) {
    rectangle open = board->open;
    int row = board->home / board->cols - open.top, col = board->home % board->cols - open.left;
    int farthest = (2 * row < open.rows ? open.rows - 1 - row : row) +
                   (2 * col < open.cols ? open.cols - 1 - col : col);
    return cells_apart(board->cols, cell, board->home) * RINGS / (farthest + 1);
}

tile_features jg_tile_features(const partial_solution *board, int tile, int cell) {
    int row = tile / board->cols, col = tile % board->cols;
    int down = row - cell / board->cols, across = col - cell % board->cols;
    int distance = abs(down) + abs(across), near = clamp(distance, 0, DISTANCES - 1);
    if (tile == board->home)
        return (tile_features){
            BLANK_CODE, 0, 0, 1, {BLANK_WEIGHTS + clamp(distance, 0, BLANK_DISTANCES - 1)}};
    rectangle open = board->open;
    int edges = (row == open.top || row == open.top + open.rows - 1) +
                (col == open.left || col == open.left + open.cols - 1);
    int longer = abs(down) > abs(across) ? abs(down) : abs(across);
    int way = clamp(longer, 0, FARTHEST) * (FARTHEST + 1) + clamp(distance - longer, 0, FARTHEST);
    return (tile_features){code_of(down, across),
                           distance,
                           down * down + across * across,
                           TILE_FEATURES,
                           {WAY_WEIGHTS + way,
                            HOME_RING_WEIGHTS + ring_of(board, tile) * DISTANCES + near,
                            CELL_RING_WEIGHTS + ring_of(board, cell) * DISTANCES + near,
                            EDGE_WEIGHTS + edges * DISTANCES + near}};
}

int jg_phase_of(int distance, int cells) {
    return (10 * distance > 6 * cells) + (10 * distance > 13 * cells) +
           (10 * distance > 25 * cells);
}
